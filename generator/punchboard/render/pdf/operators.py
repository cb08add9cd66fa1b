"""Paths, lines and transforms as PDF operators, with as many decimals as their art needs."""

from functools import lru_cache

from punchboard.core.geometry import PT, Matrix
from punchboard.scene.items import Stroke
from punchboard.scene.paths import Outline

_CAPS = {"round": 1, "square": 2}
_JOINS = {"round": 1, "bevel": 2}
_USUAL_MITER_LIMIT = 10


class Operators:
    def __init__(self, decimals: int) -> None:
        number = f"%.{decimals}f "
        self._decimals = decimals
        self._segments = {"M": number * 2 + "m", "L": number * 2 + "l", "C": number * 6 + "c", "Z": "h"}
        self.matrix = lru_cache(maxsize=512)(self._matrix)  # sheet after sheet has its pieces in the same places
        self.clip = lru_cache(maxsize=512)(self._clip)
        self.line_start = f"BT {PT:.6f} 0 0 -{PT:.6f} %.{decimals + 1}f %.{decimals + 1}f Tm"
        """Takes x and y. Text is set in points and turned upright again, as the page is in millimetres, y downwards."""

    def path(self, outline: Outline) -> str:
        segments = self._segments
        return " ".join([segments[op] % values for op, values in outline])

    def length(self, value: float) -> str:
        return f"{value:.{self._decimals + 1}f}"

    def line(self, stroke: Stroke) -> str:
        """Sets all that a stroke has but its colour and its miter limit."""
        dash = " ".join(f"{length:.{self._decimals}f}" for length in stroke.dash)
        offset = self.length(stroke.dash_offset) if stroke.dash_offset else "0"
        ends = f"{_CAPS.get(stroke.cap, 0)} J {_JOINS.get(stroke.join, 0)} j"
        return f"{self.length(stroke.width)} w {ends}[{dash}]{offset} d"

    def miter(self, stroke: Stroke | None) -> str:
        """Sets a stroke's miter limit, if that matters and is not the one that a page starts with."""
        is_own = stroke and stroke.join == "miter" and stroke.miter_limit != _USUAL_MITER_LIMIT
        return f"{stroke.miter_limit:.3f} M " if stroke and is_own else ""

    def _clip(self, outline: Outline) -> str:
        zero = f"{0:.{self._decimals}f} "
        return self.path(outline).replace(f"-{zero}", zero)  # for the same reason as below

    def _matrix(self, matrix: Matrix) -> str:
        # Adding 0 makes -0.0 plain, or the text would depend on which of the two was cached first.
        turn = " ".join(f"{value + 0:.{self._decimals + 4}f}" for value in matrix[:4])
        return f"{turn} {self.length(matrix.e + 0)} {self.length(matrix.f + 0)}"


ROUNDED, PRECISE = Operators(2), Operators(5)
