#include "Board.h"

int main ( void )
{
   Board b( 10, 0 );
   b.Insert( 5, 4, 6 );
   b.Insert( 6, 5, 7 );
   b.MoveTo( 5, 5, 7 );
   b.PrintByID();
   if ( b.Find( 5 ) ) b.Remove( 5 );
   return 0;
}
