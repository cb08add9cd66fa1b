"""How one game came out."""

from collections.abc import Hashable
from typing import NamedTuple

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
    starts: tuple[Hashable, ...] = ()
    """Where each seat started, if they start in different places."""
    repeats: tuple[tuple[str, int], ...] = ()
    """Each deck that ran out, with the turn in which a card first came again."""
