#ifndef Board_h
#define Board_h

#include <iostream>
#include <map>
#include <set>
#include "player.hpp"

using namespace std;

class Board {
    int m;
    map<int, Player> roster;
    map<pair<int, int>, int> spots;
    bool valid(pair<int, int> p);
public:
    Board(int m) : m(m) {}
    bool insert(int ID, pair<int, int> position);
    bool remove(int ID);
    bool find(int ID);
    bool moveTo(int ID, pair<int, int> destination);
    void printByID();
};

#endif /* Board_h */
