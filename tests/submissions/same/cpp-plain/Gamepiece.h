#ifndef GAMEPIECE_H
#define GAMEPIECE_H

#include <ostream>
#include "Counter.h"

// One piece, associated with up to four neighbors.
class Gamepiece {
public:
    Gamepiece(char s, Counter* c);
    void setUp(Gamepiece* p) { up = p; }
    void setDown(Gamepiece* p) { down = p; }
    void setLeft(Gamepiece* p) { left = p; }
    void setRight(Gamepiece* p) { right = p; }
    void touch();
    void display(std::ostream& out) const;
private:
    void touch(char color);
    bool hasColor(char color) const { return symbol == color; }
    char symbol;
    Counter* score;
    Gamepiece *up, *down, *left, *right;
};

#endif
