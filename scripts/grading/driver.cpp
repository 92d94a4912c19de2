// Lets `boardsh grade players` talk to a Board class that has the assignment's methods.
//
//   g++ -Dmain=student_main -DBOARD='"Board.h"' driver.cpp Board.cpp main.cpp -o graded
//
// BOARD names the file that declares the class; if all is in one .cpp file, name that file
// there and list only driver.cpp. -Dmain moves the submission's own main out of the way.
// If your methods are spelled differently, change the six calls below.
#include <cstdio>
#include <iostream>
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
    Board board(size);

    // Each answer starts on a fresh line, in case a message did not end its own.
    const auto answer = [](bool truth) { std::cout << (truth ? "\ntrue" : "\nfalse") << std::endl; };
    int id = 0, x = 0, y = 0;
    while (std::cin >> command) {
        if (command == "insert" && std::cin >> id >> x >> y) {
            answer(board.Insert(id, x, y));
        } else if (command == "remove" && std::cin >> id) {
            answer(board.Remove(id));
        } else if (command == "find" && std::cin >> id) {
            answer(board.Find(id));
        } else if (command == "moveto" && std::cin >> id >> x >> y) {
            answer(board.MoveTo(id, x, y));
        } else if (command == "printbyid" || command == "printbycoordinate") {
            std::cout << "\nPlayers:" << std::endl;
            if (command == "printbyid") {
                board.PrintByID();
            } else {
                board.PrintByCoordinate();
            }
            std::fflush(stdout);
            std::cout << "\nEnd" << std::endl;
        }
    }
    return 0;
}
