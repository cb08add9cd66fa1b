"""Parts that move: `@repeat` and `@row`. Both work along the x axis of the object's own frame."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from punchboard.components.renderer.parts import Filling, Part, drawn
from punchboard.components.renderer.safe_area import SafeArea, side_middles
from punchboard.core import limits
from punchboard.core.diagnostics import Place
from punchboard.core.geometry import Box, Matrix, translate
from punchboard.model.records import number_in
from punchboard.scene.bounds import tight_bounds, union
from punchboard.scene.items import Group, Item

WAYS = {"right": (1, 0), "left": (-1, 0), "down": (0, 1), "up": (0, -1), "centre": (1, 0)}
_GAP = 0.15  # of a repeated object's own length
_STRAY = 0.3  # mm by which a measured box may be too large


class Frame(NamedTuple):
    """Coordinates in millimetres that are turned as an object is."""

    matrix: Matrix
    safe: SafeArea
    place: Place

    def measure(self, items: Sequence[Item]) -> Box | None:
        return tight_bounds(items, self.matrix.inverted())

    def moved(self, items: tuple[Item, ...], dx: float, dy: float) -> Group:
        a, b, c, d, _, _ = self.matrix
        return Group(items, translate(a * dx + c * dy, b * dx + d * dy))

    def is_cut_off(self, box: Box, as_drawn: Box) -> bool:
        """Tells whether the box goes over the cut, and further than its author has drawn it."""
        now, then = (self.safe.clearance(*(self.matrix.point(*at) for at in side_middles(b))) for b in (box, as_drawn))
        return now < min(0, then) - _STRAY


@dataclass
class Repeated(Part):
    parts: list[Part]
    column: str
    way: str
    frame: Frame

    def draw(self, filling: Filling) -> Sequence[Item]:
        record, problems = filling.record, filling.workshop.problems
        times, subject = number_in(record.values[self.column] or "0"), filling.records.subject(record, self.column)
        if times is None or times % 1 or not 0 <= times <= limits.REPEATS:
            quote = record.values[self.column]
            problems.error("bad-cell.repeats", record.place, subject=subject, quote=quote, most=limits.REPEATS)
            return ()
        items = drawn(self.parts, filling) if times else ()
        if times < 2 or not (box := self.frame.measure(items)):
            return items
        dx, dy = (way * length * (1 + _GAP) for way, length in zip(WAYS[self.way], box.size, strict=True))
        steps = [index - (times - 1) / 2 * (self.way == "centre") for index in range(int(times))]
        ends = (box.moved(dx * step, dy * step) for step in (steps[0], steps[-1]))
        if not filling.is_in_row and any(self.frame.is_cut_off(end, box) for end in ends):
            problems.error("off-the-piece.repeat", record.place, subject=subject, times=int(times), at=self.frame.place)
        return [self.frame.moved(items, dx * step, dy * step) for step in steps]


class Member(NamedTuple):
    parts: list[Part]
    box: Box
    """As it was drawn, in the row's frame."""


class Row(Part):
    """Objects that close up, with the gaps that they were drawn with. They form a column if they were drawn as one."""

    def __init__(self, members: list[Member], frame: Frame) -> None:
        centres = Box.around(member.box.centre for member in members)
        self._axis = axis = int(centres.height > centres.width)
        self._members = sorted(members, key=lambda member: member.box.centre[axis])
        boxes = [member.box for member in self._members]
        gaps = [box[axis] - before[axis] - before[axis + 2] for before, box in pairwise(boxes)]
        self._gaps = [0, *(max(0, gap) for gap in gaps)]
        self._whole = union(boxes) or centres
        self._frame = frame

    def draw(self, filling: Filling) -> Sequence[Item]:
        axis, inner, length = self._axis, filling._replace(is_in_row=True), 0.0
        shown: list[tuple[tuple[Item, ...], Box, float]] = []
        for member, gap in zip(self._members, self._gaps, strict=True):
            if (items := drawn(member.parts, inner)) and (box := self._frame.measure(items)):
                length += gap if shown else 0
                shown.append((items, box, length - box[axis]))
                length += box[axis + 2]
        start = self._whole.centre[axis] - length / 2
        shifts = [(0.0, start + shift) if axis else (start + shift, 0.0) for _, _, shift in shown]
        boxes = (box.moved(*shift) for (_, box, _), shift in zip(shown, shifts, strict=True))
        if not filling.is_in_row and any(self._frame.is_cut_off(box, self._whole) for box in boxes):
            record, pieces = filling.record, filling.records.name
            filling.workshop.problems.error(
                "off-the-piece.row", record.place, pieces=pieces, id=record.id, at=self._frame.place
            )
        return [self._frame.moved(items, *shift) for (items, _, _), shift in zip(shown, shifts, strict=True)]
