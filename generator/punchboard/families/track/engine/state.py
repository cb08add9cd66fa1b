"""Everything that changes in a race along a track, and how it starts."""

from dataclasses import dataclass, field
from typing import NamedTuple

from punchboard.families.track.engine.table import TrackTable
from punchboard.model.cards import CardSpec
from punchboard.play.chance import Chance
from punchboard.play.events import SILENT, Log, Spot

START = -1


class Present(NamedTuple):
    number: int
    giver: int


@dataclass(slots=True)
class Seat:
    walked: int = START
    """Steps along the loop, over all laps. 0 is its first space."""
    climbed: int | None = None
    """Steps up the path, once the pawn has turned. 0 is the loop's first space."""
    on_star: bool = False
    turns_to_miss: int = 0
    wrapped: list[Present] = field(default_factory=list)
    opened: list[Present] = field(default_factory=list)
    prizes: list[int] = field(default_factory=list)
    tokens: list[int] = field(default_factory=list)
    tallied: int = 0
    """Points scored after the last token had gone."""

    @property
    def points(self) -> int:
        return len(self.tokens) + self.tallied


@dataclass(slots=True)
class TrackState:
    seats: list[Seat]
    supply: list[int]
    """The tokens that nobody has drawn. Like the piles, they have no order: they are drawn blind."""
    prizes: list[int]
    """Those that nobody has claimed."""
    presents: dict[int, Present]
    """Numbered ones that nobody has claimed."""
    piles: dict[str, list[CardSpec]]
    player: int
    """Whose turn comes next."""
    turns: int = 0
    stars: list[int] = field(default_factory=list)
    """The seats on the star, in the order they came."""
    repeats: dict[str, int] = field(default_factory=dict)
    """The turn in which each deck was first reshuffled."""
    over: bool = False
    stuck: bool = False
    """The game is not over, but cannot go on."""
    winner: int | None = None
    tied: bool = False


def new_game(table: TrackTable, chance: Chance, log: Log = SILENT, first: int = 0) -> TrackState:
    players = table.players
    state = TrackState(
        seats=[Seat() for _ in range(players)],
        supply=list(range(1, table.tokens + 1)),
        prizes=list(range(1, table.prizes + 1)),
        presents={},
        piles={name: list(cards) for name, cards in table.decks.items()},
        player=first,
    )
    # Everyone brings as many presents as they get, for as many different people as they can.
    offsets = chance.shuffled(range(1, players)) or [0]
    for index in range(players * table.presents_each):
        batch, player = divmod(index, players)
        present = Present(index + 1, (player + offsets[batch % len(offsets)]) % players)
        if table.rules.presents == "numbered":
            state.presents[present.number] = present
        else:
            state.seats[player].wrapped.append(present)
    for player in range(players):
        log.note("start", player, route=(Spot("start"),))
    return state
