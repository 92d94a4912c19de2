#ifndef BOARD_H
#define BOARD_H

#include <map>
#include <utility>

class Player {
    friend class Board;
    int id, x, y;
};

class Board {
  public:
    Board() : m(10) {}
    Board(int m) : m(m) {}

    bool Insert(int id);               // starts in the corner
    bool Insert(int id, int x, int y);
    bool Remove(int id);
    bool Remove(int x, int y);         // whoever is standing there
    bool MoveTo(int id, int x, int y);
    void PrintByID();
    void PrintByID(int id);            // just one player

  private:
    // helpers
    bool Find(int id);
    bool Find(int x, int y);

    int m;
    std::map<int, Player> ids;
    std::map<std::pair<int, int>, int> xy;
};

#endif
