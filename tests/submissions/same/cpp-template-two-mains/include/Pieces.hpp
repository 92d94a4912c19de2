#ifndef PIECES_HPP
#define PIECES_HPP
#include <iosfwd>

namespace same {
class Counter {
  public:
    Counter& operator++() { ++n_; return *this; }
    int value() const { return n_; }

  private:
    int n_ = 0;
};

class Gamepiece {
  public:
    void init(char color, Counter& counter) { color_ = color; counter_ = &counter; }
    void setTopNeighbor(Gamepiece* p) { top_ = p; }
    void setBottomNeighbor(Gamepiece* p) { bottom_ = p; }
    void setLeftNeighbor(Gamepiece* p) { left_ = p; }
    void setRightNeighbor(Gamepiece* p) { right_ = p; }
    bool is(char color) const { return color_ == color; }
    void touch();
    void display(std::ostream& os) const;

  private:
    void touch(char color);
    char color_ = ' ';
    Counter* counter_ = nullptr;
    Gamepiece *top_ = nullptr, *bottom_ = nullptr, *left_ = nullptr, *right_ = nullptr;
};
}
#endif
