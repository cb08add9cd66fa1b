"""Fresh pairs of valid mazes from a seed, for a game's own grid, holes and friends."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from punchboard.core.diagnostics import UsageError, did_you_mean
from punchboard.families.maze.checks.mazes import detour_share, excess, flaws
from punchboard.families.maze.grid import Cell, Maze
from punchboard.families.maze.maze_text import write_maze
from punchboard.families.maze.spec import MazeSpec
from punchboard.play.chance import Chance

WALL_SHARES: Mapping[str, float] = {"easy": 0.55, "normal": 0.75, "hard": 0.95}
"""Of the most walls that a grid can take with every cell in reach: 9, 12 and 15 of 16 on 5 by 5."""

_ATTEMPTS = 120
_WALL_ATTEMPTS = 30
_SHIFTS_FOR_EACH_FRIEND = 100


def generate_mazes(spec: MazeSpec, seed: int, difficulty: str = "normal") -> tuple[Maze, Maze]:
    if difficulty not in WALL_SHARES:
        raise UsageError(f"there is no difficulty “{difficulty}”; {did_you_mean(difficulty, WALL_SHARES)}")
    chance, blanks = Chance(f"maze/{seed}/{difficulty}"), _blank_sides(spec)
    letters = list(dict.fromkeys(friend.letter for friend in spec.friends.values()))
    free = [
        [cell for cell in maze.cells if cell not in maze.holes and maze.reverse(cell) not in behind.holes]
        for maze, behind in (blanks, blanks[::-1])
    ]
    if len(free[0]) < len(letters):
        raise UsageError(f"the grid has room for {len(free[0])} friends, not {len(letters)}; make it bigger")
    for attempt in range(_ATTEMPTS):
        walled = [_with_walls(blank, WALL_SHARES[difficulty], spec.rules.balance.detours, chance) for blank in blanks]
        # A crowded grid cannot keep its friends apart, and is valid all the same.
        places = _place_friends(spec, walled, free, len(letters), chance, apart=attempt < _ATTEMPTS // 4)
        if places is None:
            continue
        first, second = (
            replace(maze, letters=tuple(sorted(zip(letters, cells, strict=True), key=lambda pair: pair[1][::-1])))
            for maze, cells in zip(walled, places, strict=True)
        )
        if not flaws(spec, (first, second)):
            return first, second
    raise UsageError("no fair pair of mazes was found for this grid; move its holes, or loosen `balance` in game.yaml")


def with_mazes(spec: MazeSpec, mazes: Sequence[Maze]) -> MazeSpec:
    """Gives the same game on other mazes."""
    sides = {
        name: side.model_copy(update={"maze": write_maze(maze)})
        for (name, side), maze in zip(spec.board.sides.items(), mazes, strict=True)
    }
    return spec.model_copy(update={"board": spec.board.model_copy(update={"sides": sides})})


def _blank_sides(spec: MazeSpec) -> list[Maze]:
    grid, sides = spec.mazes[0], spec.board.sides.values()
    if outside := [hole for side in sides for hole in side.holes if hole not in grid.cells]:
        raise UsageError(f"the hole {list(outside[0])} is outside the grid; correct `holes` in game.yaml")
    holes = [tuple(cell for cell in grid.cells if cell in side.holes) for side in sides]
    if len(holes[0]) < spec.rules.players[1]:
        raise UsageError(f"{spec.rules.players[1]} players need a hole each to start on; add to `holes` in game.yaml")
    return [Maze(grid.columns, grid.rows, frozenset(), own, ()) for own in holes]


def _with_walls(blank: Maze, share: float, detours: float, chance: Chance) -> Maze:
    """Opens a random spanning tree, so that every cell is in reach, and walls up some of the other edges."""
    for _ in range(_WALL_ATTEMPTS):
        parts = {cell: {cell} for cell in blank.cells}
        spare = []
        for one, other in chance.shuffled(blank.edges):
            if parts[one] is parts[other]:
                spare.append((one, other))
            else:
                parts[one] |= parts[other]
                parts.update(dict.fromkeys(parts[other], parts[one]))
        maze = replace(blank, walls=frozenset(chance.shuffled(spare)[: round(share * len(spare))]))
        if detour_share(maze) >= detours:
            break
    return maze


def _place_friends(
    spec: MazeSpec, mazes: Sequence[Maze], free: Sequence[list[Cell]], count: int, chance: Chance, *, apart: bool
) -> list[list[Cell]] | None:
    """Shifts one friend at a time, and keeps every shift that leaves the mazes no less fair."""
    balance = spec.rules.balance
    from_holes = [[maze.distances(hole) for hole in maze.holes] for maze in mazes]
    means = [
        {cell: sum(steps[cell] for steps in side) / len(side) for cell in cells}
        for side, cells in zip(from_holes, free, strict=True)
    ]

    def unfairness(places: Sequence[list[Cell]]) -> float:
        holes = (sum(steps[cell] for cell in places[0]) / count for steps in from_holes[0])
        friends = ((means[0][above] + means[1][below]) / 2 for above, below in zip(*places, strict=True))
        crowding = _crowding(mazes, places) if apart else 0
        return excess(holes, balance.holes) + excess(friends, balance.friends) + crowding / 2

    places = [chance.shuffled(cells)[:count] for cells in free]
    worst = unfairness(places)
    for _ in range(_SHIFTS_FOR_EACH_FRIEND * count):
        if not worst:
            break
        side, friend = chance.pick((0, 1)), chance.pick(range(count))
        old, new = places[side][friend], chance.pick(free[side])
        shifted = list(places)
        shifted[side] = [new if cell == old else old if cell == new else cell for cell in places[side]]
        if (value := unfairness(shifted)) <= worst:
            places, worst = shifted, value
    return None if worst else places


def _crowding(mazes: Sequence[Maze], places: Sequence[list[Cell]]) -> int:
    """Counts friends who are side by side, one step from a hole, or right behind themselves."""
    count = sum(mazes[0].reverse(above) == below for above, below in zip(*places, strict=True))
    for maze, cells in zip(mazes, places, strict=True):
        count += sum(abs(x - column) + abs(y - row) == 1 for (x, y), (column, row) in combinations(cells, 2))
        count += sum(hole in maze.neighbours[cell] for cell in cells for hole in maze.holes)
    return count
