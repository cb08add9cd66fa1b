"""The open box on which the board rests in the magnet build: strips that are glued end to end into a frame."""

import math

from punchboard.components.piece import Piece
from punchboard.components.sorts import Craft
from punchboard.components.workshop import Workshop
from punchboard.core.geometry import Box, Size, rotate, translate
from punchboard.scene import paths
from punchboard.scene.items import Group, Picture, Role, Shape

HEIGHT = 36.0
_OVERHANG = 3.0  # of the board, all round
_FLAP = 9.0
_LONGEST = 230.0  # with its tab, this fits along a sheet of Letter


def stand_size(board: Size) -> Size:
    return board.box.grown(-_OVERHANG).size


def wall_art(workshop: Workshop, length: float, variant: int) -> Picture:
    return workshop.art.face(workshop.art.variant("stand-side", round(length)), Size(length, HEIGHT), variant=variant)


def stand(workshop: Workshop, board: Size) -> list[Piece]:
    """Draws the strips, in the order in which they go round the box."""
    lengths: list[float] = []
    for side in 2 * tuple(stand_size(board)):
        parts = math.ceil(side / _LONGEST)
        lengths += [side / parts] * parts
    return [_strip(workshop, length, number) for number, length in enumerate(lengths, 1)]


def _strip(workshop: Workshop, length: float, number: int) -> Piece:
    """Draws a wall with a tab at its end and a foot, lying on its side to suit an upright sheet."""
    lying, bleed = Size(length + _FLAP, HEIGHT + _FLAP), workshop.style.bleed
    corner = (length, HEIGHT)
    tab = [(length, 0), (lying.width, 4), (lying.width, HEIGHT - 4), corner]
    foot = [(length - 1, lying.height), (1, lying.height), (0, HEIGHT)]
    wall = paths.rectangle(Box.between(-bleed, -bleed, *corner))
    items = (
        Shape(paths.rectangle(lying.box.grown(bleed)), workshop.colour("stone").tinted(0.75), role=Role.BACKDROP),
        Group(wall_art(workshop, length, number).items, clip=wall),
    )
    turn = translate(lying.height, 0) @ rotate(90)
    outline = paths.transformed(paths.polygon([(0, 0), *tab, *foot]), turn)
    folds = paths.transformed((*paths.polyline([(length, 0), corner]), *paths.polyline([(0, HEIGHT), corner])), turn)
    return Piece("stand", f"stand-{number}", Craft(), lying.turned, (Group(items, turn),), outline=outline, folds=folds)
