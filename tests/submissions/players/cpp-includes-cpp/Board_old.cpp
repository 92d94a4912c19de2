#include "Board.h"

Board::Board(int M){
    boardSize=M;
    numPlayers=0;
}

bool Board::Insert(int ID,int x,int y){
    //TODO check stuff
    Player temp={ID,x,y};
    playerMap[ID]=temp;
    return true;
}

bool Board::Remove(int ID){ return playerMap.erase(ID); }
bool Board::Find(int ID){ return playerMap.count(ID); }
void Board::MoveTo(int ID,int x,int y){ }
void Board::PrintByID(){ cout<<"not done yet"<<endl; }
