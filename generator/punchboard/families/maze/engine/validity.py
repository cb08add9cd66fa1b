"""What makes a pair of mazes fit to play on, measured by shortest ways."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import fmean
from typing import Literal, NamedTuple, TypeVar

from punchboard.families.maze.grid import Cell, Maze
from punchboard.families.maze.spec import MazeSpec

FlawKind = Literal[
    "sizes-differ",
    "hole-missing",  # cells: declared, but not drawn
    "hole-undeclared",  # cells: drawn, but not declared
    "too-few-holes",  # for the most players to start on; value: how many there are
    "friend-missing",  # letters
    "friend-twice",  # letters, cells
    "unknown-letter",  # letters, cells
    "friend-behind-hole",  # letters, cells
    "unreachable",  # cells: those cut off from the largest part
    "holes-uneven",  # cells: the best and the worst; value: steps between them
    "friends-uneven",  # letters and cells: the nearest and the farthest; value: steps between them
    "walls-idle",  # value: the share of routes that walls make longer
]

T = TypeVar("T")
_ROUNDING = 1e-9


class Flaw(NamedTuple):
    kind: FlawKind
    side: int
    """0 for the side on which play starts."""
    cells: tuple[Cell, ...] = ()
    letters: tuple[str, ...] = ()
    value: float = 0


def flaws(spec: MazeSpec, mazes: Sequence[Maze] | None = None) -> list[Flaw]:
    """Finds the flaws of the game's mazes, or of others in their place. Balance is judged once all else is right."""
    mazes = mazes or spec.mazes
    return list(_layout_flaws(spec, mazes)) or list(_balance_flaws(spec, mazes))


def unreachable(maze: Maze) -> tuple[Cell, ...]:
    """The cells that are cut off from the largest part of the maze."""
    parts: list[dict[Cell, int]] = []
    for cell in maze.cells:
        if not any(cell in part for part in parts):
            parts.append(maze.distances(cell))
    largest = max(parts, key=len)
    return tuple(cell for cell in maze.cells if cell not in largest)


def hole_distances(maze: Maze) -> dict[Cell, float]:
    """Mean steps from each hole to the friends."""
    steps = {hole: maze.distances(hole) for hole in maze.holes}
    return {hole: fmean(steps[hole][cell] for cell in maze.friends.values()) for hole in maze.holes}


def friend_distances(mazes: Sequence[Maze]) -> dict[str, float]:
    """Mean steps from the holes to each friend's letter. The two sides count equally."""

    def on(maze: Maze, letter: str) -> float:
        steps = maze.distances(maze.friends[letter])
        return fmean(steps[hole] for hole in maze.holes)

    return {letter: fmean(on(maze, letter) for maze in mazes) for letter in mazes[0].friends}


def detour_share(maze: Maze) -> float:
    """Of the shortest ways between any two cells, the share that are longer than on an empty grid."""
    longer = sum(
        steps > abs(x - column) + abs(y - row)
        for x, y in maze.cells
        for (column, row), steps in maze.distances((x, y)).items()
    )
    return longer / max(1, len(maze.cells) * (len(maze.cells) - 1))


def excess(values: Iterable[float], tolerance: float) -> float:
    """By how much the largest and the smallest are too far apart; 0 if they are close enough."""
    ordered = sorted(values)
    return max(0, ordered[-1] - ordered[0] - tolerance - _ROUNDING)


def _layout_flaws(spec: MazeSpec, mazes: Sequence[Maze]) -> Iterator[Flaw]:
    same_size = (mazes[0].columns, mazes[0].rows) == (mazes[1].columns, mazes[1].rows)
    if not same_size:
        yield Flaw("sizes-differ", 1)
    if len(mazes[0].holes) < spec.rules.players[1]:
        yield Flaw("too-few-holes", 0, value=len(mazes[0].holes))
    for index, (side, maze) in enumerate(zip(spec.board.sides.values(), mazes, strict=True)):
        yield from (Flaw("hole-missing", index, (hole,)) for hole in side.holes if hole not in maze.holes)
        yield from (Flaw("hole-undeclared", index, (hole,)) for hole in maze.holes if hole not in side.holes)
        yield from _letter_flaws(spec, index, maze)
        for letter, cell in maze.letters:
            if same_size and maze.reverse(cell) in mazes[1 - index].holes:
                yield Flaw("friend-behind-hole", index, (cell,), (letter,))
        if cut_off := unreachable(maze):
            yield Flaw("unreachable", index, cut_off)


def _letter_flaws(spec: MazeSpec, side: int, maze: Maze) -> Iterator[Flaw]:
    known, drawn = [friend.letter for friend in spec.friends.values()], Counter(letter for letter, _ in maze.letters)
    yield from (Flaw("friend-missing", side, letters=(letter,)) for letter in known if letter not in drawn)
    for letter, count in drawn.items():
        cells = tuple(cell for mark, cell in maze.letters if mark == letter)
        if letter not in known:
            yield Flaw("unknown-letter", side, cells, (letter,))
        elif count > 1:
            yield Flaw("friend-twice", side, cells, (letter,))


def _balance_flaws(spec: MazeSpec, mazes: Sequence[Maze]) -> Iterator[Flaw]:
    balance = spec.rules.balance
    holes, friends = hole_distances(mazes[0]), friend_distances(mazes)
    if excess(holes.values(), balance.holes):
        best, worst = _extremes(holes)
        yield Flaw("holes-uneven", 0, (best, worst), value=holes[worst] - holes[best])
    if excess(friends.values(), balance.friends):
        near, far = _extremes(friends)
        cells = mazes[0].friends[near], mazes[0].friends[far]
        yield Flaw("friends-uneven", 0, cells, (near, far), friends[far] - friends[near])
    for index, maze in enumerate(mazes):
        if (share := detour_share(maze)) < balance.detours:
            yield Flaw("walls-idle", index, value=share)


def _extremes(values: Mapping[T, float]) -> tuple[T, T]:
    return min(values, key=values.__getitem__), max(values, key=values.__getitem__)
