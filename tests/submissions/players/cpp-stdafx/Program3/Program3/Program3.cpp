// Program3.cpp : Defines the entry point for the console application.
//

#include "stdafx.h"
#include "Board.h"

int _tmain(int argc, _TCHAR* argv[])
{
	Board b(10);
	b.InsertPlayer(1, 3, 2);
	b.InsertPlayer(2, 8, 2);
	b.MovePlayer(1, 8, 2);
	b.PrintByID();
	cout << b.FindPlayer(2) << b.RemovePlayer(1) << endl;
	_getch();
	return 0;
}
