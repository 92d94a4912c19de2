#ifndef PLAYER_H
#define PLAYER_H

class Player
{
public:
    Player(int newId, int newX, int newY) : id(newId), x(newX), y(newY) {}
    int getID() const { return id; }
    int getX() const { return x; }
    int getY() const { return y; }
    void setPosition(int newX, int newY) { x = newX; y = newY; }

private:
    int id, x, y;
};

#endif
