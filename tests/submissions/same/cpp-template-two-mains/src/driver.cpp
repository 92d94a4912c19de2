#include <fstream>
#include <iomanip>
#include <iterator>
#include <sstream>
#include <stdexcept>
#include <vector>
#include "Array2D.hpp"
#include "Pieces.hpp"

using Tokens = std::vector<std::string>;

static std::vector<Tokens> tokenize(std::istream& in) {
    std::vector<Tokens> lines;
    for (std::string text; std::getline(in, text);) {
        std::istringstream ss(text);
        Tokens t{std::istream_iterator<std::string>(ss), std::istream_iterator<std::string>()};
        if (!t.empty() && t[0][0] != ';') lines.push_back(t);
    }
    return lines;
}

static void show(Array2D<same::Gamepiece>& board, std::ostream& os) {
    os << "Board:\n" << std::setw(4) << "";
    for (int c = 0; c < board.cols(); ++c) os << std::setw(4) << c;
    for (int r = 0; r < board.rows(); ++r) {
        os << '\n' << std::setw(4) << r;
        for (int c = 0; c < board.cols(); ++c) board(r, c).display(os << std::setw(4));
    }
    os << "\n\n";
}

static void play(const std::vector<Tokens>& lines, std::ostream& os) {
    if (lines.empty() || lines[0][0] != "size") throw std::runtime_error("missing size line");
    Array2D<same::Gamepiece> board(std::stoi(lines[0].at(1)), std::stoi(lines[0].at(2)));
    same::Counter counter;

    int given = 0;
    while (given + 1 < int(lines.size()) && lines[given + 1][0].find_first_of("+-*") == 0) ++given;
    if (given != board.rows())
        throw std::runtime_error("expected " + std::to_string(board.rows()) + " rows, got " + std::to_string(given));
    for (int r = 0; r < board.rows(); ++r) {
        if (int(lines[r + 1].size()) != board.cols())
            throw std::runtime_error("expected " + std::to_string(board.cols()) + " symbols per row");
        for (int c = 0; c < board.cols(); ++c) {
            auto& p = board(r, c);
            p.init(lines[r + 1][c][0], counter);
            p.setTopNeighbor(board.find(r - 1, c));
            p.setBottomNeighbor(board.find(r + 1, c));
            p.setLeftNeighbor(board.find(r, c - 1));
            p.setRightNeighbor(board.find(r, c + 1));
        }
    }
    for (auto it = lines.begin() + given + 1; it != lines.end() && it->front() != "exit"; ++it) {
        const Tokens& t = *it;
        if (t[0] == "display") show(board, os);
        else if (t[0] == "score") os << "Score" << std::setw(8) << counter.value() << '\n';
        else if (t[0] != "touch") os << "Unrecognized command '" << t[0] << "'\n";
        else if (auto p = board.find(std::stoi(t.at(1)), std::stoi(t.at(2)))) p->touch();
        else os << "Coordinates out of range\n";
    }
}

int main() {
    std::ifstream in("sgIn.txt");
    std::ofstream os("sgOut.txt");
    os << "CS 2704 Project 1\n" << std::string(35, '=') << '\n';
    try {
        play(tokenize(in), os);
    } catch (const std::exception& e) {
        os << "Invalid board: " << e.what() << '\n';
        return 1;
    }
}
