from dataclasses import dataclass


@dataclass
class Player:
    pid: int
    position: tuple[int, int]
