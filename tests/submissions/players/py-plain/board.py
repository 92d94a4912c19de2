"""Program 3: a sparse board game. Coordinates go from 0 to m-1."""


class Player:
    """One player: an ID and the cell it stands on."""

    def __init__(self, player_id, x, y):
        self.id = player_id
        self.x = x
        self.y = y

    def __str__(self):
        return f"{self.id} ({self.x},{self.y})"


class Board:
    """An m by m board that only stores its players."""

    def __init__(self, m):
        self.m = m
        self.by_id = {}
        self.by_cell = {}

    def _in_bounds(self, x, y):
        return 0 <= x < self.m and 0 <= y < self.m

    def _fail(self, why):
        print("Error:", why)
        return False

    def insert(self, player_id, x, y):
        if player_id <= 0:
            return self._fail("ID must be positive")
        if not self._in_bounds(x, y):
            return self._fail("position is out of bounds")
        if player_id in self.by_id:
            return self._fail("ID is already in use")
        if (x, y) in self.by_cell:
            return self._fail("cell is occupied")
        if len(self.by_id) >= self.m:
            return self._fail("board is full")
        player = Player(player_id, x, y)
        self.by_id[player_id] = player
        self.by_cell[(x, y)] = player
        return True

    def remove(self, player_id):
        if player_id not in self.by_id:
            return self._fail("player not found")
        player = self.by_id.pop(player_id)
        self.by_cell.pop((player.x, player.y), None)
        return True

    def find(self, player_id):
        return player_id in self.by_id

    def move_to(self, player_id, x, y):
        if player_id not in self.by_id:
            return self._fail("player not found")
        if not self._in_bounds(x, y):
            return self._fail("destination is out of bounds")
        player = self.by_id[player_id]
        dx, dy = abs(x - player.x), abs(y - player.y)
        if dx != 0 and dy != 0 and dx != dy:
            return self._fail("move is not along a row, column or diagonal")
        other = self.by_cell.get((x, y))
        if other is not None and other is not player:
            del self.by_id[other.id]
            print(f"Player {other.id} was removed")
        self.by_cell.pop((player.x, player.y), None)
        player.x, player.y = x, y
        self.by_cell[(x, y)] = player
        return True

    def print_by_coordinate(self):
        for cell in sorted(self.by_cell):
            print(self.by_cell[cell])

    def print_by_id(self):
        for player_id in sorted(self.by_id):
            print(self.by_id[player_id])


def main():
    board = Board(10)
    start = [(3, 2), (4, 3), (4, 6), (5, 7), (6, 3), (8, 2), (9, 3), (9, 8)]
    for i, (x, y) in enumerate(start):
        board.insert(8 - i, x, y)
    board.print_by_id()
    print(board.find(3))
    print(board.move_to(8, 4, 3))
    print(board.move_to(8, 5, 5))
    print(board.remove(1))
    board.print_by_coordinate()


if __name__ == "__main__":
    main()
