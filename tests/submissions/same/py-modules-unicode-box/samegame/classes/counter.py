class Counter:
    def __init__(self):
        self.__n = 0

    def up(self):
        self.__n += 1

    def __str__(self):
        return str(self.__n)
