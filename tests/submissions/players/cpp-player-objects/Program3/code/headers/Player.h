#ifndef PLAYER_H
#define PLAYER_H

class Player {
	private:
		int id;
		int x;
		int y;
	public:
		Player() { this->id = 0; this->x = 0; this->y = 0; }
		Player(int id, int x, int y) { this->id = id; this->x = x; this->y = y; }
		int getId() const { return this->id; }
		int getX() const { return this->x; }
		int getY() const { return this->y; }
		bool operator<(const Player& other) const { return this->id < other.id; }
};

#endif
