#include "StdAfx.h"
#include "Board.h"

Board::Board(int nSize) : m_nSize(nSize)
{
}

bool Board::Fail(const char* szWhy)
{
	cout << "*** ERROR *** " << szWhy << endl;
	system("pause");
	return false;
}

bool Board::InsertPlayer(int nID, int nX, int nY)
{
	if(nID < 1) return Fail("Bad ID");
	if(nX < 1 || nY < 1 || nX > m_nSize || nY > m_nSize) return Fail("Not on the board");
	if(FindPlayer(nID)) return Fail("Duplicate ID");
	if(m_Taken.count(Key(nX, nY)) != 0) return Fail("Square is taken");
	if((int)m_Players.size() == m_nSize) return Fail("No more room");
	m_Players[nID] = CPlayer(nID, nX, nY);
	m_Taken[Key(nX, nY)] = nID;
	return true;
}

bool Board::RemovePlayer(int nID)
{
	if(!FindPlayer(nID)) return Fail("No such player");
	m_Taken.erase(Key(m_Players[nID].m_nX, m_Players[nID].m_nY));
	m_Players.erase(nID);
	return true;
}

bool Board::FindPlayer(int nID)
{
	return m_Players.count(nID) == 1;
}

bool Board::MovePlayer(int nID, int nX, int nY)
{
	if(!FindPlayer(nID)) return Fail("No such player");
	if(nX < 1 || nY < 1 || nX > m_nSize || nY > m_nSize) return Fail("Not on the board");
	CPlayer old = m_Players[nID];
	if(old.m_nX != nX && old.m_nY != nY && abs(old.m_nX - nX) != abs(old.m_nY - nY))
		return Fail("Illegal direction");

	//pick the piece up, clear the square, put it down
	RemovePlayer(nID);
	if(m_Taken.count(Key(nX, nY)) != 0)
	{
		int nDead = m_Taken[Key(nX, nY)];
		RemovePlayer(nDead);
		cout << "Player #" << nDead << " has been knocked off!" << endl;
	}
	return InsertPlayer(nID, nX, nY);
}

void Board::PrintByID(void)
{
	cout << "----- " << m_Players.size() << " player(s) -----" << endl;
	for(map<int, CPlayer>::iterator i = m_Players.begin(); i != m_Players.end(); i++)
		cout << "ID: " << i->first << "\tX: " << i->second.m_nX << "\tY: " << i->second.m_nY << endl;
}
