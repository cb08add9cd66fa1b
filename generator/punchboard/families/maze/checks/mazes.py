"""A pair of mazes is sound and fair: holes and friends are in place and in reach, and no start is favoured."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import TypeVar

from punchboard.checks.findings import Findings
from punchboard.core.diagnostics import Place, Problem, error
from punchboard.core.wording import Phrase, and_more, phrase
from punchboard.families.maze.grid import Cell, Maze
from punchboard.families.maze.maze_text import HOLE, line_of
from punchboard.families.maze.spec import MazeSpec
from punchboard.model.places import Places

T = TypeVar("T")
_ROUNDING = 1e-9
_CELLS_LISTED = 6
_NOT_WRITTEN = Places("", {})


def flaws(spec: MazeSpec, mazes: Sequence[Maze] | None = None, places: Places = _NOT_WRITTEN) -> list[Problem]:
    """Finds the errors of the game's mazes, or of others in their place. Balance is judged once all else is right."""
    mazes = mazes or spec.mazes
    return list(_check_layout(spec, mazes, places)) or list(_check_balance(spec, mazes, places))


def unreachable(maze: Maze) -> tuple[Cell, ...]:
    """The cells that are cut off from the largest part of the maze."""
    parts: list[dict[Cell, int]] = []
    for cell in maze.cells:
        if not any(cell in part for part in parts):
            parts.append(maze.distances(cell))
    largest = max(parts, key=len)
    return tuple(cell for cell in maze.cells if cell not in largest)


def hole_distances(maze: Maze) -> dict[Cell, float]:
    """Gives the mean steps from each hole to the friends."""
    steps = {hole: maze.distances(hole) for hole in maze.holes}
    return {hole: fmean(steps[hole][cell] for cell in maze.friends.values()) for hole in maze.holes}


def friend_distances(mazes: Sequence[Maze]) -> dict[str, float]:
    """Gives the mean steps from the holes to each friend's letter. The two sides count equally."""

    def on(maze: Maze, letter: str) -> float:
        steps = maze.distances(maze.friends[letter])
        return fmean(steps[hole] for hole in maze.holes)

    return {letter: fmean(on(maze, letter) for maze in mazes) for letter in mazes[0].friends}


def detour_share(maze: Maze) -> float:
    """Gives the share of the shortest ways between any two cells that are longer than on an empty grid."""
    longer = sum(
        steps > abs(x - column) + abs(y - row)
        for x, y in maze.cells
        for (column, row), steps in maze.distances((x, y)).items()
    )
    return longer / max(1, len(maze.cells) * (len(maze.cells) - 1))


def excess(values: Iterable[float], tolerance: float) -> float:
    """Tells by how much the largest and the smallest are too far apart; 0 if they are close enough."""
    ordered = sorted(values)
    return max(0, ordered[-1] - ordered[0] - tolerance - _ROUNDING)


def _check_layout(spec: MazeSpec, mazes: Sequence[Maze], places: Places) -> Findings:
    (first, second), players = spec.board.sides, spec.rules.players[1]
    front, back = (phrase("maze-size", columns=maze.columns, rows=maze.rows) for maze in mazes)
    if front != back:
        yield error("sides-misaligned", _place(places, second), front=front, back=back)
    if len(mazes[0].holes) < players:
        yield error("too-few-holes", _place(places, first), side=first, players=players, found=len(mazes[0].holes))
    for (name, side), maze, behind in zip(spec.board.sides.items(), mazes, mazes[::-1], strict=True):
        for hole in (hole for hole in side.holes if hole not in maze.holes):
            place = places.of("board", "sides", name, "holes", side.holes.index(hole))
            yield error("hole-missing", place, side=name, cell=_cell(hole), hole=HOLE)
        for hole in (hole for hole in maze.holes if hole not in side.holes):
            yield error("hole-undeclared", _place(places, name, hole), side=name, cell=_cell(hole), hole=HOLE)
        yield from _check_letters(spec, name, maze, places)
        for letter, cell in maze.letters:
            if front == back and maze.reverse(cell) in behind.holes:
                place, friend = _place(places, name, cell), _friend(spec, letter)
                yield error("friend-behind-hole", place, subject=friend, side=name, cell=_cell(cell))
        if cut_off := unreachable(maze):
            listed, more = tuple(map(_cell, cut_off[:_CELLS_LISTED])), and_more(len(cut_off) - _CELLS_LISTED)
            yield error("unreachable-cell", _place(places, name, cut_off[-1]), side=name, cells=listed, more=more)


def _check_letters(spec: MazeSpec, side: str, maze: Maze, places: Places) -> Findings:
    known = tuple(dict.fromkeys(friend.letter for friend in spec.friends.values()))
    drawn = {letter: [cell for mark, cell in maze.letters if mark == letter] for letter, _ in maze.letters}
    for letter in (letter for letter in known if letter not in drawn):
        yield error("friend-missing", _place(places, side), subject=_friend(spec, letter), side=side, letter=letter)
    for letter, where in drawn.items():
        place, cells = _place(places, side, where[-1]), tuple(map(_cell, where))
        if letter not in known:
            yield error("unknown-letter", place, quote=letter, side=side, cell=cells[-1], known=known, hole=HOLE)
        elif cells[1:]:
            found = error("friend-twice", place, subject=_friend(spec, letter), side=side, cell=cells[0], cells=cells)
            for cell in cells[1:]:
                found = found.amended("and-at-cell", cell=cell)
            yield found


def _check_balance(spec: MazeSpec, mazes: Sequence[Maze], places: Places) -> Findings:
    balance, first = spec.rules.balance, next(iter(spec.board.sides))
    holes, friends = hole_distances(mazes[0]), friend_distances(mazes)
    if excess(holes.values(), balance.holes):
        best, worst, steps = _extremes(holes)
        place = _place(places, first, worst)
        yield error("unfair-holes", place, nearest=_cell(best), farthest=_cell(worst), steps=steps, limit=balance.holes)
    if excess(friends.values(), balance.friends):
        near, far, steps = _extremes(friends)
        place, named = _place(places, first, mazes[0].friends[far]), (_friend(spec, near), _friend(spec, far))
        yield error("unfair-friends", place, nearest=named[0], farthest=named[1], steps=steps, limit=balance.friends)
    for name, maze in zip(spec.board.sides, mazes, strict=True):
        if (share := detour_share(maze)) < balance.detours:
            yield error("too-few-walls", _place(places, name), side=name, found=share, needed=balance.detours)


def _extremes(values: Mapping[T, float]) -> tuple[T, T, float]:
    """Gives the keys of the least and the greatest value, and how far apart those are."""
    least, greatest = min(values, key=values.__getitem__), max(values, key=values.__getitem__)
    return least, greatest, values[greatest] - values[least]


def _place(places: Places, side: str, cell: Cell | None = None) -> Place:
    """Finds where game.yaml draws a side's maze, or the line of it that has the cell."""
    return places.of("board", "sides", side, "maze", *([] if cell is None else [line_of(cell)]))


def _cell(cell: Cell) -> Phrase:
    return phrase("maze-cell", column=cell[0], row=cell[1])


def _friend(spec: MazeSpec, letter: str) -> Phrase:
    name = {friend.letter: name for name, friend in spec.friends.items()}.get(letter)
    return phrase("friend", name=name, letter=letter) if name else phrase("maze-letter", letter=letter)
