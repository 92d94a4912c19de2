// A correct submission in one file, with a main of its own, for trying the driver.
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <map>

using namespace std;

class Board {
  public:
    explicit Board(int m) : size(m) {}

    bool Insert(int id, int x, int y) {
        if (id <= 0 || !OnBoard(x, y)) return Refuse("Bad ID or position.");
        if (cells.count(id) || ids.count({x, y})) return Refuse("That ID or cell is in use.");
        if (static_cast<int>(cells.size()) == size) return Refuse("Players: too many.");
        Place(id, x, y);
        return true;
    }

    bool Remove(int id) {
        if (!Find(id)) return false;
        ids.erase(cells[id]);
        cells.erase(id);
        return true;
    }

    bool Find(int id) const { return cells.count(id) > 0; }

    bool MoveTo(int id, int x, int y) {
        if (!Find(id) || !OnBoard(x, y)) return Refuse("No such player or cell.");
        const int dx = abs(x - cells[id].first), dy = abs(y - cells[id].second);
        if (dx != 0 && dy != 0 && dx != dy) return Refuse("False start: not a straight move.");
        Remove(id);
        if (ids.count({x, y})) {
            printf("Player %d was captured!", ids[{x, y}]);
            Remove(ids[{x, y}]);
        }
        Place(id, x, y);
        return true;
    }

    void PrintByID() const {
        cout << "There are " << cells.size() << " players\n";
        for (const auto& entry : cells) Print(entry.first, entry.second);
    }

    void PrintByCoordinate() const {
        for (const auto& entry : ids) {
            cout << '(' << entry.first.first << ',' << entry.first.second << "): " << entry.second << endl;
        }
    }

  private:
    bool OnBoard(int x, int y) const { return x >= 1 && x <= size && y >= 1 && y <= size; }

    void Place(int id, int x, int y) {
        cells[id] = {x, y};
        ids[{x, y}] = id;
    }

    static bool Refuse(const char* why) {
        cout << why;
        return false;
    }

    static void Print(int id, const pair<int, int>& cell) {
        cout << "ID " << id << " -> [" << cell.first << ", " << cell.second << "]\n";
    }

    int size;
    map<int, pair<int, int>> cells;
    map<pair<int, int>, int> ids;
};

int main() {
    Board board(10);
    board.Insert(1, 3, 2);
    board.PrintByID();
    return 0;
}
