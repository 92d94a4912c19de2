#include <cstdlib>
#include <iostream>
#include "../Headers/Board.h"
using namespace std;

Board::Board(int size) {
	this->size = size;
}

bool Board::isInside(int x, int y) {
	return (x > -1) && (y > -1) && (x < this->size) && (y < this->size);
}

bool Board::insertPlayer(Player newPlayer) {
	pair<int, int> cell(newPlayer.getX(), newPlayer.getY());
	if (newPlayer.getId() <= 0 || this->players.count(newPlayer) > 0) {
		cout << "Sorry, the id is not allowed." << endl;
	} else if (!this->isInside(cell.first, cell.second) || this->occupied.count(cell) > 0) {
		cout << "Sorry, the cell is not available." << endl;
	} else if ((int) this->players.size() >= this->size) {
		cout << "Sorry, there are enough players." << endl;
	} else {
		this->players.insert(newPlayer);
		this->occupied[cell] = newPlayer.getId();
		return true;
	}
	return false;
}

bool Board::removePlayer(int id) {
	set<Player>::iterator itr = this->players.find(Player(id, 0, 0));
	if (itr == this->players.end()) {
		cout << "Sorry, the player is missing." << endl;
		return false;
	}
	this->occupied.erase(make_pair(itr->getX(), itr->getY()));
	this->players.erase(itr);
	return true;
}

bool Board::findPlayer(int id) {
	return this->players.count(Player(id, 0, 0)) > 0;
}

// only the id of player matters, the board knows where it really is
bool Board::moveTo(Player player, int x, int y) {
	set<Player>::iterator itr = this->players.find(player);
	if (itr == this->players.end()) {
		cout << "Sorry, the player is missing." << endl;
	} else if (!this->isInside(x, y)) {
		cout << "Sorry, the cell is outside." << endl;
	} else if (x != itr->getX() && y != itr->getY() && abs(x - itr->getX()) != abs(y - itr->getY())) {
		cout << "Sorry, the direction is wrong." << endl;
	} else {
		this->removePlayer(player.getId());
		if (this->occupied.count(make_pair(x, y)) > 0) {
			int enemy = this->occupied[make_pair(x, y)];
			this->removePlayer(enemy);
			cout << "The player with id " << enemy << " is eliminated." << endl;
		}
		return this->insertPlayer(Player(player.getId(), x, y));
	}
	return false;
}

void Board::printByID() {
	cout << "Number of players: " << this->players.size() << endl;
	for (const Player& p : this->players) {
		cout << "P" << p.getId() << " <" << p.getX() << "," << p.getY() << ">" << endl;
	}
}

void Board::printByCoord() {
	cout << "Number of players: " << this->players.size() << endl;
	for (auto& o : this->occupied) {
		cout << "P" << o.second << " <" << o.first.first << "," << o.first.second << ">" << endl;
	}
}
