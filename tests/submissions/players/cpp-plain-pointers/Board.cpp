#include "Board.h"
#include <cstdlib>
#include <iostream>
using namespace std;

Board::Board(int size)
{
    m = size;
    n = 0;
}

Board::~Board()
{
    for (map<int, Player *>::iterator it = players.begin(); it != players.end(); ++it)
        delete it->second;
}

bool Board::inBounds(int x, int y)
{
    return x >= 1 && x <= m && y >= 1 && y <= m;
}

bool Board::Insert(int id, int x, int y)
{
    if (id <= 0) {
        cout << "Error: ID must be positive." << endl;
        return false;
    }
    if (!inBounds(x, y)) {
        cout << "Error: position is out of bounds." << endl;
        return false;
    }
    if (n >= m) {
        cout << "Error: the board is full." << endl;
        return false;
    }
    if (players.find(id) != players.end()) {
        cout << "Error: that ID is already in use." << endl;
        return false;
    }
    if (cells.find(make_pair(x, y)) != cells.end()) {
        cout << "Error: that cell is occupied." << endl;
        return false;
    }
    Player *p = new Player(id, x, y);
    players[id] = p;
    cells[make_pair(x, y)] = p;
    n++;
    return true;
}

bool Board::Remove(int id)
{
    map<int, Player *>::iterator it = players.find(id);
    if (it == players.end()) {
        cout << "Error: player not found." << endl;
        return false;
    }
    Player *p = it->second;
    cells.erase(make_pair(p->getX(), p->getY()));
    players.erase(it);
    delete p;
    n--;
    return true;
}

bool Board::Find(int id)
{
    return players.find(id) != players.end();
}

bool Board::MoveTo(int id, int x, int y)
{
    map<int, Player *>::iterator it = players.find(id);
    if (it == players.end()) {
        cout << "Error: player not found." << endl;
        return false;
    }
    if (!inBounds(x, y)) {
        cout << "Error: destination is out of bounds." << endl;
        return false;
    }
    Player *p = it->second;
    int dx = x - p->getX();
    int dy = y - p->getY();
    if (dx == 0 && dy == 0)
        return true; // already there
    if (dx != 0 && dy != 0 && abs(dx) != abs(dy)) {
        cout << "Error: must move along a row, column or diagonal." << endl;
        return false;
    }
    map<pair<int, int>, Player *>::iterator other = cells.find(make_pair(x, y));
    if (other != cells.end()) {
        Player *victim = other->second;
        cout << "Player " << victim->getID() << " was removed." << endl;
        Remove(victim->getID());
    }
    cells.erase(make_pair(p->getX(), p->getY()));
    p->setPosition(x, y);
    cells[make_pair(x, y)] = p;
    return true;
}

void Board::PrintByCoordinate()
{
    for (map<pair<int, int>, Player *>::iterator it = cells.begin(); it != cells.end(); ++it)
        cout << "Player " << it->second->getID() << " at (" << it->first.first << "," << it->first.second << ")" << endl;
}

void Board::PrintByID()
{
    for (map<int, Player *>::iterator it = players.begin(); it != players.end(); ++it)
        cout << "Player " << it->first << " at (" << it->second->getX() << "," << it->second->getY() << ")" << endl;
}
