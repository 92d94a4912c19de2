#ifndef HEADER_H
#define HEADER_H

#include <iostream>
#include <string>
#include <map>
#include <stdlib.h>

using namespace std;

struct Player
{
	int id;
	int row;
	int col;
};

class Board
{
	public:
		Board();
		bool addPlayer(int id, int row, int col);
		bool deletePlayer(int id);
		bool search(int id);
		bool move(int id, int row, int col);
		void display();
	private:
		void complain(string msg);
		int size;
		map<int, Player> list;
		map<pair<int, int>, int> used;
};

#endif
