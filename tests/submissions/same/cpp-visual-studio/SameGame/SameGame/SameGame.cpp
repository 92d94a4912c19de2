// SameGame.cpp : Defines the entry point for the console application.
#include "stdafx.h"
#include "Gamepiece.H"

void main()
{
	ifstream fin("sgIn.txt");
	ofstream fout("sgOut.txt");
	fout << "Programmer: (student)" << endl << "CS 2704 Project 1" << endl << string(35, '-') << endl;

	Counter score;
	GamePiece** board = NULL;
	int nRows = 0, nCols = 0, nRead = 0, r, c;
	bool bChecked = false;
	string sLine;

	while (getline(fin, sLine))
	{
		stringstream ss(sLine);
		string sWord;
		if (!(ss >> sWord) || sWord[0] == ';') continue;

		if (board == NULL)
		{
			if (sWord != "size") { fout << "ERROR!! First command has to be size" << endl; break; }
			ss >> nRows >> nCols;
			board = new GamePiece*[nRows];
			for (r = 0; r < nRows; r++) board[r] = new GamePiece[nCols];
			for (r = 0; r < nRows; r++)
				for (c = 0; c < nCols; c++)
				{
					if (r > 0) board[r][c].SetNeighbor(NORTH, &board[r - 1][c]);
					if (c > 0) board[r][c].SetNeighbor(WEST, &board[r][c - 1]);
					if (r < nRows - 1) board[r][c].SetNeighbor(SOUTH, &board[r + 1][c]);
					if (c < nCols - 1) board[r][c].SetNeighbor(EAST, &board[r][c + 1]);
				}
			continue;
		}
		if (sWord == "+" || sWord == "-" || sWord == "*")
		{
			if (nRead == nRows) { fout << "ERROR!! Too many rows" << endl; bChecked = true; break; }
			c = 0;
			do
			{
				if (c < nCols) board[nRead][c].SetColor(sWord[0]);
				c++;
			} while (ss >> sWord);
			if (c != nCols) { fout << "ERROR!! Columns do not match size" << endl; bChecked = true; break; }
			nRead++;
			continue;
		}
		if (nRead < nRows || sWord == "exit") break;

		if (sWord == "score")
			fout << "Your current score is " << score.Value() << "." << endl;
		else if (sWord == "touch")
		{
			ss >> r >> c;
			if (r < 0 || c < 0 || r >= nRows || c >= nCols) fout << "ERROR!! Bad location" << endl;
			else board[r][c].Touch(score);
		}
		else if (sWord == "display")
		{
			fout << "Board:" << endl << "   ";
			for (c = 0; c < nCols; c++) fout << c << "  ";
			for (r = 0; r < nRows; r++)
			{
				fout << endl << r << "  ";
				for (c = 0; c < nCols; c++) { board[r][c].Display(fout); fout << "  "; }
			}
			fout << endl << "---------" << endl;
		}
		else
			fout << "ERROR!! " << sWord << " is not a command (use lower case)" << endl;
	}
	if (!bChecked && nRead < nRows) fout << "ERROR!! Not enough rows" << endl;

	for (r = 0; r < nRows; r++) delete[] board[r];
	delete[] board;
	fout.close();
	system("pause");
}
