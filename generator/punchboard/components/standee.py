"""A figure that stands: two faces on a base, glued head to head, or a tent that needs no glue."""

from dataclasses import replace

from punchboard.components.miniature import edged
from punchboard.components.piece import Piece
from punchboard.components.sorts import Standee
from punchboard.components.workshop import Workshop
from punchboard.core.diagnostics import InputError, error
from punchboard.core.geometry import Box, Size, fit, rotate, translate
from punchboard.scene import paths
from punchboard.scene.colour import Colour
from punchboard.scene.items import Group, Picture, Role, Shape, walk
from punchboard.scene.paths import Outline


def silhouette(workshop: Workshop, shape: str, size: Size) -> Outline:
    """The open path of `silhouettes/<shape>`, from the bottom left corner over the top to the bottom right."""
    if workshop.style.quick:  # straight cuts only
        return paths.polyline([(0, size.height), (0, 0), (size.width, 0), (size.width, size.height)])
    name = f"silhouettes/{shape}"
    art = workshop.art.draw(name, width=size.width, height=size.height)
    for item, matrix in walk(art.items, fit(art.size, size.box)):
        if isinstance(item, Shape):
            return tuple(step for step in paths.transformed(item.outline, matrix) if step[0] != "Z")
    raise InputError(error("bad-art.silhouette", workshop.art.place_of(name)))


def standing(face: Picture, top: Outline) -> Picture:
    """How the folded figure looks from the front."""
    cut: Outline = (*top, ("Z", ()))
    return edged(Picture(face.size, (Group(face.items, clip=cut),)), cut)


def standee(
    workshop: Workshop,
    kind: str,
    piece_id: str,
    face: Picture,
    top: Outline,
    base: float,
    colour: Colour,
    back: Picture | None = None,
) -> Piece:
    """Makes the net of a figure whose face has the outline `top`, on a base in a tint of its colour."""
    width, height = face.size
    ground = colour.tinted(0.6)
    size, bleed = Size(width, 2 * height + base), workshop.style.bleed
    half_turn = rotate(180, size.box.centre)
    (_, foot), *other_top = paths.transformed(top, half_turn)
    upper = Group(face.items, clip=paths.rectangle(Box(-bleed, -bleed, width + 2 * bleed, height + bleed)))
    items = (
        Shape(paths.rectangle(Box(-bleed, height - 0.1, width + 2 * bleed, base + 0.2)), ground, role=Role.BACKDROP),
        upper,
        Group((replace(upper, items=back.items) if back else upper,), half_turn),
    )
    crease = paths.polyline([(0, height), (width, height)])
    folds = (*crease, *paths.transformed(crease, translate(0, base)))
    outline: Outline = (*top, ("L", foot), *other_top, ("Z", ()))
    return Piece(kind, piece_id, Standee(colour), size, items, None, outline, folds, anchors={"face": face.size.box})


def upright(
    workshop: Workshop, kind: str, piece_id: str, face: Picture, top: Outline, base: float, colour: Colour
) -> Piece:
    """Makes a rule family's figure: a standee or, in a quick kit, a tent."""
    if workshop.style.quick:
        return _tent(kind, piece_id, face, colour, workshop.style.bleed)
    return standee(workshop, kind, piece_id, face, top, base, colour)


def _tent(kind: str, piece_id: str, face: Picture, colour: Colour, bleed: float) -> Piece:
    """Makes a rectangle whose two faces meet head to head at its one fold."""
    width, height = face.size
    size, half = Size(width, 2 * height), paths.rectangle(Box(-bleed, 0, width + 2 * bleed, height + bleed))
    lower = Group((Group(face.items, clip=half),), translate(0, height))
    items, fold = (lower, Group((lower,), rotate(180, size.box.centre))), paths.polyline([(0, height), (width, height)])
    return Piece(
        kind, piece_id, Standee(colour), size, items, folds=fold, anchors={"face": face.size.box.moved(0, height)}
    )
