"""Sets the game up: decks and figures on their places on the board, and all else in rows in front of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from punchboard.components.piece import Component, Piece
from punchboard.components.sorts import Board, Card, Die, Page, Sort, Standee, Tile, Token
from punchboard.components.workshop import Kit
from punchboard.core.geometry import Box, Point, Size
from punchboard.render.images.shots import check_count
from punchboard.targets.tts.assets import Assets
from punchboard.targets.tts.decks import deck, piles
from punchboard.targets.tts.objects import Asset, State, TableObject, state
from punchboard.targets.tts.pieces import bag, boards, die, figure

RULES = Asset("rules")

_GAP = 12.0
_LEAST_WIDTH = 640.0
_BOOK = Size(110, 150)
_BOARD_HEIGHT = 1.0  # the table's surface, in its own units; other things drop from above


def set_up(kit: Kit, assets: Assets) -> list[State]:
    pieces = [(c, piece) for c in kit.components for piece in c.pieces if isinstance(piece.sort, Board)]
    laid = [side for component, piece in pieces for side in boards(assets, component.title.text, piece)]
    board = pieces[0][1] if pieces else None
    others = [thing for component in kit.components for thing in _objects(component, assets, board)]
    loose = [thing for thing in others if thing.on_board is None]
    width = max(_LEAST_WIDTH, sum(thing.size.width + _GAP for thing in laid))
    spots = list(_rows([row for row in (laid, loose) if row], width))
    corner = spots[0][1]
    placed = [(thing, box.centre) for thing, box in spots]
    placed += [(t, (corner.x + t.on_board[0], corner.y + t.on_board[1])) for t in others if t.on_board]
    middle = Box.around(point for _, box in spots for point in box.corners).centre
    return [_at(thing.state, point, middle, assets.figures.units_per_mm) for thing, point in placed]


def _objects(component: Component, assets: Assets, board: Piece | None) -> Iterator[TableObject]:
    """Makes the objects of one component. Boards are made apart, and crafts have no use on a virtual table."""
    title, free_anchors = component.title.text, dict(board.anchors) if board else {}

    def of(*sorts: type[Sort]) -> list[Piece]:
        return [piece for piece in component.pieces if isinstance(piece.sort, sorts)]

    def placed(thing: TableObject, piece: Piece) -> TableObject:
        anchor = free_anchors.pop(piece.starts_at or "", None)
        return replace(thing, on_board=anchor.centre) if anchor else thing

    if of(Page):
        book = {"PDFUrl": RULES, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
        yield TableObject(state("Custom_PDF", title, CustomPDF=book), _BOOK)
    for piece in component.pieces:
        if isinstance(piece.sort, Standee):
            yield placed(figure(assets, piece, piece.sort), piece)
        elif isinstance(piece.sort, Die):
            yield die(assets, piece, piece.sort)
    if tokens := of(Token):
        yield bag(assets, title, tokens)
    if cards := of(Card, Tile):
        check_count(len(cards))
        yield from (placed(deck(assets, component.name, title, pile), pile[0]) for pile in piles(cards))


def _rows(groups: Sequence[Sequence[TableObject]], width: float) -> Iterator[tuple[TableObject, Box]]:
    """Places the objects in rows, centred on x = 0. Each group starts a row."""
    rows: list[list[TableObject]] = []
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
    """Moves an object to a point. The table's z runs away from the first player."""
    place = {"posX": round((point[0] - middle[0]) * units, 3), "posZ": round((middle[1] - point[1]) * units, 3)}
    return thing | {"Transform": thing["Transform"] | place | ({"posY": _BOARD_HEIGHT} if thing["Locked"] else {})}
