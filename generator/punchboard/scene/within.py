"""How far a point lies inside an outline."""

import math
from collections.abc import Sequence
from itertools import pairwise

from punchboard.core.geometry import Point


def clearance(point: Point, rings: Sequence[Sequence[Point]]) -> float:
    """Measures from a point to the nearest edge of a flattened outline. It is negative outside."""
    (x, y), nearest, is_inside = point, math.inf, False
    for ring in rings:
        for (ax, ay), (bx, by) in pairwise([*ring, ring[0]]):
            dx, dy = bx - ax, by - ay
            along = min(1, max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy or 1)))
            nearest = min(nearest, math.hypot(ax + along * dx - x, ay + along * dy - y))
            is_inside ^= (ay > y) != (by > y) and x < ax + (y - ay) * dx / dy
    return nearest if is_inside else -nearest
