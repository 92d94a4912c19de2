#include "stdafx.h"
#include "board.h"

Board::Board(int size) : m(size) {}

void Board::Check(int x, int y)
{
	if (__min(x, y) < 1 || __max(x, y) > m)
		throw BoardError("That is off the board.");
}

bool Board::Insert(int id, int x, int y)
{
	try {
		Check(x, y);
		if (id < 1 || Find(id) || byCell.count(make_pair(x, y)) || (__int64)byId.size() == m)
			throw std::exception("That player cannot be added.");
	}
	catch (exception& error) {
		cout << error.what() << endl;
		return false;
	}
	Player player = {};
	char text[64], word[8];
	sprintf_s(text, "Player %d %d %d", id, x, y);
	sscanf_s(text, "%s %d %d %d", word, (unsigned)_countof(word), &player.id, &player.x, &player.y);
	strcpy_s(player.name, word);
	strcat_s(player.name, sizeof player.name, " ");
	_itoa_s(id, text, 10);
	strncat_s(player.name, text, _TRUNCATE);
	byId[id] = byCell[make_pair(x, y)] = player;
	return true;
}

bool Board::Remove(int id)
{
	auto& it = byId.find(id);
	if (it == byId.end())
		return false;
	byCell.erase(make_pair(it->second.x, it->second.y));
	byId.erase(it);
	return true;
}

bool Board::Find(int id)
{
	return byId.count(id) > 0;
}

bool Board::MoveTo(int id, int x, int y)
{
	try {
		Check(x, y);
		map<int, Player>::iterator& it = byId.find(id);
		if (it == byId.end())
			throw exception("There is no such player.");
		int dx = abs(x - it->second.x), dy = abs(y - it->second.y);
		if (dx != 0 && dy != 0 && dx != dy)
			throw exception("That is no straight line.");
	}
	catch (exception& error) {
		cout << error.what() << endl;
		return false;
	}
	Remove(id);
	vector<int> victims;
	if (byCell.count(make_pair(x, y)))
		victims.push_back(byCell[make_pair(x, y)].id);
	for each (int victim in victims) {
		printf_s("Removed %d\n", victim);
		Remove(victim);
	}
	return Insert(id, x, y);
}
