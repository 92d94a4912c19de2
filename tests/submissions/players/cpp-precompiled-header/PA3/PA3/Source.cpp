#include "pch.h"
#include "Board.h"

void main()
{
	Board game(10);
	game.insert(1, 0, 0);
	game.insert(2, 4, 4);
	game.moveTo(1, 4, 4);
	Sleep(500);
	game.printById();
	if (game.find(1))
		game.remove(1);
	system("pause");
}
