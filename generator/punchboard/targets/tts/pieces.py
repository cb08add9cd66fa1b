"""Boards, tokens, figures and dice."""

from collections.abc import Sequence

from punchboard.components.piece import Piece, Side
from punchboard.components.sorts import Die, Standee
from punchboard.core.geometry import Box, Size
from punchboard.scene.colour import colour
from punchboard.scene.items import Item
from punchboard.targets.tts.assets import Assets
from punchboard.targets.tts.objects import SHUFFLED_ONCE, Asset, State, TableObject, custom_image, state

_BOX, _CIRCLE = 0, 2
_RANDOM_ORDER = 2
_BAG, _DIE, _STAND = Size(75, 75), Size(35, 35), Size(30, 30)
_DIE_CELL = 30.0
# For the faces 1 to 6 of a custom die: the column and row in its image, and the turn about x and z that shows it.
_DIE_CELLS = ((0, 2), (0, 1), (1, 2), (1, 1), (2, 1), (2, 2))
_DIE_TURNS = ((-90, 0), (0, 0), (0, -90), (0, 90), (0, -180), (90, 0))


def boards(assets: Assets, title: str, piece: Piece) -> list[TableObject]:
    """Makes the board.

    A two-sided board lies there twice, once with each side up, so that no figure need be lifted to turn it.
    """
    sides = _sides(assets, piece)
    ways = [sides, sides[::-1]] if len(sides) == 2 else [sides]
    return [
        TableObject(_tile(assets, title, piece, way) | {"Locked": True, "Tooltip": False}, piece.size) for way in ways
    ]


def bag(assets: Assets, title: str, pieces: Sequence[Piece]) -> TableObject:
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


def figure(assets: Assets, piece: Piece, standee: Standee) -> TableObject:
    """Stands the face of a standee on a base of its colour."""
    image = assets.image(_stem(piece), piece.picture().items, piece.anchors["face"], [piece], see_through=True)
    stand = state("Figurine_Custom", "", assets.figures.figure_scale, tint=standee.colour, GMNotes=piece.id)
    return TableObject(stand | {"CustomImage": custom_image(image, image)}, _STAND)


def die(assets: Assets, piece: Piece, sort: Die) -> TableObject:
    faces, window = sorted(sort.faces, key=lambda face: face[0]), Box(0, 0, 3 * _DIE_CELL, 3 * _DIE_CELL)
    items: list[Item] = []
    values = []
    for (pips, art), (column, row), (x, z) in zip(faces, _DIE_CELLS, _DIE_TURNS, strict=True):
        cell = Box(column * _DIE_CELL, row * _DIE_CELL, _DIE_CELL, _DIE_CELL)
        items.append(art.fitted(cell))
        values.append({"Value": pips, "Rotation": {"x": x, "y": 0, "z": z}})
    image = custom_image(assets.image("die", items, window, [piece], grid=(3, 3)), CustomDice={"Type": 1})
    return TableObject(state("Custom_Dice", "", CustomImage=image, RotationValues=values), _DIE)
