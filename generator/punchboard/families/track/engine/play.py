"""A game being played: its state, with the players who decide, the luck, and the log."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

from punchboard.families.track.engine.state import TrackState
from punchboard.families.track.engine.table import TrackTable
from punchboard.play.chance import Chance
from punchboard.play.events import IllegalMoveError, Log

Deed = Literal[
    "name-player",  # other
    "name-deck",  # deck
    "hand-over",  # number: which of your presents or prizes
    "pick-out",  # number: which of the other player's
    "draw-token",
    "unwrap",
    "keep",
    "trade",
    "swap-present",  # other, as for all below
    "swap-prize",
    "take-present",
    "take-prize",
    "take-token",
]


class Choice(NamedTuple):
    do: Deed
    other: int = -1
    number: int = 0
    deck: str = ""


@cache
def aimed(do: Deed, other: int) -> Choice:
    """A choice that concerns another player. The same few are offered in every turn, so each is made once."""
    return Choice(do, other)


Decide = Callable[["Play", int, Sequence[Choice]], Choice]
"""Given the game, the seat that must decide and what the rules allow, returns one of those choices."""


@dataclass(slots=True)
class Play:
    table: TrackTable
    state: TrackState
    decide: Decide
    chance: Chance
    log: Log
    depth: int = 0
    """How many effects, each set off by the last, are being carried out."""
    by_card: bool = False

    def choose(self, player: int, choices: Sequence[Choice]) -> Choice:
        if len(choices) == 1:
            return choices[0]
        choice = self.decide(self, player, choices)
        if choice not in choices:
            raise IllegalMoveError(f"seat {player} may not {choice}")
        return choice

    def others(self, player: int) -> list[int]:
        """Clockwise, from the left neighbour."""
        return [*range(player + 1, self.table.players), *range(player)]
