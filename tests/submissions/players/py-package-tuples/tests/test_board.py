import unittest

from boardgame import Board, Player


class TestBoard(unittest.TestCase):
    def test_capture(self):
        b = Board(5)
        b.add_player(Player(1, (1, 1)))
        b.add_player(Player(2, (5, 5)))
        self.assertTrue(b.move_player(1, (5, 5)))
        self.assertFalse(b.find_player(2))


unittest.main()
