#include "Board.h"
#include "Board.cpp" //gets undefined reference without this

int main(){
    Board myBoard(10);
    myBoard.Insert(1,1,1);
    myBoard.Insert(2,2,2);
    myBoard.Insert(3,0,9);
    myBoard.MoveTo(1,2,2);
    myBoard.Remove(3);
    cout<<myBoard.Find(2)<<endl;
    myBoard.PrintByID();
    return 0;
}
