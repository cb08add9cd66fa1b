"""A race in a maze as it lies on the table: what stays the same, what changes, and how it is set up."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from punchboard.core.diagnostics import UsageError
from punchboard.families.maze.grid import Cell, Maze
from punchboard.families.maze.rules import MazeRules
from punchboard.families.maze.settings import MazeSettings
from punchboard.families.maze.spec import MazeSpec
from punchboard.play.chance import Chance
from punchboard.play.events import SILENT, Log, Spot
from punchboard.play.settings import STANDARD, require_within

HOLE = ""
"""The goal of a player who is not looking for a friend."""


@dataclass(frozen=True)
class SideInPlay:
    """One side of the board, with what play looks up on it."""

    name: str
    maze: Maze
    goals: Mapping[str, tuple[Cell, ...]]
    """The cells of each friend, and of HOLE."""
    spots: Mapping[Cell, Spot]


@dataclass(frozen=True)
class MazeTable:
    """What stays the same through a game: the rules, the two sides, and the tiles and chips in the box."""

    rules: MazeRules
    settings: MazeSettings
    """As asked for, with every setting that these rules have filled in."""
    sides: tuple[SideInPlay, ...]
    players: int
    tiles_each: int
    tiles: tuple[str, ...]
    """Of one colour."""
    chips: tuple[str, ...]


def set_table(spec: MazeSpec, settings: MazeSettings) -> MazeTable:
    if settings.variant != STANDARD:
        raise UsageError(f"there is no variant “{settings.variant}”; this game has only “{STANDARD}”")
    rules, (first, second) = spec.rules, spec.mazes
    players = settings.players_within(rules.players)
    tiles = rules.tiles[0] if settings.tiles is None else settings.tiles
    require_within("tiles", tiles, (rules.tiles[0], rules.tiles[0 if settings.short_game else 1]))
    if players > len(first.holes):
        raise UsageError(f"{players} players need a hole each to start on, but the maze has {len(first.holes)}")
    if tiles > len(spec.tiles):
        raise UsageError(f"each player needs {tiles} tiles, but a colour has only {len(spec.tiles)}")
    if (first.columns, first.rows) != (second.columns, second.rows):
        raise UsageError("the two mazes differ in size, so the board cannot be turned; give both the same grid")
    sides = tuple(_side_in_play(spec, name, side.grid) for name, side in spec.board.sides.items())
    return MazeTable(
        rules, replace(settings, players=players, tiles=tiles), sides, players, tiles, spec.tiles, spec.chips
    )


def _side_in_play(spec: MazeSpec, name: str, maze: Maze) -> SideInPlay:
    cells = spec.friend_cells(maze)
    goals: dict[str, tuple[Cell, ...]] = {
        friend: (cells[friend],) if friend in cells else () for friend in spec.friends
    }
    return SideInPlay(name, maze, goals | {HOLE: maze.holes}, {cell: Spot(name, cell) for cell in maze.cells})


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
    """Everything that changes in a game."""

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
