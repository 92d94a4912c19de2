/*******************************************
* Programming Assignment – Board Game
* Description: the m × m board
*******************************************/
#pragma once
#include "pch.h"

using std::cout;
using std::endl;
using std::setw;

struct Player
{
	int mId, mX, mY;
};

class Board
{
public:
	Board(int newSize = 10);
	bool insert(int id, int x, int y);
	bool remove(int id);
	bool find(int id);
	bool moveTo(int id, int x, int y);
	void printById();

private:
	int mSize;
	std::map<int, Player> mPlayers;
	std::map<int, std::map<int, int>> mGrid; // x → y → id
};
