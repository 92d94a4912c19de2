/* program 3 -- board game
 * compile with: g++ prog3.cpp
 * squares are numbered from 1 like in the picture */
#include <stdio.h>
#include <stdlib.h>
#include <set>

#define TRUE 1
#define FALSE 0

class Player
{
  public:
    int x, y, id;
    Player(int a, int b, int c) { x = a; y = b; id = c; }
};

struct cmp_id
{
    bool operator()(const Player &a, const Player &b) const { return a.id < b.id; }
};

struct cmp_xy
{
    bool operator()(const Player &a, const Player &b) const
    {
        return a.x != b.x ? a.x < b.x : a.y < b.y;
    }
};

class Board
{
    int m;
    std::set<Player, cmp_id> s1;
    std::set<Player, cmp_xy> s2;

  public:
    Board(int size) { m = size; }

    bool Find(int id) { return s1.count(Player(0, 0, id)); }

    bool Insert(int x, int y, int id)
    {
        Player p(x, y, id);
        if (id < 1 || s1.count(p)) { printf("insert: can not use id %d\n", id); return FALSE; }
        if (x < 1 || x > m || y < 1 || y > m) { printf("insert: %d,%d out of range\n", x, y); return FALSE; }
        if (s2.count(p)) { printf("insert: %d,%d in use\n", x, y); return FALSE; }
        if ((int) s1.size() >= m) { printf("insert: limit is %d players\n", m); return FALSE; }
        s1.insert(p);
        s2.insert(p);
        return TRUE;
    }

    bool Remove(int id)
    {
        std::set<Player, cmp_id>::iterator i = s1.find(Player(0, 0, id));
        if (i == s1.end()) { printf("remove: no id %d\n", id); return FALSE; }
        s2.erase(*i);
        s1.erase(i);
        return TRUE;
    }

    /* returns 1 if it moved, 0 if not */
    int MoveTo(int x, int y, int id)
    {
        Player p(x, y, id);
        std::set<Player, cmp_id>::iterator i = s1.find(p);
        if (i == s1.end()) { fprintf(stderr, "move: no id %d\n", id); return FALSE; }
        if (x < 1 || x > m || y < 1 || y > m) { fprintf(stderr, "move: out of range\n"); return FALSE; }
        if (i->x != x && i->y != y && abs(i->x - x) != abs(i->y - y))
        {
            fprintf(stderr, "move: bad direction\n");
            return FALSE;
        }
        Remove(id);
        if (s2.count(p))
        {
            int other = s2.find(p)->id;
            printf("move: removed id %d\n", other);
            Remove(other);
        }
        return Insert(x, y, id);
    }

    void PrintByID()
    {
        printf("%-10s %10s %10s\n", "id", "x", "y");
        for (std::set<Player, cmp_id>::iterator i = s1.begin(); i != s1.end(); i++)
            printf("%-10d %10d %10d\n", i->id, i->x, i->y);
        printf("total: %d\n", (int) s1.size());
    }
};

int main()
{
    Board b(10);
    b.Insert(3, 2, 100);
    b.Insert(5, 7, 200);
    b.Insert(6, 3, 300);
    b.MoveTo(6, 5, 100);
    b.Remove(200);
    printf("%d\n", b.Find(200));
    b.PrintByID();
}
