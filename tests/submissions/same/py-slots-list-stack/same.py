#!/usr/bin/env python3
"""Same Game (Wen Zhao). Side d is opposite side d ^ 1."""
from itertools import takewhile

UP, DOWN, LEFT, RIGHT = range(4)
STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Counter:
    __slots__ = ("_n",)

    def __init__(self):
        self._n = 0

    def bump(self):
        self._n += 1

    def __int__(self):
        return self._n


class Piece:
    __slots__ = ("_sym", "_adj")

    def __init__(self, sym):
        self._sym = sym
        self._adj = [None] * 4

    def link(self, side, other):
        self._adj[side] = other

    def is_a(self, sym):
        return self._sym == sym

    def display(self, f):
        f.write(self._sym)

    def touch(self, score):
        sym = self._sym
        if sym != " " and any(p and p.is_a(sym) for p in self._adj):
            stack = [self]
            while stack:
                stack += stack.pop().touch_color(sym, score)

    def touch_color(self, sym, score):
        """Remove this piece if it matches; return the pieces to touch next."""
        if self._sym != sym:
            return []
        self._sym = " "
        score.bump()
        for side, p in enumerate(self._adj):
            if p:
                p.link(side ^ 1, self._adj[side ^ 1])
        return [p for p in self._adj if p]


def run(records, f):
    (word, *size), *rest = records
    if word != "size":
        return f.write(f"Error: bad command {word!r}\n")
    h, w = map(int, size)
    layout = list(takewhile(lambda rec: rec[0] in "+-*", rest))
    if len(layout) != h:
        return f.write(f"Error: {len(layout)} rows given, {h} expected\n")
    if any(len(rec) != w for rec in layout):
        return f.write(f"Error: every row needs {w} symbols\n")

    score = Counter()
    grid = [[Piece(s) for s in rec] for rec in layout]
    for y in range(h):
        for x in range(w):
            for side, (dy, dx) in enumerate(STEPS):
                if 0 <= y + dy < h and 0 <= x + dx < w:
                    grid[y][x].link(side, grid[y + dy][x + dx])

    for word, *args in rest[h:]:
        if word == "exit":
            break
        if word == "touch":
            y, x = map(int, args)
            if 0 <= y < h and 0 <= x < w:
                grid[y][x].touch(score)
            else:
                f.write("Error: out of range\n")
        elif word == "score":
            f.write(f"Score: {int(score)}\n")
        elif word == "display":
            f.write("Board:\n   " + "".join(f"{x:<3}" for x in range(w)) + "\n")
            for y, row in enumerate(grid):
                f.write(f"{y:<3}")
                for p in row:
                    p.display(f)
                    f.write("  ")
                f.write("\n")
            f.write("---------\n")
        else:
            f.write(f"Error: bad command {word!r}\n")


if __name__ == "__main__":
    with open("sgIn.txt") as src:
        data = [ln.split() for ln in src if ln.strip() and ln[0] != ";"]
    with open("sgOut.txt", "w") as dst:
        dst.write(f"Programmer: Wen Zhao\nCS 2704 Project 1\n{'-' * 35}\n")
        run(data, dst)
        dst.write("-" * 35 + "\n")
