"""Own pieces that are folded up: a standee and a die."""

from collections.abc import Sequence
from dataclasses import replace

from punchboard.art.bleed import without_text
from punchboard.components.die import die_net, on_faces
from punchboard.components.piece import Piece
from punchboard.components.sorts import Standee
from punchboard.components.standee import standee
from punchboard.components.workshop import Workshop
from punchboard.core.geometry import IDENTITY
from punchboard.scene import paths
from punchboard.scene.colour import WHITE, Colour
from punchboard.scene.items import Group, Picture, Role, Shape
from punchboard.scene.paths import Outline

_BASE = 0.7  # of the figure's width
_GROUND = Colour(150, 140, 128)


def standee_of(workshop: Workshop, flat: Piece) -> Piece:
    """Makes a figure that stands of a flat piece. Without a back, its front shows on both sides."""
    face, base = Picture(flat.size, flat.front), round(min(max(_BASE * flat.size.width, 10), 40))
    back = None if flat.back is None else replace(face, items=flat.back)
    net = standee(workshop, flat.kind, flat.id, face, _over_the_top(flat), base, _GROUND, back)
    sides = flat.on_white(), flat.on_white("front" if back is None else "back")
    return replace(net, sort=Standee(_GROUND, sides), name=flat.name)


def _over_the_top(flat: Piece) -> Outline:
    """Opens an outline at its foot: it goes straight up from both bottom corners, to where it is widest."""
    width, height = flat.size
    ring = max(paths.flattened(flat.cut(), 12), key=len)
    area = sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in zip(ring, [*ring[1:], ring[0]], strict=True))
    ring = ring if area > 0 else ring[::-1]  # clockwise
    start = ring.index(min(ring, key=lambda point: (round(point[0], 2), -point[1])))
    ring = ring[start:] + ring[:start]
    end = ring.index(max(ring, key=lambda point: (round(point[0], 2), point[1])))
    return paths.polyline(list(dict.fromkeys([(0, height), *ring[: end + 1], (width, height)])))


def die_of(workshop: Workshop, kind: str, piece_id: str, faces: Sequence[Picture]) -> Piece:
    """Makes a die's net. The bleed of each face lies under its neighbours, and shows on the tabs."""
    box, bleed = faces[0].size.box, workshop.style.bleed
    paper = Shape(paths.rectangle(box), WHITE, role=Role.BACKDROP)
    cut = [replace(face, items=(Group((paper, *face.items), clip=paths.rectangle(box)),)) for face in faces]
    edges = (without_text(face.items, IDENTITY, box.grown(-1)) for face in faces)
    below = [Picture(box.size, (Group(edge, clip=paths.rectangle(box.grown(bleed))),)) for edge in edges]
    return die_net(kind, piece_id, box.width, list(enumerate(cut, 1)), on_faces(below, box.width))
