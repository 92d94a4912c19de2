#include "Board.h"

int main() {
    Board b;
    b.Insert(1);
    b.Insert(2, 6, 6);
    b.Insert(3, 2, 9);
    b.MoveTo(1, 6, 6);
    b.Remove(3);
    b.PrintByID();
}
