#ifndef PIECE_H
#define PIECE_H

#include <ostream>
#include "Counter.h"
#include "Node.h"

/** A game piece: a Node with a color. */
class Piece : public Node {
public:
    explicit Piece(char color);
    char getColor() const;
    void touch(Counter& counter);
    void display(std::ostream& out) const;

private:
    void touch(char target, Counter& counter);
    Piece* pieceAt(int side) const;
    char color;
};

#endif
