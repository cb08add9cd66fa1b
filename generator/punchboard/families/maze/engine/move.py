"""One move in a maze: what the player has to go on, what they are asked, and which routes are allowed."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from punchboard.families.maze.grid import Cell, Maze
from punchboard.play.chance import Chance
from punchboard.play.events import IllegalMoveError


@dataclass(slots=True)
class Move:
    side: int
    start: Cell
    goal: str
    steps: int
    walls: int = 0
    """How many may be passed."""


class Decider(Protocol):
    def chip(self, move: Move, playable: Sequence[str], chance: Chance) -> str | None:
        """The next chip to play, or None to walk. `playable` has a power once for each such chip in hand."""

    def route(self, move: Move, chance: Chance) -> Sequence[Cell]:
        """The cells to step on, in order."""


def walls_passed(maze: Maze, goals: Sequence[Cell], move: Move, route: Sequence[Cell]) -> int:
    """Refuses a route that breaks a rule."""
    cell, walls, neighbours = move.start, 0, maze.neighbours
    for taken, to in enumerate(route):
        if taken and cell in goals:
            raise IllegalMoveError("reaching the goal ends the move")
        if to not in neighbours[cell]:
            if to not in maze.beside(cell):
                raise IllegalMoveError(f"{to} is not a cell next to {cell}")
            walls += 1
        cell = to
    if walls > move.walls:
        raise IllegalMoveError("a wall blocks the way")
    may_stop = (route and cell in goals) or not neighbours[cell]
    if len(route) > move.steps or (len(route) < move.steps and not may_stop):
        raise IllegalMoveError(f"the move is {move.steps} steps, not {len(route)}")
    return walls
