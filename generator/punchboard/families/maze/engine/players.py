"""The model player, who takes a shortest way, and keeps chips for the move in which they can reach the goal."""

from collections.abc import Sequence
from functools import cache
from statistics import fmean

from punchboard.families.maze.engine.table import MazeTable
from punchboard.families.maze.engine.turn import Move
from punchboard.families.maze.grid import Cell
from punchboard.play.chance import Chance

_OUT_OF_REACH = 10_000
_WORTHWHILE_SHORT_CUT = 4


class ModelPlayer:
    """Decides moves. It remembers what it has worked out, so use one for many games at the same table."""

    def __init__(self, table: MazeTable) -> None:
        self._table, self._sides = table, table.sides
        self._distances = [
            {goal: side.maze.distances(*cells) for goal, cells in side.goals.items()} for side in table.sides
        ]
        powers, mean_roll = table.rules.powers.items(), fmean(table.rules.die)
        steps = {"extra-steps": 1, "roll-again": mean_roll, "pass-wall": 0}
        self._steps = {chip: round(power.n * steps[power.do]) for chip, power in powers}
        self._walls = {chip: power.n if power.do == "pass-wall" else 0 for chip, power in powers}
        self._rolls = {chip for chip, power in powers if power.do == "roll-again"}
        self._short = cache(self._steps_short)
        self._next = cache(self._best_steps)
        self._chip = cache(self._best_chip)

    def __reduce__(self) -> tuple[type["ModelPlayer"], tuple[MazeTable]]:
        """Goes to another process without what it remembers."""
        return type(self), (self._table,)

    def chip(self, move: Move, playable: Sequence[str], chance: Chance) -> str | None:
        return self._chip(move.side, move.goal, move.start, move.steps, move.walls, *sorted(playable))

    def route(self, move: Move, chance: Chance) -> Sequence[Cell]:
        route, cell, walls = [], move.start, move.walls
        goals = self._sides[move.side].goals[move.goal]
        for steps in range(move.steps, 0, -1):
            best = self._next(move.side, move.goal, cell, steps, walls)
            if not best:
                break
            cell, walls = best[0] if len(best) == 1 else chance.pick(best)
            route.append(cell)
            if cell in goals:
                break
        return route

    def _best_chip(self, side: int, goal: str, cell: Cell, steps: int, walls: int, *hand: str) -> str | None:
        def short_with(*chips: str) -> int:
            more_steps, more_walls = sum(self._steps[c] for c in chips), sum(self._walls[c] for c in chips)
            return self._short(side, goal, cell, steps + more_steps, walls + more_walls)

        short = short_with()
        if short <= 0:
            return None
        kinds = sorted(set(hand), key=lambda chip: (chip in self._rolls, chip))
        if enough := [chip for chip in kinds if short_with(chip) <= 0]:
            return enough[0]
        if short_with(*kinds) <= 0:
            # Roll first: the result shows which of the other chips are needed.
            needed = [chip for chip in kinds if short_with(*(other for other in kinds if other != chip)) > 0]
            return (needed or kinds)[-1]
        for chip in kinds:
            gain = short - short_with(chip)
            if gain >= _WORTHWHILE_SHORT_CUT or (gain > 0 and hand.count(chip) > 1):
                return chip
        return None

    def _steps_short(self, side: int, goal: str, cell: Cell, steps: int, walls: int) -> int:
        """How far from the goal the best move ends; below 0 if it gets there with steps to spare."""
        distance = self._distances[side][goal].get(cell, _OUT_OF_REACH)
        if not (distance and steps and walls):
            return distance - steps
        ways = self._ways(side, cell, walls)
        return min((self._short(side, goal, to, steps - 1, left) for to, left in ways), default=distance)

    def _best_steps(self, side: int, goal: str, cell: Cell, steps: int, walls: int) -> list[tuple[Cell, int]]:
        ways = self._ways(side, cell, walls)
        shorts = [self._short(side, goal, to, steps - 1, left) for to, left in ways]
        return [way for way, short in zip(ways, shorts, strict=True) if short == min(shorts)]

    def _ways(self, side: int, cell: Cell, walls: int) -> list[tuple[Cell, int]]:
        """Each cell that one step leads to, with the walls that may still be passed after it."""
        maze = self._sides[side].maze
        ways = [(to, walls - maze.blocked(cell, to)) for to in maze.beside(cell)]
        return [(to, left) for to, left in ways if left >= 0]
