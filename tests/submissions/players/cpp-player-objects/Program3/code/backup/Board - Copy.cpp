#include <iostream>
#include "../headers/Board.h"
using namespace std;

Board::Board(int size) {
	this->size = size;
}

bool Board::insertPlayer(Player newPlayer) {
	return this->players.insert(newPlayer).second;
}

bool Board::removePlayer(int id) {
	// ask in office hours how to erase from a set
	return this->players.remove(id);
}
