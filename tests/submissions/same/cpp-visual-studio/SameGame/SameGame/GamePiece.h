#pragma once
#include "counter.h"

enum { NORTH, EAST, SOUTH, WEST };

class GamePiece
{
	char m_cColor;
	GamePiece* m_pNext[4];
	void Touch(char cColor, Counter& score);
public:
	GamePiece(void);
	void SetColor(char cColor) { m_cColor = cColor; }
	char GetColor(void) { return m_cColor; }
	void SetNeighbor(int nSide, GamePiece* p) { m_pNext[nSide] = p; }
	void Touch(Counter& score);
	void Display(ostream& os) { os << m_cColor; }
};
