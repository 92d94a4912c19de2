#include "Board.h"
#include <cstdio>
#include <cstdlib>
#include <iostream>
using namespace std;

bool Board::Find(int id) { return ids.count(id) != 0; }
bool Board::Find(int x, int y) { return xy.count(make_pair(x, y)) != 0; }

bool Board::Insert(int id) { return Insert(id, 1, 1); }

bool Board::Insert(int id, int x, int y) {
    if (id < 1 || Find(id)) {
        cerr << "Cannot insert, ID " << id << " is invalid or taken." << endl;
        return false;
    }
    if (x < 1 || m < x || y < 1 || m < y || Find(x, y)) {
        cerr << "Cannot insert, position is out of bounds or taken." << endl;
        return false;
    }
    if (int(ids.size()) >= m) {
        cerr << "Cannot insert, board is full." << endl;
        return false;
    }
    Player &p = ids[id];
    p.id = id, p.x = x, p.y = y;
    xy[make_pair(x, y)] = id;
    return true;
}

bool Board::Remove(int id) {
    if (Find(id)) return Remove(ids[id].x, ids[id].y);
    cerr << "Cannot remove, unknown player." << endl;
    return false;
}

bool Board::Remove(int x, int y) {
    if (!Find(x, y)) {
        cerr << "Cannot remove, empty cell." << endl;
        return false;
    }
    ids.erase(xy[make_pair(x, y)]);
    xy.erase(make_pair(x, y));
    return true;
}

bool Board::MoveTo(int id, int x, int y) {
    if (!Find(id)) {
        cerr << "Cannot move, unknown player." << endl;
        return false;
    }
    if (x < 1 || m < x || y < 1 || m < y) {
        cerr << "Cannot move, out of bounds." << endl;
        return false;
    }
    Player p = ids[id];
    if (p.x == x && p.y == y) {
        cerr << "Cannot move, already there." << endl;
        return false;
    }
    if (p.x != x && p.y != y && abs(p.x - x) != abs(p.y - y)) {
        cerr << "Cannot move, not in a line." << endl;
        return false;
    }
    if (Find(x, y)) {
        printf("Took out player %d.\n", xy[make_pair(x, y)]);
        Remove(x, y);
    }
    Remove(id);
    return Insert(id, x, y);
}

void Board::PrintByID(int id) {
    if (!Find(id)) return;
    printf("(%d,%d)", ids[id].x, ids[id].y);
    cout << " holds player " << id << endl;
}

void Board::PrintByID() {
    puts("Printing by ID...");
    for (auto &e : ids) PrintByID(e.first);
}
