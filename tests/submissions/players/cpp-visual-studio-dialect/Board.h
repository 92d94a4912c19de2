#pragma once
#include <exception>
#include <iostream>
#include <map>
#include <vector>
#include <xstring>
using namespace std;

class BoardError : public std::exception
{
public:
	BoardError(const char* why) : std::exception(why) {}
};

struct Player
{
	int id, x, y;
	char name[24];
};

template <class Key>
void PrintAll(map<Key, Player>& players)
{
	for (map<Key, Player>::iterator it = players.begin(); it != players.end(); ++it)
		cout << it->second.name << " (" << it->second.x << "," << it->second.y << ")" << endl;
}

class Board
{
public:
	Board::Board(int size);
	bool Board::Insert(int id, int x, int y);
	bool Board::Remove(int);
	bool Board::Find(int);
	bool Board::MoveTo(int id, int x, int y);
	void Board::PrintByID() { PrintAll(byId); }
	void Board::PrintByCoordinate() { PrintAll(byCell); }

private:
	void Board::Check(int x, int y);
	__int64 m;
	map<int, Player> byId;
	map<pair<int, int>, Player> byCell;
};
