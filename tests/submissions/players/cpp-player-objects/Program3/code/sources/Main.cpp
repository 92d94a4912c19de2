#include "../headers/Board.h"

int main() {
	Board* board = new Board(10);
	Player first(1, 0, 5), second(2, 5, 0);
	board->insertPlayer(first);
	board->insertPlayer(second);
	board->printByCoord();
	board->moveTo(first, 5, 0);
	board->printByID();
	if (board->findPlayer(1)) board->removePlayer(1);
	delete board;
	return 0;
}
