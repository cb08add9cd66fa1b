"""The booklet's worked examples, found in the game's own mazes, so that they are right on any board."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from punchboard.families.maze.grid import Cell, Maze


class Walk(NamedTuple):
    roll: int
    route: tuple[Cell, ...]
    """With the cell on which it starts."""
    barred: Cell | None = None
    """The neighbour of that cell which a wall keeps out of reach."""


class Turning(NamedTuple):
    walk: Walk
    """To a hole."""
    others: tuple[Cell, ...]
    """Where the other players stand."""


def blocked_walk(maze: Maze, die: Sequence[int]) -> Walk | None:
    """A roll spent on the way round a wall: the whole way, where a roll is enough for that."""
    walks: list[tuple[int, Walk]] = []
    for one, other in sorted(maze.walls):
        for start, barred in ((one, other), (other, one)):
            route = maze.route(start, barred) or ()
            if roll := max((face for face in die if face < len(route)), default=0):
                walks.append((len(route) - 1 - roll, Walk(roll, route[: roll + 1], barred)))
    return min(walks, key=lambda pair: (pair[0], _clutter(maze, pair[1].route)))[1] if walks else None


def visit(maze: Maze, friends: Iterable[Cell], die: Sequence[int]) -> Walk | None:
    """A roll that is higher than the way to a friend is long."""
    return _arrival(maze, friends, max(die), max(die) - 1)


def turning(maze: Maze, behind: Maze, die: Sequence[int], others: int) -> Turning | None:
    """The others stand on plain cells, off the middle column, so that the mirroring shows."""
    roll = sorted(die)[len(die) // 2]
    if not (walk := _arrival(maze, maze.holes, roll, roll)):
        return None
    taken = list(walk.route)

    def awkwardness(cell: Cell) -> tuple[int, bool, int]:
        room = min(abs(cell[0] - x) + abs(cell[1] - y) for x, y in taken)
        covered = _clutter(maze, [cell]) + _clutter(behind, [maze.reverse(cell)]) + 3 * (cell in taken)
        return covered, maze.reverse(cell) == cell, -min(room, 3)

    for _ in range(others):
        taken.append(min(maze.cells, key=awkwardness))
    return Turning(walk, tuple(taken[len(walk.route) :]))


def _arrival(maze: Maze, goals: Iterable[Cell], roll: int, steps: int) -> Walk | None:
    starts = ((start, goal) for goal in goals for start, far in maze.distances(goal).items() if far == steps > 0)
    routes = [route for start, goal in starts if (route := maze.route(start, goal))]
    return Walk(roll, min(routes, key=lambda route: _clutter(maze, route))) if routes else None


def _clutter(maze: Maze, cells: Iterable[Cell]) -> int:
    return sum(cell in maze.holes or cell in maze.friends.values() for cell in cells)
