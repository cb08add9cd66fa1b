"""What stays the same through a race in a maze: the rules, the two sides, and the tiles and chips in the box."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from punchboard.core.diagnostics import UsageError
from punchboard.families.maze.grid import Cell, Maze
from punchboard.families.maze.rules import MazeRules
from punchboard.families.maze.spec import MazeSpec
from punchboard.families.track.rules import STANDARD
from punchboard.play.events import Spot
from punchboard.play.options import Options, require_within

HOLE = ""
"""The goal of a player who is not looking for a friend."""


@dataclass(frozen=True)
class Ground:
    """One side of the board."""

    name: str
    maze: Maze
    goals: Mapping[str, tuple[Cell, ...]]
    """The cells of each friend, and of HOLE."""
    spots: Mapping[Cell, Spot]


@dataclass(frozen=True)
class MazeTable:
    rules: MazeRules
    options: Options
    """As asked for, with every setting that these rules have filled in."""
    sides: tuple[Ground, ...]
    players: int
    tiles_each: int
    tiles: tuple[str, ...]
    """Of one colour."""
    chips: tuple[str, ...]


def set_table(spec: MazeSpec, options: Options) -> MazeTable:
    options.refuse("presents_each", "mini_prizes", "right_answers", "little_ones")
    if options.variant != STANDARD:
        raise UsageError(f"there is no variant “{options.variant}”; this game has only “{STANDARD}”")
    rules, (first, second) = spec.rules, spec.mazes
    players = options.players_within(rules.players)
    tiles = rules.tiles[0] if options.tiles is None else options.tiles
    require_within("tiles", tiles, (rules.tiles[0], rules.tiles[0 if options.short_game else 1]))
    if players > len(first.holes):
        raise UsageError(f"{players} players need a hole each to start on, but the maze has {len(first.holes)}")
    if tiles > len(spec.tiles):
        raise UsageError(f"each player needs {tiles} tiles, but a colour has only {len(spec.tiles)}")
    if (first.columns, first.rows) != (second.columns, second.rows):
        raise UsageError("the two mazes differ in size, so the board cannot be turned; give both the same grid")
    sides = tuple(_ground(spec, name, side.grid) for name, side in spec.board.sides.items())
    return MazeTable(
        rules, replace(options, players=players, tiles=tiles), sides, players, tiles, spec.tiles, spec.chips
    )


def _ground(spec: MazeSpec, name: str, maze: Maze) -> Ground:
    cells = spec.friend_cells(maze)
    goals: dict[str, tuple[Cell, ...]] = {
        friend: (cells[friend],) if friend in cells else () for friend in spec.friends
    }
    return Ground(name, maze, goals | {HOLE: maze.holes}, {cell: Spot(name, cell) for cell in maze.cells})
