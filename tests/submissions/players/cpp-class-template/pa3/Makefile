game: app/main.cpp lib/Board.h lib/Board.tpp lib/Player.h
	g++ -std=c++11 -Wall -o game app/main.cpp
