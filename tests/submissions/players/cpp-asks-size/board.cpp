#include "Header.h"

Board::Board()
{
	size = 0;
	cout << "Welcome! How big should the board be? ";
	cin >> size;
	cin.ignore();
}

void Board::complain(string msg)
{
	cout << msg << "\nPress enter to continue..." << endl;
	cin.get();
}

bool Board::addPlayer(int id, int row, int col)
{
	string problem = "";
	if (id <= 0) problem = "IDs need to be above zero.";
	if (search(id)) problem = "That ID is taken.";
	if (row < 0 || col < 0 || row >= size || col >= size) problem = "That is off the board.";
	if (used.count(make_pair(row, col))) problem = "That space is taken.";
	if ((int)list.size() >= size) problem = "The game is full.";
	if (problem != "")
	{
		complain(problem);
		return false;
	}
	Player p = {id, row, col};
	list[id] = p;
	used[make_pair(row, col)] = id;
	return true;
}

bool Board::deletePlayer(int id)
{
	if (!search(id))
	{
		complain("I could not find that player.");
		return false;
	}
	used.erase(make_pair(list[id].row, list[id].col));
	list.erase(id);
	return true;
}

bool Board::search(int id)
{
	return list.count(id);
}

bool Board::move(int id, int row, int col)
{
	string problem = "";
	if (!search(id))
		problem = "I could not find that player.";
	else if (row < 0 || col < 0 || row >= size || col >= size)
		problem = "That is off the board.";
	else if (row != list[id].row && col != list[id].col && abs(row - list[id].row) != abs(col - list[id].col))
		problem = "Players only go straight or diagonal.";
	if (problem != "")
	{
		complain(problem);
		return false;
	}
	deletePlayer(id);
	if (used.count(make_pair(row, col)))
	{
		cout << "Goodbye player " << used[make_pair(row, col)] << "!" << endl;
		deletePlayer(used[make_pair(row, col)]);
	}
	return addPlayer(id, row, col);
}

void Board::display()
{
	system("clear");
	cout << "CURRENT PLAYERS" << endl;
	if (list.empty()) cout << "(nobody)" << endl;
	for (map<int, Player>::iterator i = list.begin(); i != list.end(); ++i)
		cout << "Player " << i->first << " is in row " << i->second.row << ", column " << i->second.col << endl;
}
