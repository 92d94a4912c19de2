#ifndef _PLAYER_H_
#define _PLAYER_H_

/** One piece on the board. */
class Player
{
   public:
      Player ( int id, int x, int y );
      int GetID () const;
      int GetX () const;
      int GetY () const;
   private:
      int _id, _x, _y;
};

#endif
