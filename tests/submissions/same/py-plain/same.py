"""Project 1: Same Game. Reads sgIn.txt and writes sgOut.txt."""
import sys

sys.setrecursionlimit(1000000)


class Counter:
    """Keeps the score."""

    def __init__(self):
        self._count = 0

    def increment(self):
        self._count += 1

    def get_count(self):
        return self._count


class Gamepiece:
    """One piece, associated with up to four neighbors."""

    def __init__(self, symbol, score):
        self._symbol = symbol
        self._score = score
        self._up = self._down = self._left = self._right = None

    def set_up(self, piece):
        self._up = piece

    def set_down(self, piece):
        self._down = piece

    def set_left(self, piece):
        self._left = piece

    def set_right(self, piece):
        self._right = piece

    def has_color(self, color):
        return self._symbol == color

    def display(self, out):
        out.write(self._symbol)

    def _neighbors(self):
        return [p for p in (self._up, self._down, self._left, self._right) if p]

    def touch(self):
        if any(p.has_color(self._symbol) for p in self._neighbors()):
            self.touch_color(self._symbol)

    def touch_color(self, color):
        if self._symbol != color:
            return
        self._symbol = " "
        self._score.increment()
        old = self._neighbors()
        if self._up:
            self._up.set_down(self._down)
        if self._down:
            self._down.set_up(self._up)
        if self._left:
            self._left.set_right(self._right)
        if self._right:
            self._right.set_left(self._left)
        self._up = self._down = self._left = self._right = None
        for piece in old:
            piece.touch_color(color)


def display(board, out):
    out.write("Board:\n  " + " ".join(str(c) for c in range(len(board[0]))) + "\n")
    for r, row in enumerate(board):
        out.write(str(r))
        for piece in row:
            out.write(" ")
            piece.display(out)
        out.write("\n")
    out.write("---------\n")


def play(lines, out):
    if not lines or lines[0][0] != "size":
        out.write("Error: expected a size line\n")
        return
    rows, cols = int(lines[0][1]), int(lines[0][2])
    end = 1
    while end < len(lines) and lines[end][0] in ("+", "-", "*"):
        end += 1
    if end - 1 != rows:
        out.write("Error: wrong number of rows\n")
        return
    if any(len(row) != cols for row in lines[1:end]):
        out.write("Error: wrong number of symbols in a row\n")
        return

    score = Counter()
    board = [[Gamepiece(s, score) for s in row] for row in lines[1:end]]
    for r in range(rows):
        for c in range(cols):
            if r > 0:
                board[r][c].set_up(board[r - 1][c])
                board[r - 1][c].set_down(board[r][c])
            if c > 0:
                board[r][c].set_left(board[r][c - 1])
                board[r][c - 1].set_right(board[r][c])

    for words in lines[end:]:
        if words[0] == "exit":
            return
        elif words[0] == "display":
            display(board, out)
        elif words[0] == "score":
            out.write(f"Score: {score.get_count()}\n")
        elif words[0] == "touch":
            r, c = int(words[1]), int(words[2])
            if 0 <= r < rows and 0 <= c < cols:
                board[r][c].touch()
            else:
                out.write("Error: position is not on the board\n")
        else:
            out.write(f"Error: unknown command {words[0]}\n")


def main():
    with open("sgIn.txt") as f:
        lines = [line.split() for line in f if line.strip() and not line.startswith(";")]
    with open("sgOut.txt", "w") as out:
        out.write("Programmer: (student)\nCS 2704 Project 1\n" + "-" * 35 + "\n")
        play(lines, out)
        out.write("-" * 35 + "\n")


if __name__ == "__main__":
    main()
