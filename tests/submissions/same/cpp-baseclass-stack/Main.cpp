/** Same Game. @author Omar Haddad */
#include <fstream>
#include <iterator>
#include <sstream>
#include <string>
#include <vector>
#include "Piece.h"
using namespace std;

typedef vector<vector<Piece> > Board;

static bool readWords(istream& in, vector<string>& words) {
    string line;
    while (getline(in, line)) {
        istringstream stream(line);
        words.assign(istream_iterator<string>(stream), istream_iterator<string>());
        if (!words.empty() && words[0][0] != ';') {
            return true;
        }
    }
    return false;
}

static void printBoard(const Board& board, ostream& out) {
    out << "Board:" << endl << " ";
    for (size_t col = 0; col < board[0].size(); col++) {
        out << "\t" << col;
    }
    out << endl;
    for (size_t row = 0; row < board.size(); row++) {
        out << row;
        for (size_t col = 0; col < board[row].size(); col++) {
            out << "\t";
            board[row][col].display(out);
        }
        out << endl;
    }
    out << "---------" << endl;
}

int main() {
    ifstream in("sgIn.txt");
    ofstream out("sgOut.txt");
    out << "Programmer: Omar Haddad" << endl << "CS 2704 Project 1" << endl;
    out << "-----------------------------------" << endl;

    vector<string> words;
    if (!readWords(in, words) || words[0] != "size") {
        out << "Error: Invalid command, size was expected." << endl;
        return 0;
    }
    const int rows = stoi(words.at(1));
    const int cols = stoi(words.at(2));

    Board board;
    Counter counter;
    bool more;
    while ((more = readWords(in, words)) && words[0].size() == 1) {
        if ((int)words.size() != cols) {
            out << "Error: Invalid number of symbols." << endl;
            return 0;
        }
        board.push_back(vector<Piece>());
        for (int col = 0; col < cols; col++) {
            board.back().push_back(Piece(words[col][0]));
        }
    }
    if ((int)board.size() != rows) {
        out << "Error: Invalid number of rows." << endl;
        return 0;
    }

    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            Piece& piece = board[row][col];
            if (row > 0) piece.connect(TOP, &board[row - 1][col]);
            if (row + 1 < rows) piece.connect(BOTTOM, &board[row + 1][col]);
            if (col > 0) piece.connect(LEFT, &board[row][col - 1]);
            if (col + 1 < cols) piece.connect(RIGHT, &board[row][col + 1]);
        }
    }

    for (; more && words[0] != "exit"; more = readWords(in, words)) {
        if (words[0] == "display") {
            printBoard(board, out);
        } else if (words[0] == "score") {
            out << "Score: " << counter.getCount() << endl;
        } else if (words[0] == "touch") {
            int row = stoi(words.at(1));
            int col = stoi(words.at(2));
            if (row < 0 || row >= rows || col < 0 || col >= cols) {
                out << "Error: Invalid location." << endl;
            } else {
                board[row][col].touch(counter);
            }
        } else {
            out << "Error: Invalid command " << words[0] << "." << endl;
        }
    }
    out << "-----------------------------------" << endl;
    return 0;
}
