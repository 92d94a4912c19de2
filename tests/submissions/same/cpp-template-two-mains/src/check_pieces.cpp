// quick test of the classes, not part of the game
#include <iostream>
#include "Pieces.hpp"

int main() {
    same::Counter n;
    same::Gamepiece a, b;
    a.init('+', n);
    b.init('+', n);
    a.setRightNeighbor(&b);
    b.setLeftNeighbor(&a);
    a.touch();
    std::cout << (n.value() == 2 ? "pass" : "FAIL") << '\n';
}
