#include "Pieces.hpp"
#include <ostream>
#include <utility>

namespace same {
void Gamepiece::touch() {
    auto matches = [this](const Gamepiece* p) { return p && p->is(color_); };
    if (matches(top_) || matches(bottom_) || matches(left_) || matches(right_)) touch(color_);
}

void Gamepiece::touch(char color) {
    if (!is(color)) return;
    color_ = ' ';
    ++*counter_;
    auto t = std::exchange(top_, nullptr), b = std::exchange(bottom_, nullptr);
    auto l = std::exchange(left_, nullptr), r = std::exchange(right_, nullptr);
    if (t) t->setBottomNeighbor(b);
    if (b) b->setTopNeighbor(t);
    if (l) l->setRightNeighbor(r);
    if (r) r->setLeftNeighbor(l);
    for (auto p : {l, t, r, b})
        if (p) p->touch(color);
}

void Gamepiece::display(std::ostream& os) const { os << color_; }
}
