#pragma once

class CPlayer
{
public:
	CPlayer(void) : m_nID(0), m_nX(0), m_nY(0) {}
	CPlayer(int i, int x, int y) : m_nID(i), m_nX(x), m_nY(y) {}
	int m_nID, m_nX, m_nY;
};

class Board
{
public:
	Board(int nSize);
	bool InsertPlayer(int nID, int nX, int nY);
	bool RemovePlayer(int nID);
	bool FindPlayer(int nID);
	bool MovePlayer(int nID, int nX, int nY);
	void PrintByID(void);
private:
	long long Key(int nX, int nY) { return (long long)nX * m_nSize + nY; }
	bool Fail(const char* szWhy);
	int m_nSize;
	map<int, CPlayer> m_Players;
	map<long long, int> m_Taken;
};
