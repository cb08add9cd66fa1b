"""Estimates how many characters a translation can have, from the way in which its source was set."""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from punchboard.components.workshop import Workshop
from punchboard.core.diagnostics import Problems
from punchboard.core.geometry import PT, Size
from punchboard.core.words import Words
from punchboard.model.segments import Segment
from punchboard.model.translation import Text
from punchboard.text.fonts import FontSet
from punchboard.text.style import TextStyle
from punchboard.text.typesetter import TextRequest, Typesetter

_SAMPLE = "Roll the die, and move forward along the path until everyone has opened a present. " * 25
_SMALLEST_QUESTION = 8.0
_STILL_LARGE = 0.7  # of the size in which the source is set
_BUNDLED = Typesetter(FontSet(), "en", False, Problems())


class SegmentRooms:
    """Measures in the game's own fonts."""

    def __init__(self, requests: Iterable[TextRequest], workshop: Workshop) -> None:
        self._measurer = Typesetter(workshop.fonts, "en", False, Problems())
        self._requests: dict[Hashable, list[TextRequest]] = {}
        for request in requests:
            subject = request.words.subject
            self._requests.setdefault(subject if subject and subject.key == "cell" else request.words.place, []).append(
                request
            )

    def of(self, segment: Segment) -> str:
        if segment.kind == "rulebook":
            return "running text"
        names: Sequence[Hashable] = segment.subjects if segment.kind == "tables" else [segment.place]
        requests = [request for name in names for request in self._requests.get(name, ())]
        if segment.kind == "layouts":  # a file may have all its texts on one line
            requests = [each for each in requests if each.words.text[:3].casefold() in segment.source.casefold()]
        if boxes := [request for request in requests if request.final]:
            return _room_in(boxes, len(segment.source), self._measurer)
        return f"about {len(segment.source)} characters" + ", on a line that neither wraps nor shrinks" * (
            bool(requests) or (segment.kind == "layouts" and "{" not in segment.source)
        )


def room_of(text: Text, requests: Sequence[TextRequest]) -> str:
    """Says how much room a text has; nothing, if it is printed only within another, or only by some targets."""
    length = max(map(len, text.original.forms))
    boxes = [request for request in requests if request.final]
    if not boxes and text.card and text.column == "text" and requests:
        last = requests[-1]  # a question shares its card with its options, and shrinks with them
        boxes = [last._replace(style=replace(last.style, smallest=_SMALLEST_QUESTION))]
    if boxes:
        return _room_in(boxes, length, _BUNDLED)
    if requests and text.card:
        style = requests[-1].style
        line = Size(requests[-1].room.width, 1.01 * style.size * style.leading * PT)
        return f"about {_capacity(_BUNDLED, style, style.size, line)} characters a line"
    return "running text" if requests else ""


def _room_in(boxes: Sequence[TextRequest], length: int, measurer: Typesetter) -> str:
    """Says what the tightest box holds. A title may shrink to a fraction, so it is told what still looks large."""

    def room(size: Callable[[TextRequest], float]) -> int:
        return length + min(_capacity(measurer, box.style, size(box), box.room) - len(box.words.text) for box in boxes)

    def still_large(box: TextRequest) -> float:
        return max(box.style.sizes()[-1], _STILL_LARGE * measurer.fit(box.words, box.style, box.room).size)

    at_most = max(length, room(lambda box: box.style.sizes()[-1]))
    if any(box.style.sizes()[-1] < box.style.size / 2 for box in boxes):
        large = max(length, room(still_large))
        return f"about {large} characters" + f"; up to {at_most} in much smaller type" * (large < at_most)
    at_full_size = room(lambda box: box.style.size)
    return f"about {at_most} characters" + f", {at_full_size} at full size" * (0 < at_full_size < at_most)


@lru_cache(maxsize=1024)
def _capacity(measurer: Typesetter, style: TextStyle, size: float, room: Size) -> int:
    """How many characters of ordinary prose fit at this size."""
    fixed = replace(style, size=size, smallest=None, balance=False)

    def overflows(count: int) -> bool:
        return not measurer.fit(Words(_SAMPLE[:count]), fixed, room).fits(room)

    return bisect_left(range(1, len(_SAMPLE)), True, key=overflows)
