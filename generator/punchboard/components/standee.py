"""A figure that stands: two faces joined at their feet by a base, folded up and glued head to head."""

from dataclasses import replace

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
    name = f"silhouettes/{shape}"
    art = workshop.art.draw(name, width=size.width, height=size.height)
    for item, matrix in walk(art.items, fit(art.size, size.box)):
        if isinstance(item, Shape):
            return tuple(step for step in paths.transformed(item.outline, matrix) if step[0] != "Z")
    raise InputError(error("bad-art.silhouette", workshop.art.place_of(name)))


def standing(face: Picture, top: Outline) -> Picture:
    """How the folded figure looks from the front."""
    return Picture(face.size, (Group(face.items, clip=(*top, ("Z", ()))),))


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
