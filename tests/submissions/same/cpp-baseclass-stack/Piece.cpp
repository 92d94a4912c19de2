#include "Piece.h"
#include <stack>

Piece::Piece(char color) : color(color) {}

char Piece::getColor() const {
    return color;
}

void Piece::display(std::ostream& out) const {
    out << color;
}

Piece* Piece::pieceAt(int side) const {
    return static_cast<Piece*>(neighbor(side));
}

void Piece::touch(Counter& counter) {
    for (int side = 0; side < 4 && color != ' '; side++) {
        if (pieceAt(side) != nullptr && pieceAt(side)->getColor() == color) {
            touch(color, counter);
        }
    }
}

/** Uses a stack so that a big cluster cannot overflow the call stack. */
void Piece::touch(char target, Counter& counter) {
    std::stack<Piece*> todo;
    todo.push(this);
    while (!todo.empty()) {
        Piece* current = todo.top();
        todo.pop();
        if (current == nullptr || current->getColor() != target) {
            continue;
        }
        current->color = ' ';
        counter.increment();
        current->detach();
        for (int side = 0; side < 4; side++) {
            todo.push(current->pieceAt(side));
        }
    }
}
