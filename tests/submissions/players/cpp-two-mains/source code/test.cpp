// Sample test for Program 3. Change the calls to match your class if needed.
#include <iostream>
#include "Board.h"

int main()
{
    int pos[8][2] = {{3,2},{4,3},{4,6},{5,7},{6,3},{8,2},{9,3},{9,8}};
    Board board(10, 8);
    for (int i = 0; i < 8; i++)
        board.Insert(i + 1, pos[i][0], pos[i][1]);
    if (board.Insert(1, 1, 1)) std::cout << "FAILED duplicate test" << std::endl;
    if (!board.MoveTo(1, 8, 2)) std::cout << "FAILED move test" << std::endl;
    board.PrintByID();
    // board.PrintByCoordinate();
    return 0;
}
