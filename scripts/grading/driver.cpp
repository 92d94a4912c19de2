// Lets `boardsh grade players` talk to a Board class that has the assignment's methods.
//
//   g++ -Dmain=student_main -DBOARD='"Board.h"' driver.cpp Board.cpp main.cpp -o graded
//
// BOARD names the file that declares the class; if all is in one .cpp file, name that file
// there and list only driver.cpp. -Dmain moves the submission's own main out of the way.
// If your methods are spelled differently, change the six calls below.
#include <cstdio>
#include <iostream>
#include <sstream>
#include <string>

#ifndef BOARD
#define BOARD "Board.h"
#endif
#include BOARD

#undef main

int main() {
    std::string command;
    int size = 0;
    if (!(std::cin >> command >> size)) return 0;

    // What the class writes to cout is passed on behind "> ", so that it cannot pass for an answer.
    static std::stringstream said;
    std::ostream out(std::cout.rdbuf(said.rdbuf()));
    const auto say = [&out](const char* line) {
        std::fflush(stdout);
        std::istringstream lines(said.str());
        said.str("");
        for (std::string text; std::getline(lines, text);) out << "\n> " << text;
        out << '\n' << line << std::endl;
    };

    Board board(size);
    int id = 0, x = 0, y = 0;
    while (std::cin >> command) {
        if (command == "insert" && std::cin >> id >> x >> y) {
            say(board.Insert(id, x, y) ? "true" : "false");
        } else if (command == "remove" && std::cin >> id) {
            say(board.Remove(id) ? "true" : "false");
        } else if (command == "find" && std::cin >> id) {
            say(board.Find(id) ? "true" : "false");
        } else if (command == "moveto" && std::cin >> id >> x >> y) {
            say(board.MoveTo(id, x, y) ? "true" : "false");
        } else if (command == "printbyid") {
            say("Players:");
            board.PrintByID();
            say("End");
        } else if (command == "printbycoordinate") {
            say("Players:");
            board.PrintByCoordinate();
            say("End");
        }
    }
    std::cout.rdbuf(out.rdbuf());
    return 0;
}
