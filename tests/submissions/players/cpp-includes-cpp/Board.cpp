#include "Board.h"

Board::Board(int M){
    boardSize=M;
    numPlayers=0;
}

bool Board::Insert(int ID,int x,int y){
    if(ID>0 && Find(ID)==false){
        if(x>=0 && y>=0 && x<boardSize && y<boardSize){
            if(locationMap.count(make_pair(x,y))==0){
                if(numPlayers<boardSize){
                    Player temp={ID,x,y};
                    playerMap[ID]=temp;
                    locationMap[make_pair(x,y)]=ID;
                    numPlayers=numPlayers+1;
                    return true;
                }
                else cout<<"To many players"<<endl;
            }
            else cout<<"Location is allready taken"<<endl;
        }
        else cout<<"Location is not on the board"<<endl;
    }
    else cout<<"ID is not avaliable"<<endl;
    return false;
}

bool Board::Remove(int ID){
    if(Find(ID)==true){
        locationMap.erase(make_pair(playerMap[ID].xPos,playerMap[ID].yPos));
        playerMap.erase(ID);
        numPlayers=numPlayers-1;
        return true;
    }
    cout<<"Player does not exist"<<endl;
    return false;
}

bool Board::Find(int ID){
    if(playerMap.count(ID)>0) return true;
    else return false;
}

void Board::MoveTo(int ID,int x,int y){
    if(Find(ID)==true){
        if(x>=0 && y>=0 && x<boardSize && y<boardSize){
            int a=abs(playerMap[ID].xPos-x);
            int b=abs(playerMap[ID].yPos-y);
            if(a==0 || b==0 || a==b){
                Remove(ID);
                if(locationMap.count(make_pair(x,y))>0){
                    cout<<"Player "<<locationMap[make_pair(x,y)]<<" is out of the game"<<endl;
                    Remove(locationMap[make_pair(x,y)]);
                }
                Insert(ID,x,y);
                cout<<"Move succesful"<<endl;
            }
            else cout<<"Thats not a valid direction"<<endl;
        }
        else cout<<"Location is not on the board"<<endl;
    }
    else cout<<"Player does not exist"<<endl;
}

void Board::PrintByID(){
    for(map<int,Player>::iterator it=playerMap.begin();it!=playerMap.end();it++){
        cout<<it->first<<" ";
    }
    cout<<endl;
}
