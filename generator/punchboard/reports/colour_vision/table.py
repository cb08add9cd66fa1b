"""The table of distances: for each pair of things, their colours as each viewer sees them, and how far apart."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from punchboard.checks.findings import in_tenths
from punchboard.checks.sight.colours import Pair, pairs
from punchboard.checks.sight.vision import VISIONS, seen
from punchboard.components.lineup import Lineup
from punchboard.core.diagnostics import Problems
from punchboard.core.geometry import Box
from punchboard.core.sizes import PAPERS
from punchboard.core.words import Words
from punchboard.scene import paths
from punchboard.scene.colour import BLACK, Colour
from punchboard.scene.items import Item, Shape, Stroke
from punchboard.text.fonts import FontSet
from punchboard.text.style import TextStyle
from punchboard.text.typesetter import Typesetter

PAGE = PAPERS["a4"]
BODY = PAGE.box.grown(-15)
TITLE = TextStyle("title", 22, 8)
NOTE = TextStyle("text", 9.5, 7, leading=1.3)

_CELL = TextStyle("text", 8.5, 6, leading=1)
_HEADING = replace(_CELL, face="bold")
_NAMES = 40.0
_ROW = 4.7
_STRIPE = Colour(244, 242, 245)


class Writer:
    """Sets the report's English labels."""

    def __init__(self) -> None:
        self._type = Typesetter(FontSet(), "en", False, Problems())

    def can_print(self, text: str) -> bool:
        problems = Problems()
        Typesetter(FontSet(), "en", False, problems).flow(Words(text), NOTE, BODY.width)
        return not problems.has_errors

    def __call__(self, text: str, style: TextStyle, box: Box) -> list[Item]:
        return list(self._type.set(Words(text), style, box))


def column(index: int, row: Box) -> Box:
    """The part of a row that belongs to one of the visions."""
    width = (row.width - _NAMES) / len(VISIONS)
    return Box(row.x + _NAMES + index * width, row.y, width, row.height)


def distance_pages(lineups: Iterable[Lineup], write: Writer, head: list[Item], top: float) -> Iterator[list[Item]]:
    """Lays the table out from `top`, under `head`. Each further page repeats the headings."""
    page, row = [*head, *_column_headings(write, top)], Box(BODY.x, top + 2 * _ROW, BODY.width, _ROW)
    for lineup in lineups:
        for index, pair in enumerate(pairs(lineup)):
            if turned := row.bottom + (0 if index else 1.5 * _ROW) > BODY.bottom:
                yield page
                page, row = _column_headings(write, BODY.y), row._replace(y=BODY.y + 2 * _ROW)
            if turned or not index:
                page += write(lineup.what.capitalize(), replace(_HEADING, size=10), row.moved(1, 0.4 * _ROW))
                row = row.moved(0, 1.5 * _ROW)
            page += [] if index % 2 else [Shape(paths.rectangle(row), _STRIPE)]
            page += _row(pair, write, row)
            row = row.moved(0, _ROW)
    yield page


def _column_headings(write: Writer, top: float) -> list[Item]:
    items: list[Item] = []
    for index, vision in enumerate(VISIONS):
        box = column(index, Box(BODY.x, top + 1, BODY.width, 4))
        items += write(vision.name.capitalize(), replace(_HEADING, align="centre"), box)
        items += write(f"at least {vision.least:g}", replace(_CELL, align="centre"), box.moved(0, 4))
    return items


def _row(pair: Pair, write: Writer, row: Box) -> Iterator[Item]:
    names = Box(row.x + 1, row.y, _NAMES - 1, row.height)
    yield from write(f"{pair.first.name} and {pair.second.name}", _CELL, names)
    for index, (vision, distance) in enumerate(pair.distances.items()):
        box, close = column(index, row), distance < vision.least
        for step, colour in enumerate(pair.printed):
            swatch = Box(box.x + 4.5 + 5 * step, box.y + 0.6, 5, box.height - 1.2)
            yield Shape(paths.rectangle(swatch), seen(colour, vision))
        style = replace(_HEADING if close else _CELL, align="end")
        yield from write(f"{in_tenths(distance):.1f}", style, box._replace(width=box.width - 5))
        if close:
            yield Shape(paths.rectangle(box.grown(-0.2), 1), stroke=Stroke(BLACK, 0.35))
