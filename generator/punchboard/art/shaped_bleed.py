"""Bleed for art that was drawn only up to the outline of a piece that is no rectangle."""

import math
from collections.abc import Iterator

from punchboard.art.bleed import MIRRORED, without_text
from punchboard.core.geometry import IDENTITY, Box, Size, scale, translate
from punchboard.scene import paths
from punchboard.scene.items import Group, Item, Picture, Stamp
from punchboard.scene.paths import Outline
from punchboard.scene.within import clearance

_STEP = 0.75  # mm between two copies
_SAMPLES = 40  # along a side
_NEAR = 0.6  # mm: a drawing is looked at this far inside the cut


def ends_at(art: Item, size: Size, outline: Outline, reach: float) -> bool:
    """Tells whether art is painted up to the cut, and is missing from a part of its own page beyond it."""
    from punchboard.render.pixels import render_clear

    alpha = render_clear(Picture(size, (art,)), 4 * _SAMPLES).getchannel("A").resize((_SAMPLES, _SAMPLES), 0).tobytes()
    rings, inside, outside = paths.flattened(outline, 6), list[int](), list[int]()
    for index, cover in enumerate(alpha):
        point = ((index % _SAMPLES + 0.5) * size.width / _SAMPLES, (index // _SAMPLES + 0.5) * size.height / _SAMPLES)
        if _NEAR < abs(depth := clearance(point, rings)) < max(reach, max(size) / _SAMPLES):
            (inside if depth > 0 else outside).append(cover)
    return any(cover > 230 for cover in inside) and any(cover < 25 for cover in outside)


def smeared(art: Group, size: Size, outline: Outline, reach: float) -> Iterator[Item]:
    """Yields ever smaller copies of the art, which together draw the colours at the cut outwards."""
    rings = paths.flattened(outline, 6)
    points = [point for ring in rings for point in ring]
    mean = sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)
    centre = max(size.box.centre, mean, key=lambda point: clearance(point, rings))
    radius = max(clearance(centre, rings), min(size) / 4)
    edge = Group(without_text(art.items, IDENTITY, Box(0, 0, 0, 0)), clip=outline)
    stamp, steps = Stamp((edge,), size.box, MIRRORED, precise=True), math.ceil(reach / _STEP)

    def copy(by: float) -> Group:
        return Group((stamp,), translate(*centre) @ scale(1 + by / radius) @ translate(-centre[0], -centre[1]))

    # They show only beyond the cut and just inside it, as the art may be clear further in.
    hole = paths.transformed(outline, copy(-_NEAR).transform)
    copies = tuple(copy((reach + _NEAR) * step / steps) for step in range(steps, 0, -1))
    yield Group(copies, clip=(*paths.rectangle(size.box.grown(2 * reach)), *hole), clip_even_odd=True)
