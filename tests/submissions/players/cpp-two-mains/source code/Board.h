#ifndef _BOARD_H_
#define _BOARD_H_

#include <map>
#include "Player.h"

class Board
{
   public:
      /** @param m side length  @param n number of players (a new board always has 0) */
      Board ( int m, int n );
      bool Insert ( int id, int x, int y );
      bool Remove ( int id );
      bool Find ( int id ) const;
      bool MoveTo ( int id, int x, int y );
      void PrintByID () const;
   private:
      typedef std::map< int, Player > IdMap;
      typedef std::pair< int, int > Cell;
      int _m, _n;
      IdMap _ids;
      std::map< Cell, int > _cells;
};

#endif
