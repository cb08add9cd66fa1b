"""What was drawn agrees with the game. These checks look at the pieces, so they hold for a game's own art too."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from itertools import chain, cycle, islice

from punchboard.art.library import ArtLibrary
from punchboard.checks.findings import Findings
from punchboard.checks.finished_art import check_differ, check_named_differ, warn_if_alike
from punchboard.checks.stamps import stamps
from punchboard.components.piece import Piece
from punchboard.components.workshop import Kit
from punchboard.core.diagnostics import error, warning
from punchboard.core.geometry import Point, mirror
from punchboard.core.wording import phrase
from punchboard.families.maze.pieces.figures import figure_id
from punchboard.families.maze.spec import MazeSpec
from punchboard.model.game import Game
from punchboard.scene.items import Group, Item, Stamp, walk

_TOLERANCE = 0.2
"""Millimetres by which a mark may miss the one behind it."""

Pieces = Mapping[str, Mapping[str, Piece]]
"""By kind, then by id."""


def check_printed(game: Game[MazeSpec], kit: Kit) -> Findings:
    pieces: dict[str, dict[str, Piece]] = {kind: {} for kind in ("board", "tile", "chip", "figure", "flat-figure")}
    for piece in kit.pieces:
        pieces.setdefault(piece.kind, {})[piece.id] = piece
    art = kit.workshop.art
    yield from _check_finished_art(game.spec, art)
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
            yield from check(game, pieces, art)


def _check_finished_art(spec: MazeSpec, art: ArtLibrary) -> Findings:
    sides = {name: f"boards/{side.scenery}" for name, side in spec.board.sides.items()}
    yield from check_named_differ(art, "board-sides", sides, "name-other-art")
    for side, name in sides.items():
        if art.is_finished(name):
            yield warning("unchecked-art.maze", art.place_of(name), side=side)
    tiles = (
        check_differ(art, "tiles", "tile-front", (f"{player}-{friend}" for friend in spec.tiles))
        for player in spec.players
    )
    yield from islice(chain(*tiles), 1)
    yield from warn_if_alike(art, "tile-backs", "tile-back", spec.players)
    for figure in (side.figure for side in spec.board.sides.values()):
        yield from check_differ(art, "figures", f"figures/{figure}", spec.players)
    chips = {(power.do, power.n): (name, f"powers/{power.picture}") for name, power in spec.rules.powers.items()}
    yield from check_named_differ(art, "chips", dict(chips.values()), "name-other-art")
    yield from check_differ(art, "die-faces", "die-face", spec.rules.die)


def _is_finished(items: Iterable[Item], art: ArtLibrary) -> bool:
    """Tells whether a side is finished art, in which nothing can be looked for."""
    return any(
        art.is_finished(item.name)
        if isinstance(item, Stamp)
        else isinstance(item, Group) and _is_finished(item.items, art)
        for item in items
    )


def _shown(items: Iterable[Item], group: str) -> set[str]:
    """Gives the names of the art from a group, such as "pictures", that is drawn among the items."""
    return {stamp.name.partition("/")[2] for stamp in stamps(items, f"{group}/")}


def _tiles_of(pieces: Pieces, player: str) -> list[Piece]:
    return [tile for name, tile in pieces["tile"].items() if name.rpartition("-")[0] == player]


def _check_counts(game: Game[MazeSpec], pieces: Pieces, art: ArtLibrary) -> Findings:
    spec = game.spec
    for kind, key, count in (
        ("tile", "tiles_per_colour", spec.components.tiles_per_colour * len(spec.players)),
        ("chip", "chips_per_power", len(spec.chips)),
        ("figure", "figures", spec.components.figures),
    ):
        if len(pieces[kind]) != count:
            place, found = game.places.of("components", key), len(pieces[kind])
            yield error("piece-count.maze", place, pieces=phrase(f"pieces.{kind}"), expected=count, found=found)


def _check_tiles(game: Game[MazeSpec], pieces: Pieces, art: ArtLibrary) -> Findings:
    spec = game.spec
    wanted = Counter(spec.friends[name].picture for name in spec.tiles)
    for player in spec.players:
        faces = (
            {spec.friends[name].picture}
            if _is_finished(tile.front, art)
            else _shown(tile.front, "pictures") & set(wanted)
            for name, tile in zip(cycle(spec.tiles), _tiles_of(pieces, player))
        )
        drawn = Counter(picture for face in faces for picture in face)
        if odd := [picture for picture in wanted if drawn[picture] != wanted[picture]]:
            place, picture = game.places.of("players", player), odd[0]
            yield error(
                "tiles-differ", place, player=player, picture=picture, expected=wanted[picture], found=drawn[picture]
            )


def _check_friends(game: Game[MazeSpec], pieces: Pieces, art: ArtLibrary) -> Findings:
    board = pieces["board"]["board"]
    for side, items in zip(game.spec.board.sides, (board.front, board.items("back")), strict=True):
        if _is_finished(items, art):
            continue
        shown = _shown(items, "pictures")
        for name in (name for name, friend in game.spec.friends.items() if friend.picture not in shown):
            yield error("friend-not-shown", game.places.of("board", "sides", side, "scenery"), friend=name, side=side)


def _marks(items: Iterable[Item]) -> dict[Stamp, Point]:
    """Finds the middle of each cell's mark. Marks that show the same are one drawing."""
    marks = ((item, matrix) for item, matrix in walk(items) if isinstance(item, Stamp) and item.name == "cell-mark")
    return {mark: matrix.point(*mark.bounds.centre) for mark, matrix in marks}


