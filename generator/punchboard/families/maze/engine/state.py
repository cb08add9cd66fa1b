"""Everything that changes in a race in a maze, and how it starts."""

from dataclasses import dataclass, field

from punchboard.families.maze.engine.table import MazeTable
from punchboard.families.maze.grid import Cell
from punchboard.play.chance import Chance
from punchboard.play.events import SILENT, Log


@dataclass(slots=True)
class Seat:
    cell: Cell
    """On the side that is up."""
    row: list[str]
    """The friends on the tiles still to do, the front one first."""
    spare: list[str]
    """The tiles that were not drawn."""
    goal: str | None = None
    """A friend or HOLE; None until the first tile is turned up."""
    visited: list[str] = field(default_factory=list)
    chips: list[str] = field(default_factory=list)


@dataclass(slots=True)
class MazeState:
    seats: list[Seat]
    supply: list[str]
    """The chips that lie face down. They have no order: they are drawn blind."""
    player: int
    """Whose turn comes next."""
    side: int = 0
    turns: int = 0
    winner: int | None = None


def new_game(table: MazeTable, chance: Chance, log: Log = SILENT, first: int = 0) -> MazeState:
    state = MazeState([], list(table.chips), first)
    ground = table.sides[0]
    holes = list(ground.maze.holes)
    for player in range(table.players):
        tiles = list(table.tiles)
        seat = Seat(chance.draw(holes), [chance.draw(tiles) for _ in range(table.tiles_each)], tiles)
        state.seats.append(seat)
        log.note("start", player, route=(ground.spots[seat.cell],))
        for _ in range(table.rules.starting_chips):
            take_chip(state, player, chance, log)
    return state


def take_chip(state: MazeState, player: int, chance: Chance, log: Log) -> None:
    if not state.supply:
        log.note("no-chip", player)
        return
    chip = chance.draw(state.supply)
    state.seats[player].chips.append(chip)
    log.note("take-chip", player, name=chip)
