"""Piles of cards, and the sheets that hold their faces."""

import math
from collections.abc import Sequence

from punchboard.components.own.outlines import shape_of
from punchboard.components.own.samples import alike
from punchboard.components.piece import Piece, Side
from punchboard.components.sorts import Card, Handout, Tile
from punchboard.core.geometry import Box, Size, mirror, rotate, translate
from punchboard.scene import paths
from punchboard.scene.colour import Colour
from punchboard.scene.items import Group, Item, Shape, Stroke
from punchboard.targets.tts.assets import Assets
from punchboard.targets.tts.objects import SHUFFLED_ONCE, State, TableObject, state

_RIM = 2.0  # round a shaped piece on its card
_GROUND, _EDGE = Colour(250, 246, 238), Stroke(Colour(70, 60, 72), 0.3)
_FEWEST_CELLS = 2  # either way


def piles(pieces: Sequence[Piece]) -> list[tuple[Piece, ...]]:
    """Sorts cards into a pile for each back. Where most backs differ, as on flash cards, they say nothing of piles."""
    by_back: dict[object, list[Piece]] = {}
    for piece in pieces:
        by_back.setdefault((piece.sort, piece.back), []).append(piece)
    faces = {piece.front for piece in pieces}
    if len(by_back) > len(faces) / 2 and len({piece.sort for piece in pieces}) == 1:
        return [tuple(pieces)]
    return [tuple(pile) for pile in by_back.values()]


def deck(assets: Assets, stem: str, title: str, pile: Sequence[Piece]) -> TableObject:
    """Makes a pile of cards. It lies face down if the backs are alike, and only hide the faces."""
    figures, size = assets.figures, _card_size(pile[0])
    own_backs = any(piece.back != pile[0].back for piece in pile)
    down = not own_backs and not _is_guide(pile[0])
    scale = size.height * figures.units_per_mm / figures.card_height
    # The last cell of a sheet is what others see of a card in a hand.
    cells, most = alike(pile), math.prod(figures.largest_grid) - 1
    sheets, cards = dict[str, State](), list[State]()
    for start in range(0, len(cells), most):
        batch, key = cells[start : start + most], assets.next_sheet()
        sheet = {str(key): _sheet(assets, f"{stem}-{key}", batch, size, own_backs)}
        sheets |= sheet
        common: State = {"Hands": True, "HideWhenFaceDown": True, "SidewaysCard": False, "CustomDeck": sheet}
        cards += [
            state("Card", piece.name or title, scale, down=down, GMNotes=piece.id, CardID=100 * key + index, **common)
            for index, copies in enumerate(batch)
            for piece in copies
        ]
    if len(cards) == 1:
        return TableObject(cards[0], size)
    ids = [card["CardID"] for card in cards]
    script = "" if pile[0].sort == Handout() else SHUFFLED_ONCE
    whole = state("DeckCustom", title, scale, down=down, LuaScript=script, HideWhenFaceDown=True)
    return TableObject(
        whole | {"SidewaysCard": False, "DeckIDs": ids, "CustomDeck": sheets, "ContainedObjects": cards}, size
    )


def _is_guide(piece: Piece) -> bool:
    return isinstance(piece.sort, Handout) or (isinstance(piece.sort, Card) and piece.sort.is_guide)


def _sheet(assets: Assets, stem: str, cells: Sequence[Sequence[Piece]], size: Size, own_backs: bool) -> State:
    columns, rows = grid = _grid(len(cells) + 1, size, assets.figures.largest_grid)
    shown, first = [piece for copies in cells for piece in copies], cells[0][0]
    window = Box(0, 0, columns * size.width, rows * size.height)

    def cell(index: int, items: tuple[Item, ...]) -> Item:
        row, column = divmod(index, columns)
        return Group(items, translate(column * size.width, row * size.height), paths.rectangle(size.box))

    def sheet(side: Side) -> list[Item]:
        return [cell(index, _face(copies[0], side)) for index, copies in enumerate(cells)]

    hidden = cell(columns * rows - 1, (_blank(size),) if own_backs else _face(first, "back"))
    faces = assets.image(f"{stem}-faces", [*sheet("front"), hidden], window, shown, grid=grid)
    if own_backs:
        back = assets.image(f"{stem}-backs", sheet("back"), window, shown, "back", grid=grid)
    else:
        back = assets.image(f"{stem}-back", _face(first, "back"), size.box, shown, "back")
    layout = {"NumWidth": columns, "NumHeight": rows, "BackIsHidden": not own_backs, "UniqueBack": own_backs}
    return {"FaceURL": faces, "BackURL": back, **layout, "Type": 0}


def _grid(cells: int, size: Size, largest: tuple[int, int]) -> tuple[int, int]:
    """Chooses the grid whose longer side is shortest, which leaves each card the most pixels."""
    grids = ((n, max(_FEWEST_CELLS, math.ceil(cells / n))) for n in range(_FEWEST_CELLS, largest[0] + 1))
    allowed = (grid for grid in grids if grid[1] <= largest[1])
    return min(allowed, key=lambda grid: max(grid[0] * size.width, grid[1] * size.height))


def _card_size(piece: Piece) -> Size:
    return piece.size.box.grown(_RIM).size if shape_of(piece) != "rectangle" else piece.size


def _blank(size: Size) -> Shape:
    return Shape(paths.rectangle(size.box), _GROUND)


def _face(piece: Piece, side: Side) -> tuple[Item, ...]:
    """Draws one side of a card.

    No object of the table has both an outline and a back of its own, so a shaped piece is shown on a card.
    """
    if shape_of(piece) == "rectangle":
        return piece.items(side)
    matrix = translate(_RIM, _RIM)
    if side == "back" and piece.sort == Tile() and not _symmetric(piece):
        matrix @= rotate(180, piece.size.box.centre)  # such a piece is made to be turned over top to bottom
    shown = Group((*piece.picture(side).items, Shape(piece.cut(side), stroke=_EDGE)), matrix)
    return _blank(_card_size(piece)), shown


def _symmetric(piece: Piece) -> bool:
    points = [point for ring in paths.flattened(piece.cut(), 4) for point in ring]
    mirrored = (mirror(piece.size.width).point(*point) for point in points)
    return all(any(math.dist(image, point) < 0.05 for point in points) for image in mirrored)
