// Same Game driver -- Hannah Reyes
#include <deque>
#include <fstream>
#include <iomanip>
#include <sstream>
#include <string>
#include "gamepiece.h"
using std::endl;
using std::string;

static void play(std::deque<string> &lines, std::ostream &log) {
    string key;
    int height = 0, width = 0;
    if (!lines.empty()) {
        std::istringstream(lines.front()) >> key >> height >> width;
        lines.pop_front();
    }
    if (key != "size") {
        log << "Error: \"" << key << "\" is not valid here" << endl;
        return;
    }

    string symbols;
    int seen = 0;
    for (; !lines.empty() && lines.front().find_first_of("*+-") == 0; lines.pop_front()) {
        for (char ch : lines.front())
            if (ch == '*' || ch == '+' || ch == '-') symbols += ch;
        if ((int)symbols.size() != ++seen * width) {
            log << "Error: each row must have " << width << " symbols" << endl;
            return;
        }
    }
    if (seen != height) {
        log << "Error: the board must have " << height << " rows" << endl;
        return;
    }

    Counter tally;
    Gamepiece **grid = new Gamepiece *[height];
    grid[0] = new Gamepiece[height * width];
    for (int i = 1; i < height; ++i) grid[i] = grid[i - 1] + width;
    for (int i = 0; i < height; ++i)
        for (int j = 0; j < width; ++j) {
            Gamepiece &g = grid[i][j];
            g.paint(symbols[i * width + j]);
            g.attachUp(&grid[i > 0 ? i - 1 : i][j]);
            g.attachDown(&grid[i < height - 1 ? i + 1 : i][j]);
            g.attachLeft(&grid[i][j > 0 ? j - 1 : j]);
            g.attachRight(&grid[i][j < width - 1 ? j + 1 : j]);
        }

    for (const string &text : lines) {
        int i = -1, j = -1;
        std::istringstream(text) >> key >> i >> j;
        if (key == "exit") break;
        if (key == "touch") {
            if (i >= 0 && j >= 0 && i < height && j < width) grid[i][j].touch(tally);
            else log << "Error: there is no piece there" << endl;
        } else if (key == "score") {
            log << "Score: ";
            tally.print(log);
            log << endl;
        } else if (key == "display") {
            log << "Board:" << endl << "   ";
            for (j = 0; j < width; ++j) log << std::setw(3) << j;
            log << endl;
            for (i = 0; i < height; ++i) {
                log << std::setw(3) << i;
                for (j = 0; j < width; ++j) grid[i][j].display(log << "  ");
                log << endl;
            }
            log << "---------" << endl;
        } else {
            log << "Error: \"" << key << "\" is not a valid command" << endl;
        }
    }
    delete[] grid[0];
    delete[] grid;
}

int main() {
    std::ifstream src("sgIn.txt");
    std::ofstream log("sgOut.txt");
    std::deque<string> lines;
    string text;
    while (getline(src >> std::ws, text))
        if (text[0] != ';') lines.push_back(text);
    log << "Programmer: Hannah Reyes" << endl << "CS 2704 Project 1" << endl << string(35, '-') << endl;
    play(lines, log);
    log << string(35, '-') << endl;
    return 0;
}
