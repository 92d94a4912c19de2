from .board import Board
from .player import Player

__all__ = ["Board", "Player"]
