"""What was drawn agrees with the game. These checks look at the pieces, so they hold for a game's own art too."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping

from punchboard.checks.findings import Findings
from punchboard.checks.stamps import stamps
from punchboard.components.piece import Piece
from punchboard.components.workshop import Kit
from punchboard.core.diagnostics import error
from punchboard.core.geometry import Point, mirror
from punchboard.families.maze.pieces.figures import figure_id
from punchboard.families.maze.spec import MazeSpec
from punchboard.model.game import Game
from punchboard.scene.items import Group, Item, Stamp, walk

_REGISTER = 0.2
"""Millimetres by which a mark may miss the one behind it."""

Pieces = Mapping[str, Mapping[str, Piece]]
"""By kind, then by id."""


def check_printed(game: Game[MazeSpec], kit: Kit) -> Findings:
    pieces: dict[str, dict[str, Piece]] = {kind: {} for kind in ("board", "tile", "chip", "figure", "flat-figure")}
    for piece in kit.pieces:
        pieces.setdefault(piece.kind, {})[piece.id] = piece
    known = {found.code for found in kit.workshop.problems if found.severity == "error"}
    # Each check waits for the pieces that it looks at, and is silent where the cause has been reported.
    for check, needs, causes in (
        (_check_counts, ("tile", "chip", "figure"), {"piece-count"}),
        (_check_tiles, ("tile",), {"pieces-alike"}),
        (_check_friends, ("board",), {"friend-missing", "pieces-alike"}),
        (_check_register, ("board",), {"sides-misaligned"}),
        (_check_backs, (), set()),
        (_check_badges, (), set()),
    ):
        if all(pieces[kind] for kind in needs) and not known & causes:
            yield from check(game, pieces)


def _shown(items: Iterable[Item], group: str) -> set[str]:
    """The names of the art from a group, such as "pictures", that is drawn among the items."""
    return {stamp.name.partition("/")[2] for stamp in stamps(items, f"{group}/")}


def _tiles_of(pieces: Pieces, player: str) -> list[Piece]:
    return [tile for name, tile in pieces["tile"].items() if name.rpartition("-")[0] == player]


def _check_counts(game: Game[MazeSpec], pieces: Pieces) -> Findings:
    spec = game.spec
    for kind, key, count in (
        ("tile", "tiles_per_colour", spec.components.tiles_per_colour * len(spec.players)),
        ("chip", "chips_per_power", len(spec.chips)),
        ("figure", "figures", spec.components.figures),
    ):
        if len(pieces[kind]) != count:
            message = f"the game must have {count} {kind}s, each with an id of its own, and has {len(pieces[kind])}"
            yield error("piece-count", message, game.places.of("components", key), "rename a player or a side")


def _check_tiles(game: Game[MazeSpec], pieces: Pieces) -> Findings:
    spec = game.spec
    wanted = Counter(spec.friends[name].picture for name in spec.tiles)
    for player in spec.players:
        faces = (_shown(tile.front, "pictures") & set(wanted) for tile in _tiles_of(pieces, player))
        drawn = Counter(picture for face in faces for picture in face)
        if odd := [picture for picture in wanted if drawn[picture] != wanted[picture]]:
            message = f"{drawn[odd[0]]} of the {player} tiles show the {odd[0]}; each colour needs {wanted[odd[0]]}"
            hint = 'in the art for tile-front, draw the friend with place("pictures/" ~ picture, x, y, size)'
            yield error("tiles-differ", message, game.places.of("players", player), hint)


def _check_friends(game: Game[MazeSpec], pieces: Pieces) -> Findings:
    board = pieces["board"]["board"]
    for side, items in zip(game.spec.board.sides, (board.front, board.items("back")), strict=True):
        shown = _shown(items, "pictures")
        for name in (name for name, friend in game.spec.friends.items() if friend.picture not in shown):
            message = f"{name} is on the tiles, but the art for the {side} side does not show it"
            hint = 'draw each of `friends` with place("pictures/" ~ friend.picture, x, y, size)'
            yield error("friend-not-shown", message, game.places.of("board", "sides", side, "scenery"), hint)


def _marks(items: Iterable[Item]) -> dict[Stamp, Point]:
    """Finds the middle of each cell's mark. Marks that show the same are one drawing."""
    marks = ((item, matrix) for item, matrix in walk(items) if isinstance(item, Stamp) and item.name == "cell-mark")
    return {mark: matrix.point(*mark.bounds.centre) for mark, matrix in marks}


def _check_register(game: Game[MazeSpec], pieces: Pieces) -> Findings:
    board, cells = pieces["board"]["board"], len(game.spec.mazes[0].cells)
    front, back, turned = _marks(board.front), _marks(board.items("back")), mirror(board.size.width)
    met = sum(mark in back and math.dist(turned.point(*at), back[mark]) <= _REGISTER for mark, at in front.items())
    if met < cells:
        message = f"with the sides back to back, {cells - met} of {cells} cells do not meet the cell with their mark"
        hint = "in the board's art, keep the grid at `origin`, and draw each of `marks` right behind its twin"
        place = game.places.of("board", "sides", list(game.spec.board.sides)[1], "scenery")
        yield error("marks-misaligned", message, place, hint)


def _look(piece: Piece) -> Hashable:
    """All that can be seen of a piece that lies face down."""
    parts = (
        (item.clip if isinstance(item, Group) else item, matrix)
        for item, matrix in walk(piece.items("back"))
        if not isinstance(item, Stamp)
    )
    return piece.cut("back"), tuple(parts)


def _check_backs(game: Game[MazeSpec], pieces: Pieces) -> Findings:
    at = game.places.of
    heaps = [(f"{name} tiles", _tiles_of(pieces, name), at("players", name)) for name in game.spec.players]
    for what, heap, place in (*heaps, ("chips", list(pieces["chip"].values()), at("rules", "powers"))):
        distinct = list({(id(piece.back), piece.cut()): piece for piece in heap}.values())
        if odd := next((piece for piece in distinct if piece.back is None or _look(piece) != _look(heap[0])), None):
            message = f"the back or the shape of {odd.id} gives it away among the {what}"
            yield error("telling-back", message, place, "give them all one back and one outline")


def _check_badges(game: Game[MazeSpec], pieces: Pieces) -> Findings:
    for name, player in game.spec.players.items():
        ids = [figure_id(name, side) for side in game.spec.board.sides]
        faces = [
            (f"{kind}s", pieces[kind][i].front) for kind in ("figure", "flat-figure") for i in ids if i in pieces[kind]
        ]
        faces += [("tiles", side) for tile in _tiles_of(pieces, name) for side in (tile.front, tile.items("back"))]
        for what in dict.fromkeys(what for what, items in faces if player.shape not in _shown(items, "badges")):
            message = f"only colour tells whose the {name} {what} are: their art does not show the {player.shape}"
            hint = 'draw it with place("badges/" ~ badge, x, y, size)'
            yield error("badge-not-shown", message, game.places.of("players", name, "shape"), hint)
