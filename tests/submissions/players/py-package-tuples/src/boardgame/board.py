"""The Board. Positions are (x, y) tuples starting at (1, 1)."""
from __future__ import annotations

import sys

from .player import Player


class Board:
    def __init__(self, size: int = 10) -> None:
        self._size = size
        self._players: dict[int, Player] = {}
        self._occupant: dict[tuple[int, int], int] = {}

    def __len__(self) -> int:
        return len(self._players)

    def add_player(self, player: Player) -> bool:
        """Put a new player on the board."""
        return self._check(
            (player.pid > 0, "ids must be positive"),
            (self._inside(player.position), f"{player.position} is not on the board"),
            (player.pid not in self._players, f"id {player.pid} is taken"),
            (player.position not in self._occupant, f"{player.position} is taken"),
            (len(self) < self._size, "the board is at capacity"),
        ) and self._put(player)

    def remove_player(self, pid: int) -> bool:
        if not self._check((pid in self._players, f"no player {pid}")):
            return False
        del self._occupant[self._players.pop(pid).position]
        return True

    def find_player(self, pid: int) -> bool:
        return pid in self._players

    def move_player(self, pid: int, destination: tuple[int, int]) -> bool:
        """Queen move, capturing whoever is at the destination."""
        if not self._check((pid in self._players, f"no player {pid}")):
            return False
        player = self._players[pid]
        dx, dy = (abs(a - b) for a, b in zip(player.position, destination))
        if not self._check(
            (self._inside(destination), f"{destination} is not on the board"),
            (dx * dy == 0 or dx == dy, "not a row, column or diagonal"),
        ):
            return False
        self.remove_player(pid)
        if (victim := self._occupant.get(destination)) is not None:
            self.remove_player(victim)
            print(f"{pid} takes {victim} at {destination}")
        player.position = destination
        return self._put(player)

    def print_by_id(self) -> None:
        self._table(sorted(self._players))

    def print_by_coordinate(self) -> None:
        self._table(pid for _, pid in sorted(self._occupant.items()))

    def _table(self, pids) -> None:
        print(f"Board {self._size} x {self._size}, n = {len(self)}")
        print(f"| {'x':>5} | {'y':>5} | {'id':>5} |")
        for pid in pids:
            x, y = self._players[pid].position
            print(f"| {x:>5} | {y:>5} | {pid:>5} |")

    def _put(self, player: Player) -> bool:
        self._players[player.pid] = player
        self._occupant[player.position] = player.pid
        return True

    def _inside(self, position) -> bool:
        return all(1 <= v <= self._size for v in position)

    @staticmethod
    def _check(*rules) -> bool:
        for ok, message in rules:
            if not ok:
                print(f"[rejected] {message}", file=sys.stderr)
                return False
        return True
