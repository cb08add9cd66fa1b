"""Says what is wrong with the mazes, on the line of game.yaml where it is drawn."""

from punchboard.checks.findings import Findings
from punchboard.core.diagnostics import Problem, error
from punchboard.families.maze.engine.validity import Flaw, flaws
from punchboard.families.maze.grid import Cell
from punchboard.families.maze.maze_text import HOLE, line_of
from punchboard.families.maze.spec import MazeSpec
from punchboard.model.game import Game

_OR_NEW = "or get fair mazes with: punchboard new DIR --from GAME --maze-seed N"


def check_mazes(game: Game[MazeSpec]) -> Findings:
    for flaw in flaws(game.spec):
        yield _diagnostic(game, flaw)


def _cell(cell: Cell) -> str:
    return f"[{cell[0]}, {cell[1]}]"


def _diagnostic(game: Game[MazeSpec], flaw: Flaw) -> Problem:
    spec, balance = game.spec, game.spec.rules.balance
    name, side = list(spec.board.sides.items())[flaw.side]
    keys, maze = ("board", "sides", name), f"the {name} maze"
    at = game.places.of(*keys, "maze", *(line_of(cell) for cell in flaw.cells[-1:]))
    cells, names = [_cell(cell) for cell in flaw.cells], {friend.letter: key for key, friend in spec.friends.items()}
    friends = [f"{names[letter]} ({letter})" if letter in names else f"“{letter}”" for letter in flaw.letters]
    match flaw.kind:
        case "sizes-differ":
            sizes = " and ".join(f"{grid.columns} by {grid.rows}" for grid in spec.mazes)
            message = f"the two sides cannot lie back to back: their mazes are {sizes} cells"
            return error("sides-misaligned", message, at, "give both as many columns and rows")
        case "hole-missing":
            at = game.places.of(*keys, "holes", side.holes.index(flaw.cells[0]))
            hint = f"write {HOLE} in that cell, or correct `holes`; columns and rows count from 0"
            return error("hole-missing", f"{maze} has no hole at {cells[0]}, which `holes` lists", at, hint)
        case "hole-undeclared":
            message = f"{maze} has a hole at {cells[0]}, which `holes` does not list"
            return error("hole-undeclared", message, at, f"take the {HOLE} out, or add {cells[0]} to `holes`")
        case "too-few-holes":
            message = f"{spec.rules.players[1]} players need a hole each to start on, and {maze} has {flaw.value:g}"
            return error("too-few-holes", message, at, "add holes, or allow fewer players")
        case "friend-missing":
            message = f"{friends[0]} is on the tiles, but not in {maze}"
            return error("friend-missing", message, at, f"write {flaw.letters[0]} in a free cell")
        case "friend-twice":
            return error("friend-twice", f"{friends[0]} is in {maze} at {' and '.join(cells)}", at, "keep only one")
        case "unknown-letter":
            message = f"{friends[0]} at {cells[-1]} in {maze} is no friend's letter"
            return error("unknown-letter", message, at, f"use one of {', '.join(names)}, or {HOLE} for a hole")
        case "friend-behind-hole":
            message = f"{friends[0]} at {cells[0]} in {maze} is right behind a hole of the other side"
            return error("friend-behind-hole", message, at, "move the friend, or a player would land on it for free")
        case "unreachable":
            listed = ", ".join(cells[:6]) + (f" and {len(cells) - 6} more" if len(cells) > 6 else "")
            return error("unreachable-cell", f"walls shut off {listed} in {maze}", at, "take away a wall there")
        case "holes-uneven":
            message = (
                f"the friends are on average {flaw.value:.2f} steps farther from the hole at {cells[1]} "
                f"than from the one at {cells[0]}, and `balance` allows {balance.holes:g}"
            )
            return error("unfair-holes", message, at, f"move a wall or a friend, {_OR_NEW}")
        case "friends-uneven":
            message = (
                f"{friends[1]} is on average {flaw.value:.2f} steps farther from the holes "
                f"than {friends[0]}, and `balance` allows {balance.friends:g}"
            )
            return error("unfair-friends", message, at, f"move a wall or a friend, {_OR_NEW}")
        case "walls-idle":
            message = f"walls lengthen {flaw.value:.0%} of the ways in {maze}, and `balance` asks {balance.detours:.0%}"
            return error("too-few-walls", message, at, f"add walls, {_OR_NEW}")
