FLIP = {'N': 'S', 'S': 'N', 'E': 'W', 'W': 'E'}

class GamePiece:
    def __init__(self, color, counter):
        self.__color = color
        self.__counter = counter
        self.__next = dict.fromkeys(FLIP)

    def setNeighbor(self, way, piece):
        self.__next[way] = piece

    def matches(self, color):
        return color == self.__color

    def display(self, f):
        print(self.__color, end=' ', file=f)

    # python has no overloading so this is touch() and touch(color) in one
    def touch(self, color=None):
        if color is None:
            for n in self.__next.values():
                if n is not None and n.matches(self.__color):
                    return self.touch(self.__color)
        elif self.matches(color):
            self.__color = ' '
            self.__counter.up()
            old, self.__next = self.__next, dict.fromkeys(FLIP)
            for way in old:
                if old[way] is not None:
                    old[way].setNeighbor(FLIP[way], old[FLIP[way]])
            for n in old.values():
                if n is not None:
                    n.touch(color)
