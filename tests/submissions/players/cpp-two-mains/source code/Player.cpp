#include "Player.h"

Player::Player ( int id, int x, int y ) : _id( id ), _x( x ), _y( y ) { }
int Player::GetID () const { return _id; }
int Player::GetX () const { return _x; }
int Player::GetY () const { return _y; }
