#include <iostream>
#include "Board.h"

int main()
{
    Board b(10);
    b.Insert(1, 3, 2);
    b.Insert(2, 4, 3);
    b.Insert(3, 4, 6);
    b.MoveTo(1, 4, 3);
    b.Remove(3);
    std::cout << "Find 1: " << b.Find(1) << std::endl;
    b.PrintByID();
    b.PrintByCoordinate();
    return 0;
}
