// Project 1: Same Game. Reads sgIn.txt and writes sgOut.txt.
#include <fstream>
#include <sstream>
#include <string>
#include <vector>
#include "Counter.h"
#include "Gamepiece.h"
using namespace std;

// Gets the next line that is not a comment or empty.
bool nextLine(istream& in, string& line) {
    while (getline(in, line)) {
        if (line.find_first_not_of(" \t\r") != string::npos && line[0] != ';') return true;
    }
    line = "";
    return false;
}

// Reads the size and the symbols. Leaves the first command in line.
bool readLayout(istream& in, ostream& out, int& rows, int& cols, vector<string>& layout, string& line) {
    string word;
    nextLine(in, line);
    istringstream first(line);
    if (!(first >> word >> rows >> cols) || word != "size" || rows < 1 || cols < 1) {
        out << "Error: expected a size line\n";
        return false;
    }
    while (nextLine(in, line) && (line[0] == '+' || line[0] == '-' || line[0] == '*')) {
        istringstream symbols(line);
        string row;
        for (char s; symbols >> s;) row += s;
        if ((int)row.size() != cols) {
            out << "Error: wrong number of symbols in row " << layout.size() << "\n";
            return false;
        }
        layout.push_back(row);
    }
    if ((int)layout.size() != rows) {
        out << "Error: wrong number of rows\n";
        return false;
    }
    return true;
}

void display(ostream& out, Gamepiece*** board, int rows, int cols) {
    out << "Board:\n ";
    for (int c = 0; c < cols; c++) out << ' ' << c;
    out << "\n";
    for (int r = 0; r < rows; r++) {
        out << r;
        for (int c = 0; c < cols; c++) board[r][c]->display(out);
        out << "\n";
    }
    out << "---------\n";
}

int main() {
    ifstream in("sgIn.txt");
    ofstream out("sgOut.txt");
    out << "Programmer: (student)\nCS 2704 Project 1\n-----------------------------------\n";
    int rows = 0, cols = 0;
    vector<string> layout;
    string line;
    if (!readLayout(in, out, rows, cols, layout, line)) return 0;

    Counter score;
    Gamepiece*** board = new Gamepiece**[rows];
    for (int r = 0; r < rows; r++) {
        board[r] = new Gamepiece*[cols];
        for (int c = 0; c < cols; c++) {
            board[r][c] = new Gamepiece(layout[r][c], &score);
            if (r > 0) {
                board[r][c]->setUp(board[r - 1][c]);
                board[r - 1][c]->setDown(board[r][c]);
            }
            if (c > 0) {
                board[r][c]->setLeft(board[r][c - 1]);
                board[r][c - 1]->setRight(board[r][c]);
            }
        }
    }

    for (; !line.empty(); nextLine(in, line)) {
        istringstream words(line);
        string command;
        words >> command;
        if (command == "exit") {
            break;
        } else if (command == "display") {
            display(out, board, rows, cols);
        } else if (command == "score") {
            out << "Score: " << score.getCount() << "\n";
        } else if (command == "touch") {
            int r = -1, c = -1;
            words >> r >> c;
            if (r >= 0 && r < rows && c >= 0 && c < cols) board[r][c]->touch();
            else out << "Error: position is not on the board\n";
        } else {
            out << "Error: unknown command " << command << "\n";
        }
    }
    out << "-----------------------------------\n";

    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) delete board[r][c];
        delete[] board[r];
    }
    delete[] board;
    return 0;
}
