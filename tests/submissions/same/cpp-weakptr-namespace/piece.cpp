#include "piece.hpp"

namespace same {

void Gamepiece::touch() {
    if (color == ' ') return;
    bool found = false;
    for (const auto& link : {above, below, left, right}) {
        if (auto p = link.lock()) found = found || p->has_color(color);
    }
    if (found) touch(color);
}

void Gamepiece::touch(char c) {
    if (!has_color(c)) return;
    color = ' ';
    score.increment();

    auto a = above.lock(), b = below.lock(), l = left.lock(), r = right.lock();
    if (a) a->set_below(b);
    if (b) b->set_above(a);
    if (l) l->set_right(r);
    if (r) r->set_left(l);

    above.reset();
    below.reset();
    left.reset();
    right.reset();

    for (const auto& p : {a, b, l, r}) {
        if (p) p->touch(c);
    }
}

}  // namespace same
