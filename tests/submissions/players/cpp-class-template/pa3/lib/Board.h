#pragma once
#include <cstdlib>
#include <iostream>
#include <map>
#include <memory>
#include "Player.h"

// T is the type of the ID
template <typename T>
class Board
{
public:
    explicit Board(int m) : m_(m) {}
    bool insert(const T &id, const int &x, const int &y);
    bool remove(const T &id);
    bool find(const T &id) const { return ids_.count(id) > 0; }
    bool moveTo(const T &id, const int &x, const int &y);
    void printById(std::ostream &out = std::cout) const;

private:
    bool outside(int x, int y) const { return x < 0 || y < 0 || x >= m_ || y >= m_; }
    static bool reject(const char *why) { std::clog << "rejected: " << why << std::endl; return false; }

    int m_;
    std::map<T, std::shared_ptr<Player<T>>> ids_;
    std::map<std::pair<int, int>, std::shared_ptr<Player<T>>> cells_;
};

#include "Board.tpp"