def _check_register(game: Game[MazeSpec], pieces: Pieces, art: ArtLibrary) -> Findings:
    board, cells = pieces["board"]["board"], len(game.spec.mazes[0].cells)
    front, back, turned = _marks(board.front), _marks(board.items("back")), mirror(board.size.width)
    met = sum(mark in back and math.dist(turned.point(*at), back[mark]) <= _TOLERANCE for mark, at in front.items())
    if met < cells and not _is_finished((*board.front, *board.items("back")), art):
        place = game.places.of("board", "sides", list(game.spec.board.sides)[1], "scenery")
        yield error("marks-misaligned", place, misaligned=cells - met, cells=cells)


def _face_down(piece: Piece) -> Hashable:
    """Gives all that can be seen of a piece that lies face down."""
    parts = (
        (item.clip if isinstance(item, Group) else item, matrix)
        for item, matrix in walk(piece.items("back"))
        if not isinstance(item, Stamp)
    )
    return piece.cut("back"), tuple(parts)


def _check_backs(game: Game[MazeSpec], pieces: Pieces, art: ArtLibrary) -> Findings:
    at = game.places.of
    heaps = [
        (phrase("tiles-of", player=name), _tiles_of(pieces, name), at("players", name)) for name in game.spec.players
    ]
    heaps.append((phrase("pieces.chip"), list(pieces["chip"].values()), at("rules", "powers")))
    for among, heap, place in heaps:
        distinct = list({(id(piece.back), piece.cut()): piece for piece in heap}.values())
        if odd := next(
            (piece for piece in distinct if piece.back is None or _face_down(piece) != _face_down(heap[0])), None
        ):
            subject = phrase("piece", type=odd.kind, id=odd.id)
            yield error("telling-back", place, subject=subject, id=odd.id, among=among)


def _check_badges(game: Game[MazeSpec], pieces: Pieces, art: ArtLibrary) -> Findings:
    for name, player in game.spec.players.items():
        ids = [figure_id(name, side) for side in game.spec.board.sides]
        faces = [(kind, pieces[kind][i].front) for kind in ("figure", "flat-figure") for i in ids if i in pieces[kind]]
        faces += [("tile", side) for tile in _tiles_of(pieces, name) for side in (tile.front, tile.items("back"))]
        place = game.places.of("players", name, "shape")
        drawn = ((kind, items) for kind, items in faces if not _is_finished(items, art))
        for kind in dict.fromkeys(kind for kind, items in drawn if player.shape not in _shown(items, "badges")):
            yield error("badge-not-shown", place, player=name, pieces=phrase(f"pieces.{kind}"), shape=player.shape)
