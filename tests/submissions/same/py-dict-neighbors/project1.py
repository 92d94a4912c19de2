# Project 1, Aisha Bello
import sys

OPPOSITE = {"above": "below", "below": "above", "left": "right", "right": "left"}


class InputError(Exception):
    pass


class Counter:
    def __init__(self, start=0):
        self._total = start

    def increment(self):
        self._total += 1

    def __str__(self):
        return str(self._total)


class Gamepiece:
    def __init__(self, symbol, counter):
        self._symbol = symbol
        self._counter = counter
        self._neighbors = {}  # only the sides that have a neighbor

    def symbol(self):
        return self._symbol

    def is_blank(self):
        return self._symbol == " "

    def set_neighbor(self, side, piece):
        if piece is None:
            self._neighbors.pop(side, None)
        else:
            self._neighbors[side] = piece

    def display(self, stream):
        stream.write(self._symbol)

    def touch(self):
        if self._symbol in [p.symbol() for p in self._neighbors.values()]:
            self.touch_color(self._symbol)

    def touch_color(self, color):
        if color == self._symbol:
            self._symbol = " "
            self._counter.increment()
            old, self._neighbors = self._neighbors, {}
            for side, piece in old.items():
                back = OPPOSITE[side]
                piece.set_neighbor(back, old.get(back))
            for piece in old.values():
                piece.touch_color(color)


def parse(filename):
    size, layout, commands = None, [], []
    with open(filename) as f:
        for line in f.read().splitlines():
            parts = line.split()
            if not parts or line.startswith(";"):
                continue
            if size is None:
                if parts[0] != "size":
                    raise InputError("unrecognized command " + parts[0])
                size = (int(parts[1]), int(parts[2]))
            elif parts[0] in ["*", "+", "-"]:
                if len(parts) != size[1]:
                    raise InputError("the number of symbols does not match the size")
                layout.append(parts)
            else:
                commands.append(parts)
    if size is None or len(layout) != size[0]:
        raise InputError("the number of rows does not match the size")
    return size, layout, commands


def execute(size, layout, commands, out):
    rows, cols = size
    counter = Counter()
    board = {(r, c): Gamepiece(layout[r][c], counter) for r in range(rows) for c in range(cols)}
    for (r, c), piece in board.items():
        piece.set_neighbor("above", board.get((r - 1, c)))
        piece.set_neighbor("below", board.get((r + 1, c)))
        piece.set_neighbor("left", board.get((r, c - 1)))
        piece.set_neighbor("right", board.get((r, c + 1)))

    for command in commands:
        if command[0] == "exit":
            return
        elif command[0] == "touch":
            piece = board.get((int(command[1]), int(command[2])))
            if piece is None:
                out.write("Error: no such location\n")
            elif not piece.is_blank():
                piece.touch()
        elif command[0] == "score":
            out.write("Score: {}\n".format(counter))
        elif command[0] == "display":
            out.write("Board:\n  " + "".join(str(c).rjust(3) for c in range(cols)) + "\n")
            for r in range(rows):
                out.write(str(r).rjust(2))
                for c in range(cols):
                    out.write("  ")
                    board[r, c].display(out)
                out.write("\n")
            out.write("---------\n")
        else:
            out.write("Error: unrecognized command {}\n".format(command[0]))


def main():
    sys.setrecursionlimit(10 ** 5)
    with open("sgOut.txt", "w") as out:
        out.write("Programmer: Aisha Bello\nCS 2704 Project 1\n" + "-" * 35 + "\n")
        try:
            execute(*parse("sgIn.txt"), out)
        except InputError as problem:
            out.write("Error: {}\n".format(problem))
        out.write("-" * 35 + "\n")


if __name__ == "__main__":
    main()
