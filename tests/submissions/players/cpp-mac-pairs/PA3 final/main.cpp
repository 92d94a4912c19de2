#include "Board.h"

int main(int argc, const char * argv[]) {
    // insert code here...
    Board b(8);
    b.insert(10, make_pair(0, 7));
    b.insert(20, make_pair(7, 0));
    b.moveTo(10, make_pair(7, 0));
    b.find(20);
    b.printByID();
    b.remove(10);
    return 0;
}
