"""Sets the game up: decks and figures on their places on the board, and bags, dice and all else in rows before it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from punchboard.components.piece import Component, Piece
from punchboard.components.sorts import Board, Card, Die, Handout, Page, Sort, Standee, Tile, Token
from punchboard.components.workshop import Kit
from punchboard.core.geometry import Box, Point, Size
from punchboard.render.images.shots import check_count
from punchboard.scene.colour import colour
from punchboard.scene.items import Item
from punchboard.targets.tts.assets import Asset, Assets
from punchboard.targets.tts.decks import deck, piles
from punchboard.targets.tts.flat import flat, stem
from punchboard.targets.tts.objects import SHUFFLED_ONCE, State, TableObject, custom_image, state

RULES = Asset("rules")
_GAP = 12.0
_LEAST_WIDTH = 640.0
_BOOK = Size(110, 150)
_BOARD_HEIGHT = 1.0  # the table's surface, in its own units; other things drop from above
_NOTE = Size(130, 90)
_RANDOM_ORDER = 2
_BAG, _DIE, _STAND = Size(75, 75), Size(35, 35), Size(30, 30)
_DIE_CELL = 30.0
# For the faces 1 to 6 of a custom die: the column and row in its image, and the turn about x and z that shows it.
_DIE_CELLS = ((0, 2), (0, 1), (1, 2), (1, 1), (2, 1), (2, 2))
_DIE_TURNS = ((-90, 0), (0, 0), (0, -90), (0, 90), (0, -180), (90, 0))


def set_up(kit: Kit, assets: Assets) -> list[State]:
    pieces = [(c, piece) for c in kit.components for piece in c.pieces if isinstance(piece.sort, Board)]
    laid = [side for component, piece in pieces for side in _boards(assets, component, piece)]
    board = pieces[0][1] if pieces else None
    others = [thing for component in kit.components for thing in _objects(component, assets, board)]
    others += [_note(kit)] if kit.bought else []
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
            yield _die(assets, title if component.entry else "", piece, piece.sort)
    if tokens := of(Token, Tile) if component.entry else of(Token):
        check_count(len(tokens))
        yield _bag(assets, title, tokens)
    if cards := of(Card, Handout) if component.entry else of(Card, Tile):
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


def _boards(assets: Assets, component: Component, piece: Piece) -> list[TableObject]:
    """Makes a board.

    A rule family's two-sided board lies there twice, once with each side up, so that no figure need be lifted.
    """
    ways = (False, True) if piece.back is not None and not component.entry else (False,)
    tiles = (flat(assets, component.title.text, piece, is_turned_over) for is_turned_over in ways)
    return [TableObject(tile | {"Locked": True, "Tooltip": False}, piece.size) for tile in tiles]


def _note(kit: Kit) -> TableObject:
    """Lists the bought parts, for which the table has objects of its own."""
    heading, listed = kit.workshop.say("own.also-needed").text, "\n".join(words.text for words in kit.bought)
    return TableObject(state("Notecard", heading, Description=listed), _NOTE)


def _bag(assets: Assets, title: str, pieces: Sequence[Piece]) -> TableObject:
    """Makes a bag of tokens that are drawn blind."""
    tokens = [flat(assets, title, piece) for piece in pieces]
    order: State = {"Bag": {"Order": _RANDOM_ORDER}, "LuaScript": SHUFFLED_ONCE, "ContainedObjects": tokens}
    return TableObject(state("Bag", title, 0.8, tint=colour("#b5402f"), **order), _BAG)


def _figure(assets: Assets, piece: Piece, standee: Standee) -> TableObject:
    """Stands the face of a standee on a base of its colour."""
    window = piece.anchors["face"]
    sides = [side.items for side in standee.sides] or [piece.picture().items]
    front = assets.image(stem(piece), sides[0], window, [piece], see_through=True)
    back = assets.image(f"{stem(piece)}-back", sides[-1], window, see_through=True)
    stand = state("Figurine_Custom", piece.name, assets.figures.figure_scale, tint=standee.colour, GMNotes=piece.id)
    return TableObject(stand | {"CustomImage": custom_image(front, back)}, _STAND)


def _die(assets: Assets, title: str, piece: Piece, sort: Die) -> TableObject:
    faces, window = sorted(sort.faces, key=lambda face: face[0]), Box(0, 0, 3 * _DIE_CELL, 3 * _DIE_CELL)
    items: list[Item] = []
    values = []
    for (pips, art), (column, row), (x, z) in zip(faces, _DIE_CELLS, _DIE_TURNS, strict=True):
        cell = Box(column * _DIE_CELL, row * _DIE_CELL, _DIE_CELL, _DIE_CELL)
        items.append(art.fitted(cell))
        values.append({"Value": pips, "Rotation": {"x": x, "y": 0, "z": z}})
    image = custom_image(assets.image("die", items, window, [piece], grid=(3, 3)), CustomDice={"Type": 1})
    return TableObject(state("Custom_Dice", title, CustomImage=image, RotationValues=values), _DIE)
