"""Sets the game up: decks and figures on their places on the board, and all else in rows in front of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from punchboard.components.piece import Component, Form, Piece
from punchboard.components.workshop import Kit
from punchboard.core.geometry import Box, Point, Size
from punchboard.render.images.shots import check_count
from punchboard.scene import paths
from punchboard.targets.tts import things
from punchboard.targets.tts.assets import Assets
from punchboard.targets.tts.decks import deck, piles
from punchboard.targets.tts.landmarks import card_place, drawn_with, starts
from punchboard.targets.tts.objects import Asset, State, Thing, state

RULES = Asset("rules")

_STANDING = ("pawn", "figure")
_ONLY_ON_PAPER = ("label", "stand", "flat-figure")
_GAP = 12.0
_LEAST_WIDTH = 640.0
_BOOK = Size(110, 150)
_BOARD_HEIGHT = 1.0  # the table's surface, in its own units; other things drop from above


def set_up(kit: Kit, assets: Assets) -> list[State]:
    pieces = [(c, piece) for c in kit.components if c.form is Form.BOARD for piece in c.pieces]
    boards = [side for component, piece in pieces for side in things.boards(assets, component.title.text, piece)]
    board = pieces[0][1] if pieces else None
    others = [thing for component in kit.components for thing in _things(kit, component, assets, board)]
    loose = [thing for thing in others if thing.on_board is None]
    width = max(_LEAST_WIDTH, sum(thing.size.width + _GAP for thing in boards))
    spots = list(_rows([row for row in (boards, loose) if row], width))
    corner = spots[0][1]
    placed = [(thing, box.centre) for thing, box in spots]
    placed += [(t, (corner.x + t.on_board[0], corner.y + t.on_board[1])) for t in others if t.on_board]
    middle = Box.around(point for _, box in spots for point in box.corners).centre
    return [_at(thing.state, point, middle, assets.settings.units_per_mm) for thing, point in placed]


def _things(kit: Kit, component: Component, assets: Assets, board: Piece | None) -> Iterator[Thing]:
    title, first = component.title.text, component.pieces[0]
    if component.form is Form.BOARD or first.kind in _ONLY_ON_PAPER:
        return
    if component.form is Form.BOOKLET:
        book = {"PDFUrl": RULES, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
        yield Thing(state("Custom_PDF", title, CustomPDF=book), _BOOK)
    elif any(piece.folds for piece in component.pieces):
        standees = [piece for piece in component.pieces if piece.kind in _STANDING]
        first_out = [piece for piece in standees if drawn_with(piece) == drawn_with(standees[0])]
        places = dict(zip(first_out, starts(board, len(first_out)) if board else (), strict=False))
        yield from (replace(things.figure(assets, "", piece), on_board=places.get(piece)) for piece in standees)
        yield from (things.die(assets, kit.workshop.art, "", p) for p in component.pieces if p.kind == "die")
    elif component.form is Form.PUNCHED and first.outline in (None, paths.ellipse(first.size.box)):
        yield things.bag(assets, title, component.pieces)
    else:
        check_count(len(component.pieces))
        taken: set[Point | None] = set()
        for pile in piles(component):
            place = card_place(board, pile[0]) if board else None
            yield replace(deck(assets, component.name, title, pile), on_board=None if place in taken else place)
            taken.add(place)


def _rows(groups: Sequence[Sequence[Thing]], width: float) -> Iterator[tuple[Thing, Box]]:
    """Centred on x = 0. Each group starts a row."""
    rows: list[list[Thing]] = []
    for group in groups:
        rows.append([])
        for thing in group:
            if rows[-1] and sum(each.size.width + _GAP for each in (*rows[-1], thing)) > width:
                rows.append([])
            rows[-1].append(thing)
    top = 0.0
    for row in rows:
        left = -(sum(thing.size.width + _GAP for thing in row) - _GAP) / 2
        for thing in row:
            yield thing, Box(left, top, *thing.size)
            left += thing.size.width + _GAP
        top += max(thing.size.height for thing in row) + _GAP


def _at(thing: State, point: Point, middle: Point, units: float) -> State:
    """The table's z runs away from the first player."""
    place = {"posX": round((point[0] - middle[0]) * units, 3), "posZ": round((middle[1] - point[1]) * units, 3)}
    return thing | {"Transform": thing["Transform"] | place | ({"posY": _BOARD_HEIGHT} if thing["Locked"] else {})}
