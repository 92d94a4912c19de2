#include "pch.h"
#include "Board.h"

Board::Board(int newSize)
{
	this->mSize = newSize;
}

bool Board::insert(int id, int x, int y)
{
	bool success = false;
	if (id <= 0 || find(id))
		cout << "You can't use that ID" << endl;
	else if (x < 0 || x > mSize - 1 || y < 0 || y > mSize - 1)
		cout << "That is outside the board" << endl;
	else if ((int)mPlayers.size() >= mSize)
		cout << "Max players reached" << endl;
	else if (mGrid.count(x) && mGrid[x].count(y))
		cout << "Someone is already there" << endl;
	else
	{
		mPlayers[id] = { id, x, y };
		mGrid[x][y] = id;
		success = true;
	}
	return success;
}

bool Board::remove(int id)
{
	if (!find(id))
	{
		cout << "Nobody has that ID" << endl;
		return false;
	}
	Player temp = mPlayers[id];
	mGrid[temp.mX].erase(temp.mY);
	if (mGrid[temp.mX].empty())
		mGrid.erase(temp.mX);
	mPlayers.erase(id);
	return true;
}

bool Board::find(int id)
{
	return mPlayers.find(id) != mPlayers.end();
}

bool Board::moveTo(int id, int x, int y)
{
	bool success = false;
	if (!find(id))
		cout << "Nobody has that ID" << endl;
	else if (x < 0 || x > mSize - 1 || y < 0 || y > mSize - 1)
		cout << "That is outside the board" << endl;
	else if (mPlayers[id].mX == x || mPlayers[id].mY == y
		|| std::abs(mPlayers[id].mX - x) == std::abs(mPlayers[id].mY - y))
	{
		remove(id);
		if (mGrid.count(x) && mGrid[x].count(y))
		{
			cout << "Player " << id << " captured player " << mGrid[x][y] << endl;
			remove(mGrid[x][y]);
		}
		success = insert(id, x, y);
	}
	else
		cout << "You can only move like a queen" << endl;
	return success;
}

void Board::printById()
{
	system("cls");
	cout << "|" << setw(11) << "ID" << " |" << setw(11) << "X" << " |" << setw(11) << "Y" << " |" << endl;
	cout << "+------------+------------+------------+" << endl;
	for (auto &p : mPlayers)
		cout << "|" << setw(11) << p.first << " |" << setw(11) << p.second.mX << " |" << setw(11) << p.second.mY << " |" << endl;
}
