#include "board.h"

int main() {
    cpts223::Board board{10};
    board.insert_player(1, 9, 8);
    board.insert_player(2, 9, 3);
    board.print_by_coordinate();
    board.move_player(1, 9, 3);
    board.print_by_ID();
    board.remove_player(1);
    return board.find_player(1);
}
