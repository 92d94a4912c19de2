// Same Game - Jonas Weber. The file is parsed first, and then run.
#include <fstream>
#include <iomanip>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "piece.hpp"

namespace {

struct Command {
    std::string name;
    int row{-1}, col{-1};
};

struct Script {
    int rows{0}, cols{0};
    std::vector<std::string> layout;
    std::vector<Command> commands;
};

Script parse(std::istream& in) {
    Script s;
    for (std::string line; std::getline(in, line);) {
        std::istringstream ss{line};
        Command c;
        if (!(ss >> c.name) || c.name.front() == ';') continue;
        if (s.rows == 0) {
            if (c.name != "size") throw std::runtime_error("unknown command " + c.name);
            ss >> s.rows >> s.cols;
        } else if (c.name.find_first_of("+-*") == 0) {
            std::string row = c.name;
            for (char ch; ss >> ch;) row += ch;
            if (static_cast<int>(row.size()) != s.cols) throw std::runtime_error("wrong number of symbols in a row");
            s.layout.push_back(row);
        } else {
            ss >> c.row >> c.col;
            s.commands.push_back(c);
        }
    }
    if (static_cast<int>(s.layout.size()) != s.rows) throw std::runtime_error("wrong number of rows");
    return s;
}

void run(const Script& s, std::ostream& out) {
    same::Counter score;
    std::vector<std::vector<same::Gamepiece::Ptr>> board(s.rows);
    for (int r = 0; r < s.rows; ++r) {
        for (int c = 0; c < s.cols; ++c) {
            auto p = std::make_shared<same::Gamepiece>(s.layout[r][c], score);
            if (r > 0) {
                p->set_above(board[r - 1][c]);
                board[r - 1][c]->set_below(p);
            }
            if (c > 0) {
                p->set_left(board[r][c - 1]);
                board[r][c - 1]->set_right(p);
            }
            board[r].push_back(p);
        }
    }

    for (const auto& cmd : s.commands) {
        if (cmd.name == "exit") return;
        if (cmd.name == "score") {
            out << "Score: " << score.get() << "\n";
        } else if (cmd.name == "touch") {
            if (cmd.row < 0 || cmd.row >= s.rows || cmd.col < 0 || cmd.col >= s.cols)
                out << "Error: position outside the board\n";
            else
                board[cmd.row][cmd.col]->touch();
        } else if (cmd.name == "display") {
            out << "Board:\n   ";
            for (int c = 0; c < s.cols; ++c) out << std::setw(4) << c;
            for (int r = 0; r < s.rows; ++r) {
                out << "\n" << std::setw(3) << r;
                for (const auto& p : board[r]) p->display(out << "   ");
            }
            out << "\n---------\n";
        } else {
            out << "Error: unknown command " << cmd.name << "\n";
        }
    }
}

}  // namespace

int main() {
    std::ifstream in{"sgIn.txt"};
    std::ofstream out{"sgOut.txt"};
    const std::string rule(35, '-');
    out << "Programmer: Jonas Weber\nCS 2704 Project 1\n" << rule << "\n";
    try {
        run(parse(in), out);
    } catch (const std::runtime_error& e) {
        out << "Error: " << e.what() << "\n";
    }
    out << rule << "\n";
}
