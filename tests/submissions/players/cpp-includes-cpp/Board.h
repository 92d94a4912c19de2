#ifndef BOARD
#define BOARD
#include <iostream>
#include <map>
#include <cstdlib>
using namespace std;

class Player{
    public:
    int playerID;
    int xPos;
    int yPos;
};

class Board{
    public:
    Board(int M);
    bool Insert(int ID,int x,int y);
    bool Remove(int ID);
    bool Find(int ID);
    void MoveTo(int ID,int x,int y);
    void PrintByID();

    int boardSize;
    int numPlayers;
    map<int,Player> playerMap;
    map<pair<int,int>,int> locationMap;
};
#endif
