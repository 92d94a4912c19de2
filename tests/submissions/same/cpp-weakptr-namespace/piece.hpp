#pragma once
#include <memory>
#include <ostream>

namespace same {

class Counter {
public:
    void increment() noexcept { total += 1; }
    unsigned get() const noexcept { return total; }

private:
    unsigned total{0};
};

/// The board owns the pieces; pieces only observe each other.
class Gamepiece {
public:
    using Ptr = std::shared_ptr<Gamepiece>;
    using Link = std::weak_ptr<Gamepiece>;

    Gamepiece(char c, Counter& s) : color{c}, score{s} {}

    void set_above(Link p) { above = p; }
    void set_below(Link p) { below = p; }
    void set_left(Link p) { left = p; }
    void set_right(Link p) { right = p; }
    bool has_color(char c) const { return color == c; }
    void display(std::ostream& os) const { os << color; }

    void touch();
    void touch(char c);

private:
    char color;
    Counter& score;
    Link above, below, left, right;
};

}  // namespace same
