#include <cstdlib>
#include <iostream>
#include <stdexcept>
#include "Board.h"
using namespace std;

Board::Board ( int m, int n ) : _m( m ), _n( 0 )
{
   if ( n != 0 ) cout << "Note: the board starts empty, use Insert." << endl;
}

bool Board::Insert ( int id, int x, int y )
{
   try
   {
      if ( id < 1 ) throw invalid_argument( "IDs are positive" );
      if ( Find( id ) ) throw invalid_argument( "ID already exists" );
      if ( x < 1 || y < 1 || x > _m || y > _m ) throw out_of_range( "outside of board" );
      if ( _cells.count( Cell( x, y ) ) ) throw invalid_argument( "cell not empty" );
      if ( _n >= _m ) throw length_error( "n would exceed m" );
   }
   catch ( const logic_error & e )
   {
      cerr << "Board::Insert(): " << e.what() << endl;
      return false;
   }
   _ids.insert( make_pair( id, Player( id, x, y ) ) );
   _cells[ Cell( x, y ) ] = id;
   ++_n;
   return true;
}

bool Board::Remove ( int id )
{
   IdMap::iterator it = _ids.find( id );
   if ( it == _ids.end() )
   {
      cerr << "Board::Remove(): unknown ID" << endl;
      return false;
   }
   _cells.erase( Cell( it->second.GetX(), it->second.GetY() ) );
   _ids.erase( it );
   --_n;
   return true;
}

bool Board::Find ( int id ) const { return _ids.find( id ) != _ids.end(); }

bool Board::MoveTo ( int id, int x, int y )
{
   try
   {
      if ( !Find( id ) ) throw invalid_argument( "unknown ID" );
      if ( x < 1 || y < 1 || x > _m || y > _m ) throw out_of_range( "outside of board" );
      const Player & p = _ids.find( id )->second;
      int dx = abs( x - p.GetX() ), dy = abs( y - p.GetY() );
      if ( dx != dy && dx != 0 && dy != 0 ) throw invalid_argument( "not in line" );
   }
   catch ( const logic_error & e )
   {
      cerr << "Board::MoveTo(): " << e.what() << endl;
      return false;
   }
   Remove( id );
   if ( _cells.count( Cell( x, y ) ) )
   {
      int other = _cells[ Cell( x, y ) ];
      Remove( other );
      cout << "Player " << other << " at (" << x << "," << y << ") was removed by player " << id << "." << endl;
   }
   return Insert( id, x, y );
}

void Board::PrintByID () const
{
   cout << "Board is " << _m << " x " << _m << " with " << _n << " players" << endl;
   int line = 0;
   for ( IdMap::const_iterator it = _ids.begin(); it != _ids.end(); ++it )
      cout << "  " << ++line << ". Player " << it->first << " (" << it->second.GetX() << "," << it->second.GetY() << ")" << endl;
}
