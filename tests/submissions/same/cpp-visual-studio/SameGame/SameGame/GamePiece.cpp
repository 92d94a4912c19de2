#include "stdafx.h"
#include "gamepiece.h"

GamePiece::GamePiece(void)
{
	m_cColor = ' ';
	for (int i = 0; i < 4; i++) m_pNext[i] = NULL;
}

void GamePiece::Touch(Counter& score)
{
	for (int i = 0; i < 4; i++)
		if (m_cColor != ' ' && m_pNext[i] != NULL && m_pNext[i]->GetColor() == m_cColor)
			Touch(m_cColor, score);
}

void GamePiece::Touch(char cColor, Counter& score)
{
	if (m_cColor != cColor) return;
	m_cColor = ' ';
	score.Increment();
	// (i + 2) % 4 is the opposite side
	for (int i = 0; i < 4; i++)
		if (m_pNext[i] != NULL) m_pNext[i]->SetNeighbor((i + 2) % 4, m_pNext[(i + 2) % 4]);
	for (int j = 0; j < 4; j++)
		if (m_pNext[j] != NULL) m_pNext[j]->Touch(cColor, score);
}
