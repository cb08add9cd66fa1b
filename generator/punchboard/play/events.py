"""What happens in a game, without words: enough to count it, time it, or tell it in any language."""

from typing import Literal, NamedTuple

from punchboard.families.maze.grid import Cell

Kind = Literal[
    # Both families. Each comment says which fields of the event are set, besides `player`.
    "start",  # route: where the figure is put
    "turn",  # n: its number, from 1
    "roll",  # n
    "move",  # n: steps; route: each cell entered, or the space reached; name: that space's kind, or the goal
    "win",  # n: the winner's tokens, points or tiles; name: the way of winning
    # Track: pawns.
    "effect",  # name: the action that `player` now carries out, after `means`; other: whose turn or card set it off
    "move-forward",  # n, route, name: as for "move", but the space is not obeyed
    "move-back",  # the same
    "climb",  # turns up the path
    "star",  # n: 1 for the first there
    "miss-turn",
    "roll-off",  # n: a roll that settles a tie
    # Track: cards.
    "question",  # name: deck; card; other: the reader
    "question-for-all",  # name: deck; card; `player` reads it out
    "action-card",  # name: deck; card
    "reshuffle",  # name: deck
    "right-answer",
    "wrong-answer",
    "no-answer",  # nobody knew the answer to a question for all
    "nobody",  # name: the `who` of an effect that fits no one
    "nothing",  # name: an action that had nothing to open, take or swap
    # Track: presents, prizes and tokens.
    "open-present",  # n: its number; other: who brought it
    "keep-present",
    "claim-present",  # n: its number
    "pass-present",  # n; other: to whom
    "swap-present",  # other
    "take-present",  # n; other: from whom
    "draw-token",  # n: its number
    "open-prize",  # n: its number
    "swap-prize",  # other
    "take-prize",  # n; other: from whom
    "take-token",  # n; other: from whom
    "trade",  # n: tokens paid
    "score",  # n: points
    "tie",  # one for each player in a tie for the win; n: their tokens or points
    "deal-prize",  # n: the number of one that nobody had claimed
    "deal-present",  # the same
    # Maze.
    "turn-up",  # name: the friend on the tile
    "play-chip",  # name: power
    "pass-wall",  # n: walls passed in the move that follows
    "visit",  # name: friend; n: tiles left
    "reach-hole",
    "turn-board",  # name: the side that is now up
    "take-chip",  # name: power
    "no-chip",  # the supply is empty
]


class Spot(NamedTuple):
    """A place on the board."""

    area: str
    """"start", "loop", "path" or "star" on a track; the name of a side in a maze."""
    at: int | Cell = 0
    """An index into the board's loop or path, or a cell."""


class Event(NamedTuple):
    kind: Kind
    player: int
    """A seat, counted clockwise from 0."""
    n: int | None = None
    name: str | None = None
    route: tuple[Spot, ...] = ()
    other: int | None = None
    card: str | None = None


class Log:
    """Is told every event, field by field. This one keeps nothing, so a game that nobody watches builds no events."""

    def note(
        self,
        kind: Kind,
        player: int,
        n: int | None = None,
        name: str | None = None,
        route: tuple[Spot, ...] = (),
        other: int | None = None,
        card: str | None = None,
    ) -> None:
        pass


class Story(Log):
    """Keeps every event, in order."""

    def __init__(self) -> None:
        self.events: list[Event] = []

    def note(
        self,
        kind: Kind,
        player: int,
        n: int | None = None,
        name: str | None = None,
        route: tuple[Spot, ...] = (),
        other: int | None = None,
        card: str | None = None,
    ) -> None:
        self.events.append(Event(kind, player, n, name, route, other, card))


SILENT = Log()
