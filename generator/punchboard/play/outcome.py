"""How one game came out, in either family."""

from typing import NamedTuple

from punchboard.families.maze.grid import Cell

MOST_ROUNDS = 300
"""A game that takes more turns than this for each player is unfinished."""


class IllegalMoveError(ValueError):
    """A player decided on something that the rules do not allow."""


class Outcome(NamedTuple):
    finished: bool
    turns: int
    winner: int | None
    tied: bool = False
    """Whether a tie had to be broken to find the winner."""
    holes: tuple[Cell, ...] = ()
    """Where each seat started."""
    repeats: tuple[tuple[str, int], ...] = ()
    """Each deck that ran out, with the turn in which a card first came again."""
