"""One piece and its associations."""

BLANK = ' '


class GamePiece(object):
    def __init__(self, symbol, counter):
        self.__symbol = symbol
        self.__counter = counter
        self.__north = self.__south = self.__east = self.__west = None

    def setNorth(self, other):
        self.__north = other

    def setSouth(self, other):
        self.__south = other

    def setEast(self, other):
        self.__east = other

    def setWest(self, other):
        self.__west = other

    def matches(self, symbol):
        return self.__symbol == symbol

    def display(self, stream):
        print(self.__symbol, end='', file=stream)

    def touch(self, color=None):
        """touch() comes from the driver, touch(color) from a neighbor."""
        n, s, e, w = self.__north, self.__south, self.__east, self.__west
        around = [p for p in (n, s, e, w) if p]
        if color is None:
            color = self.__symbol
            if color == BLANK or not any(p.matches(color) for p in around):
                return
        elif not self.matches(color):
            return

        self.__symbol = BLANK
        self.__counter.increment()
        if n:
            n.setSouth(s)
        if s:
            s.setNorth(n)
        if e:
            e.setWest(w)
        if w:
            w.setEast(e)
        self.__north = self.__south = self.__east = self.__west = None
        for p in around:
            p.touch(color)
