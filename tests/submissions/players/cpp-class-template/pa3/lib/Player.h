#pragma once

template <typename T>
class Player
{
public:
    Player(const T &id, int x, int y) : id_(id), x_(x), y_(y) {}
    const T &id() const { return id_; }
    int x() const { return x_; }
    int y() const { return y_; }
    void place(int x, int y) { x_ = x; y_ = y; }

private:
    T id_;
    int x_, y_;
};
