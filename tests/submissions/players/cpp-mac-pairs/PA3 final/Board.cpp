#include "board.h"
#include <cstdlib>

bool Board::valid(pair<int, int> p) {
    if (p.first >= 0 and p.first < m and p.second >= 0 and p.second < m) return true;
    cout << "oops, (" << p.first << ", " << p.second << ") isn't on the board\n";
    return false;
}

bool Board::insert(int ID, pair<int, int> position) {
    if (not valid(position)) return false;
    if (ID < 1 or roster.count(ID)) {
        cout << "oops, pick a different ID\n";
        return false;
    }
    if (roster.size() >= size_t(m)) {
        cout << "oops, board's full\n";
        return false;
    }
    if (not spots.emplace(position, ID).second) {
        cout << "oops, that spot is occupied\n";
        return false;
    }
    roster.emplace(ID, Player(ID, position));
    cout << "added player " << ID << "\n";
    return true;
}

bool Board::remove(int ID) {
    if (not roster.count(ID)) {
        cout << "oops, can't find that player\n";
        return false;
    }
    spots.erase(roster.at(ID).getPos());
    roster.erase(ID);
    cout << "removed player " << ID << "\n";
    return true;
}

bool Board::find(int ID) {
    bool found = roster.count(ID);
    cout << "player " << ID << (found ? " found\n" : " not found\n");
    return found;
}

bool Board::moveTo(int ID, pair<int, int> destination) {
    if (not roster.count(ID)) {
        cout << "oops, can't find that player\n";
        return false;
    }
    if (not valid(destination)) return false;
    auto from = roster.at(ID).getPos();
    if (from == destination) return true;
    int run = abs(from.first - destination.first), rise = abs(from.second - destination.second);
    if (run and rise and run != rise) {
        cout << "oops, not horizontal, vertical or diagonal\n";
        return false;
    }
    if (spots.count(destination)) remove(spots[destination]);
    spots.erase(from);
    spots[destination] = ID;
    roster.at(ID).setPos(destination);
    return true;
}

void Board::printByID() {
    cout << "players: ";
    for (auto &kv : roster)
        cout << "[" << kv.first << " @ " << kv.second.getPos().first << "," << kv.second.getPos().second << "] ";
    cout << endl;
}
