//
//  Player.hpp
//  PA3
//

#ifndef Player_hpp
#define Player_hpp

#include <utility>

class Player {
    int ID;
    std::pair<int, int> pos;
public:
    Player(int ID, std::pair<int, int> pos) : ID(ID), pos(pos) {}
    int getID() const { return ID; }
    std::pair<int, int> getPos() const { return pos; }
    void setPos(std::pair<int, int> p) { pos = p; }
};

#endif /* Player_hpp */
