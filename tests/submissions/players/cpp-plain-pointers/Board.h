// CptS 223 Program 3
#ifndef BOARD_H
#define BOARD_H

#include <map>
#include <utility>
#include "Player.h"

class Board
{
public:
    Board(int size);
    ~Board();
    bool Insert(int id, int x, int y);
    bool Remove(int id);
    bool Find(int id);
    bool MoveTo(int id, int x, int y);
    void PrintByCoordinate();
    void PrintByID();

private:
    Board(const Board &);            // no copying
    Board &operator=(const Board &);
    bool inBounds(int x, int y);

    int m; // board is m * m
    int n; // players on the board
    std::map<int, Player *> players;
    std::map<std::pair<int, int>, Player *> cells;
};

#endif
