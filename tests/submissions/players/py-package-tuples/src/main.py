from boardgame import Board, Player

if __name__ == "__main__":
    b = Board(size=10)
    for n, spot in enumerate([(3, 2), (4, 3), (4, 6), (10, 10)], start=1):
        b.add_player(Player(n, spot))
    b.print_by_coordinate()
    b.move_player(2, (4, 6))
    print(b.find_player(3), b.remove_player(4))
    b.print_by_id()
