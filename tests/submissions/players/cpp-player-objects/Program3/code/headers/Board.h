#ifndef BOARD_H
#define BOARD_H

#include <map>
#include <set>
#include "Player.h"

class Board {
	private:
		int size;
		std::set<Player> players;
		std::map<std::pair<int, int>, int> occupied;
		bool isInside(int x, int y);
	public:
		Board(int size);
		bool insertPlayer(Player newPlayer);
		bool removePlayer(int id);
		bool findPlayer(int id);
		bool moveTo(Player player, int x, int y);
		void printByID();
		void printByCoord();
};

#endif
