"""Redraws single shapes in black on white. The lengths that it judges by are millimetres as printed."""

import math
from collections.abc import Sequence
from dataclasses import replace

from punchboard.art.ink.measures import extent, is_ink, tube_cores
from punchboard.core.geometry import Box
from punchboard.scene.colour import BLACK, WHITE
from punchboard.scene.items import Item, Role, Shape, Stroke

_THINNEST = 0.13
_THICKEST = {Role.BACKDROP: 0.3, Role.DECOR: 0.3, Role.TEXT_AID: 0.15}
"""Figures and marks get bolder outlines than these, so that they stand out."""
_WIDEST_LINE = 0.75
"""A wider line becomes a band to colour in."""
_WIDEST_MARK = 1.6
_DETAIL = 0.3
_LARGEST_PIP = 7.5
"""A larger dark mark is left white."""
_LARGEST_SPOT = 2.6
_SPECK = 0.7


class Pen:
    """Redraws the shapes of one list, in order. An outline is a wide black line under the white shape."""

    def __init__(self, items: Sequence[Item], scale: float) -> None:
        self._scale = scale
        self._cores = tube_cores(items)
        shapes = [item for item in items if isinstance(item, Shape)]
        self._walls = {shape.outline for shape in shapes if id(shape) in self._cores}
        self._inked = {s.outline for s in shapes if s.stroke and is_ink(s.stroke.colour) and s.role is not Role.SHADE}
        self._lined = {s.outline for s in shapes if s.stroke and s.stroke.colour != WHITE and s.role is Role.MARK}
        self._filled = {shape.outline for shape in shapes if shape.fill}
        self._solid: Box | None = None

    def layers(self, shape: Shape) -> tuple[Shape | None, Shape | None]:
        """What goes under all its neighbours of the same colour, and what goes over them."""
        stroke = shape.stroke
        if stroke and not shape.fill and shape.outline in self._walls and not is_ink(stroke.colour):
            return None, replace(shape, stroke=replace(stroke, colour=WHITE))
        if shape.role is Role.SHADE:
            return None, None
        if shape.role is Role.DECOR and not self._worth_colouring(shape):
            return None, None
        if shape.fill:
            return self._area(shape)
        return self._line(shape, stroke) if stroke else (None, None)

    def _worth_colouring(self, shape: Shape) -> bool:
        size, stroke = extent(shape.outline), shape.stroke
        if shape.fill:
            return size.thickness * self._scale > 0.9 and size.length * self._scale > 3.5
        return bool(stroke and not stroke.dash and stroke.width * self._scale > 0.55)

    def _weight(self, length: float, role: Role) -> float:
        """The width of the outline for something so long, both in the shape's own units."""
        return min(max(0.1 * math.sqrt(length * self._scale), _THINNEST), _THICKEST.get(role, 0.45)) / self._scale

    def _area(self, shape: Shape) -> tuple[Shape | None, Shape | None]:
        size, stroke, mark = extent(shape.outline), shape.stroke, shape.role is Role.MARK
        length = size.length * self._scale
        if shape.fill and is_ink(shape.fill) and length < (_LARGEST_PIP if mark else _LARGEST_SPOT):
            self._solid = size.box
            edge = stroke and replace(stroke, colour=WHITE if stroke.colour == WHITE else BLACK)
            return None, replace(shape, fill=BLACK, stroke=edge)
        blank = replace(shape, fill=WHITE, stroke=None)
        if self._solid and self._solid.contains(size.box):  # the glint in an eye
            return None, blank
        if stroke and stroke.colour != shape.fill:
            width = (
                min(stroke.width, _WIDEST_LINE / self._scale)
                if is_ink(stroke.colour)
                else self._weight(size.bulk, shape.role)
            )
            return None, replace(blank, stroke=replace(stroke, colour=BLACK, width=width))
        if shape.outline in self._inked and not stroke:
            return None, blank
        if length < _SPECK:
            return None, replace(blank, fill=BLACK) if mark else None
        rim = stroke.width if stroke else 0
        weight = self._weight(size.bulk, shape.role)
        under = Shape(shape.outline, None, Stroke(BLACK, rim + 2 * weight), shape.role)
        if stroke and is_ink(stroke.colour) and not mark:  # drawn as the outline of what follows, as round a hedge
            return under, blank
        return under, replace(blank, stroke=stroke and replace(stroke, colour=WHITE))

    def _line(self, shape: Shape, stroke: Stroke) -> tuple[Shape | None, Shape | None]:
        def drawn(width: float, white: bool = False) -> Shape:
            return replace(shape, stroke=replace(stroke, colour=WHITE if white else BLACK, width=width))

        width, widest = stroke.width, _WIDEST_LINE / self._scale
        if core := self._cores.get(id(shape)):
            return drawn(min(width, core + 2 * widest)), None
        if stroke.colour == WHITE and shape.outline in self._lined:  # the halo of a cutting line
            return None, shape
        ink, slim = is_ink(stroke.colour), width * self._scale <= _WIDEST_MARK
        if shape.role is Role.MARK:
            if width <= widest or (slim and (ink or extent(shape.outline).length * self._scale < _LARGEST_PIP)):
                return None, drawn(width)
        elif ink and (slim or shape.outline in self._filled):
            return None, drawn(min(width, widest))
        elif width <= widest * 1.4 or (slim and shape.role is Role.DECOR):
            return None, drawn(min(width, _DETAIL / self._scale))
        weight = self._weight(width * 6, shape.role)
        return drawn(width + weight), drawn(width - weight, white=True)
