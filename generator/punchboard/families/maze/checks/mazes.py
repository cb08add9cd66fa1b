"""Says what is wrong with the mazes, on the line of game.yaml where it is drawn."""

from punchboard.checks.findings import Findings
from punchboard.core.diagnostics import Problem, error
from punchboard.core.wording import phrase
from punchboard.families.maze.engine.validity import Flaw, flaws
from punchboard.families.maze.maze_text import HOLE, line_of
from punchboard.families.maze.spec import MazeSpec
from punchboard.model.game import Game

_CELLS_LISTED = 6


def check_mazes(game: Game[MazeSpec]) -> Findings:
    for flaw in flaws(game.spec):
        yield _problem(game, flaw)


def _problem(game: Game[MazeSpec], flaw: Flaw) -> Problem:
    spec, balance = game.spec, game.spec.rules.balance
    name, side = list(spec.board.sides.items())[flaw.side]
    keys, cells = ("board", "sides", name), tuple(phrase("maze-cell", column=x, row=y) for x, y in flaw.cells)
    at = game.places.of(*keys, "maze", *(line_of(cell) for cell in flaw.cells[-1:]))
    names = {friend.letter: key for key, friend in spec.friends.items()}
    friends = [
        phrase("friend", name=names[letter], letter=letter) if letter in names else phrase("maze-letter", letter=letter)
        for letter in flaw.letters
    ]
    match flaw.kind:
        case "sizes-differ":
            front, back = (phrase("maze-size", columns=grid.columns, rows=grid.rows) for grid in spec.mazes)
            return error("sides-misaligned", at, front=front, back=back)
        case "hole-missing":
            at = game.places.of(*keys, "holes", side.holes.index(flaw.cells[0]))
            return error("hole-missing", at, side=name, cell=cells[0], hole=HOLE)
        case "hole-undeclared":
            return error("hole-undeclared", at, side=name, cell=cells[0], hole=HOLE)
        case "too-few-holes":
            return error("too-few-holes", at, side=name, players=spec.rules.players[1], found=flaw.value)
        case "friend-missing":
            return error("friend-missing", at, subject=friends[0], side=name, letter=flaw.letters[0])
        case "friend-twice":
            found = error("friend-twice", at, subject=friends[0], side=name, cell=cells[0], cells=cells)
            for cell in cells[1:]:
                found = found.amended("and-at-cell", cell=cell)
            return found
        case "unknown-letter":
            letter, known = flaw.letters[0], tuple(names)
            return error("unknown-letter", at, quote=letter, side=name, cell=cells[-1], known=known, hole=HOLE)
        case "friend-behind-hole":
            return error("friend-behind-hole", at, subject=friends[0], side=name, cell=cells[0])
        case "unreachable":
            more = phrase("and-more", n=len(cells) - _CELLS_LISTED) if cells[_CELLS_LISTED:] else None
            return error("unreachable-cell", at, side=name, cells=cells[:_CELLS_LISTED], more=more)
        case "holes-uneven":
            return error("unfair-holes", at, nearest=cells[0], farthest=cells[1], steps=flaw.value, limit=balance.holes)
        case "friends-uneven":
            near, far = friends
            return error("unfair-friends", at, nearest=near, farthest=far, steps=flaw.value, limit=balance.friends)
        case "walls-idle":
            return error("too-few-walls", at, side=name, found=flaw.value, needed=balance.detours)
