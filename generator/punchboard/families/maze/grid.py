"""One side of a maze board: its walls, holes and friends, and the routes between its cells."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

Cell = tuple[int, int]
"""Column and row, counted from 0 at the top left of a side as it is seen."""

Wall = tuple[Cell, Cell]
"""The two cells that it parts, the left or upper one first."""


def cell_name(cell: Cell) -> str:
    """Names a cell as a spreadsheet does: A1 is the top left."""
    return f"{chr(ord('A') + cell[0])}{cell[1] + 1}"


def wall_between(one: Cell, other: Cell) -> Wall:
    return (one, other) if one < other else (other, one)


@dataclass(frozen=True)
class Maze:
    columns: int
    rows: int
    walls: frozenset[Wall]
    """Inside the grid. The board's edge is always closed."""
    holes: tuple[Cell, ...]
    """In reading order."""
    letters: tuple[tuple[str, Cell], ...]
    """Each friend's letter with its cell, in reading order."""

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """In reading order."""
        return tuple((column, row) for row in range(self.rows) for column in range(self.columns))

    @cached_property
    def friends(self) -> Mapping[str, Cell]:
        """The cell of each letter."""
        return dict(self.letters)

    @property
    def edges(self) -> list[Wall]:
        """Every place where a wall could stand."""
        return [(cell, other) for cell in self.cells for other in self.beside(cell) if cell < other]

    def reverse(self, cell: Cell) -> Cell:
        """The cell behind this one, as it is seen when the board has been turned over left to right."""
        return self.columns - 1 - cell[0], cell[1]

    def beside(self, cell: Cell) -> Iterator[Cell]:
        """The cells that touch this one, with or without a wall between."""
        x, y = cell
        for column, row in ((x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)):
            if 0 <= column < self.columns and 0 <= row < self.rows:
                yield column, row

    def blocked(self, one: Cell, other: Cell) -> bool:
        return wall_between(one, other) in self.walls

    @cached_property
    def neighbours(self) -> Mapping[Cell, tuple[Cell, ...]]:
        """The cells that are one step from each cell."""
        return {cell: tuple(to for to in self.beside(cell) if not self.blocked(cell, to)) for cell in self.cells}

    def distances(self, *starts: Cell) -> dict[Cell, int]:
        """Steps from the nearest start to each cell that can be reached."""
        steps, queue, neighbours = dict.fromkeys(starts, 0), list(starts), self.neighbours
        for cell in queue:
            for to in neighbours[cell]:
                if to not in steps:
                    steps[to] = steps[cell] + 1
                    queue.append(to)
        return steps

    def route(self, start: Cell, goal: Cell) -> tuple[Cell, ...] | None:
        """A shortest way, with both ends, or None if there is none."""
        steps = self.distances(goal)
        if start not in steps:
            return None
        way = [start]
        while way[-1] != goal:
            way.append(min(self.neighbours[way[-1]], key=steps.__getitem__))
        return tuple(way)
