"""Sets the game up: decks and figures on their places on the board, and bags, dice and all else in rows before it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from punchboard.components.piece import Component, Piece, Side
from punchboard.components.sorts import Board, Card, Die, Page, Sort, Standee, Tile, Token
from punchboard.components.workshop import Kit
from punchboard.core.geometry import Box, Point, Size
from punchboard.render.images.shots import check_count
from punchboard.scene.colour import colour
from punchboard.scene.items import Item
from punchboard.targets.tts.assets import Asset, Assets
from punchboard.targets.tts.decks import deck, piles
from punchboard.targets.tts.objects import SHUFFLED_ONCE, State, TableObject, custom_image, state

RULES = Asset("rules")
_GAP = 12.0
_LEAST_WIDTH = 640.0
_BOOK = Size(110, 150)
_BOARD_HEIGHT = 1.0  # the table's surface, in its own units; other things drop from above
_BOX, _CIRCLE = 0, 2
_RANDOM_ORDER = 2
_BAG, _DIE, _STAND = Size(75, 75), Size(35, 35), Size(30, 30)
_DIE_CELL = 30.0
# For the faces 1 to 6 of a custom die: the column and row in its image, and the turn about x and z that shows it.
_DIE_CELLS = ((0, 2), (0, 1), (1, 2), (1, 1), (2, 1), (2, 2))
_DIE_TURNS = ((-90, 0), (0, 0), (0, -90), (0, 90), (0, -180), (90, 0))


def set_up(kit: Kit, assets: Assets) -> list[State]:
    pieces = [(c, piece) for c in kit.components for piece in c.pieces if isinstance(piece.sort, Board)]
    laid = [side for component, piece in pieces for side in _boards(assets, component.title.text, piece)]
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
            yield placed(_figure(assets, piece, piece.sort), piece)
        elif isinstance(piece.sort, Die):
            yield _die(assets, piece, piece.sort)
    if tokens := of(Token):
        yield _bag(assets, title, tokens)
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


def _boards(assets: Assets, title: str, piece: Piece) -> list[TableObject]:
    """Makes the board.

    A two-sided board lies there twice, once with each side up, so that no figure need be lifted to turn it.
    """
    sides = _sides(assets, piece)
    ways = [sides, sides[::-1]] if len(sides) == 2 else [sides]
    return [
        TableObject(_tile(assets, title, piece, way) | {"Locked": True, "Tooltip": False}, piece.size) for way in ways
    ]


def _bag(assets: Assets, title: str, pieces: Sequence[Piece]) -> TableObject:
    """Makes a bag of tokens that are drawn blind."""
    tokens = [_tile(assets, title, piece, _sides(assets, piece)) for piece in pieces]
    order: State = {"Bag": {"Order": _RANDOM_ORDER}, "LuaScript": SHUFFLED_ONCE, "ContainedObjects": tokens}
    return TableObject(state("Bag", title, 0.8, tint=colour("#b5402f"), **order), _BAG)


def _stem(piece: Piece) -> str:
    return piece.id if piece.id.startswith(piece.kind) else f"{piece.kind}-{piece.id}"


def _sides(assets: Assets, piece: Piece) -> list[Asset]:
    sides: tuple[Side, ...] = ("front",) if piece.back is None else ("front", "back")
    return [assets.image(f"{_stem(piece)}-{side}", piece.items(side), piece.size.box, [piece], side) for side in sides]


def _tile(assets: Assets, title: str, piece: Piece, sides: Sequence[Asset]) -> State:
    shape = {"Type": _CIRCLE if piece.outline else _BOX, "Thickness": 0.1, "Stackable": False, "Stretch": True}
    scale = piece.size.height * assets.figures.units_per_mm / assets.figures.tile_height
    return state("Custom_Tile", title, scale, GMNotes=piece.id, CustomImage=custom_image(*sides, CustomTile=shape))


def _figure(assets: Assets, piece: Piece, standee: Standee) -> TableObject:
    """Stands the face of a standee on a base of its colour."""
    image = assets.image(_stem(piece), piece.picture().items, piece.anchors["face"], [piece], see_through=True)
    stand = state("Figurine_Custom", "", assets.figures.figure_scale, tint=standee.colour, GMNotes=piece.id)
    return TableObject(stand | {"CustomImage": custom_image(image, image)}, _STAND)


def _die(assets: Assets, piece: Piece, sort: Die) -> TableObject:
    faces, window = sorted(sort.faces, key=lambda face: face[0]), Box(0, 0, 3 * _DIE_CELL, 3 * _DIE_CELL)
    items: list[Item] = []
    values = []
    for (pips, art), (column, row), (x, z) in zip(faces, _DIE_CELLS, _DIE_TURNS, strict=True):
        cell = Box(column * _DIE_CELL, row * _DIE_CELL, _DIE_CELL, _DIE_CELL)
        items.append(art.fitted(cell))
        values.append({"Value": pips, "Rotation": {"x": x, "y": 0, "z": z}})
    image = custom_image(assets.image("die", items, window, [piece], grid=(3, 3)), CustomDice={"Type": 1})
    return TableObject(state("Custom_Dice", "", CustomImage=image, RotationValues=values), _DIE)
