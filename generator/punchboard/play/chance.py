"""All the luck of a game comes from one seeded source that is handed in, so a test can script it."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Draws with `random()` alone, the one sequence that Python keeps the same from version to version."""

    def __init__(self, seed: int | str) -> None:
        self._random = Random(str(seed)).random

    def roll(self, die: Sequence[int]) -> int:
        return die[int(self._random() * len(die))]

    def happens(self, share: float) -> bool:
        return self._random() < share

    def pick(self, among: Sequence[T]) -> T:
        return among[int(self._random() * len(among))]

    def draw(self, pile: list[T]) -> T:
        """Takes one out blind. That is the same as shuffling the pile first, and cheaper."""
        return pile.pop(int(self._random() * len(pile)))

    def shuffled(self, things: Sequence[T]) -> list[T]:
        pile = list(things)
        return [self.draw(pile) for _ in things]
