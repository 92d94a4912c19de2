"""The score."""


class Counter(object):
    def __init__(self):
        self.__value = 0

    def increment(self):
        self.__value = self.__value + 1

    def getValue(self):
        return self.__value
