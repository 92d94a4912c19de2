#include <cassert>
#include "../lib/Board.h"

int main()
{
    Board<int> board(1000000);
    assert(board.insert(1, 0, 0));
    assert(board.insert(2, 999999, 999999));
    assert(board.moveTo(1, 999999, 999999));
    assert(!board.find(2));
    board.printById();
    assert(board.remove(1));
}
