#include "Gamepiece.h"

Gamepiece::Gamepiece(char s, Counter* c)
    : symbol(s), score(c), up(nullptr), down(nullptr), left(nullptr), right(nullptr) {}

// Starts a removal if some neighbor has the same color.
void Gamepiece::touch() {
    if (symbol == ' ') return;
    Gamepiece* around[4] = {up, down, left, right};
    for (Gamepiece* p : around) {
        if (p && p->hasColor(symbol)) {
            touch(symbol);
            return;
        }
    }
}

// Removes this piece if it has the color, then passes the touch on.
void Gamepiece::touch(char color) {
    if (symbol != color) return;
    symbol = ' ';
    score->increment();
    Gamepiece* old[4] = {up, down, left, right};
    if (up) up->setDown(down);
    if (down) down->setUp(up);
    if (left) left->setRight(right);
    if (right) right->setLeft(left);
    up = down = left = right = nullptr;
    for (Gamepiece* p : old) {
        if (p) p->touch(color);
    }
}

void Gamepiece::display(std::ostream& out) const {
    out << ' ' << symbol;
}
