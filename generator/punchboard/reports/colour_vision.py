"""A PDF that shows a game as colour-blind players and a greyscale printer see it, with the distances measured."""

import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from PIL.Image import Image

from punchboard.checks.findings import in_tenths
from punchboard.checks.sight.colours import Pair, pairs
from punchboard.checks.sight.vision import VISIONS, seen, seen_image
from punchboard.components.lineup import Display, Lineup
from punchboard.components.miniature import cut_out, fan, same_height
from punchboard.components.piece import Form
from punchboard.components.workshop import Kit
from punchboard.core.diagnostics import Problems
from punchboard.core.geometry import Box
from punchboard.core.sizes import PAPERS
from punchboard.core.words import Words
from punchboard.render.pdf.document import PdfDocument
from punchboard.render.pixels import render
from punchboard.scene import paths
from punchboard.scene.colour import BLACK, Colour
from punchboard.scene.items import Item, Picture, Raster, Shape, Stroke
from punchboard.text.fonts import FontSet
from punchboard.text.style import TextStyle
from punchboard.text.typesetter import Typesetter

_PAGE = PAPERS["a4"]
_BODY = _PAGE.box.grown(-15)
_TITLE = TextStyle("title", 22, 8)
_NOTE = TextStyle("text", 9.5, 7, leading=1.3)
_CELL = TextStyle("text", 8.5, 6, leading=1)
_HEADING = replace(_CELL, face="bold")
_NAMES = 40.0
_ROW = 4.7
_STRIPE = Colour(244, 242, 245)
_DPI = 200
_GAP = 4.0
_MOST_ROWS = 9
_STAGE = Box.between(_BODY.x, _BODY.y + 19, _BODY.right, _BODY.bottom)
_THUMBNAILS = Box(_BODY.x, _BODY.y + 26, _BODY.width, 36)
_ABOUT = {
    "typical": "The colours as they are printed.",
    "protan": "No red-sensitive cones: reds look dark, and are mistaken for greens and browns.",
    "deutan": "No green-sensitive cones. Its milder form is the commonest kind of colour blindness.",
    "tritan": "No blue-sensitive cones, which is rare: blues are mistaken for greens, and yellows for pinks.",
    "greyscale": "As a black-and-white printer gives it. Only lightness, patterns and shapes are left.",
}
_METHOD = (
    "Each number is the distance (CIEDE2000) between two colours, taken from the rendered pieces, as that viewer sees "
    "them. A framed one is under the least for its column. The pages after the table show each view large."
)
_OWN_PIECES = " For a column, it is taken where its pieces differ most, which may be in a symbol."


class _Writer:
    """Sets the report's English labels."""

    def __init__(self) -> None:
        self._type = Typesetter(FontSet(), "en", False, Problems())

    def can_print(self, text: str) -> bool:
        problems = Problems()
        Typesetter(FontSet(), "en", False, problems).flow(Words(text), _NOTE, _BODY.width)
        return not problems.has_errors

    def __call__(self, text: str, style: TextStyle, box: Box) -> list[Item]:
        return list(self._type.set(Words(text), style, box))


def _column(index: int, row: Box) -> Box:
    """The part of a row that belongs to one of the visions."""
    width = (row.width - _NAMES) / len(VISIONS)
    return Box(row.x + _NAMES + index * width, row.y, width, row.height)


def _distance_pages(lineups: Iterable[Lineup], write: _Writer, head: list[Item], top: float) -> Iterator[list[Item]]:
    """Lays out how far apart each pair of colours is for each viewer, from `top` and under `head`.

    Each further page repeats the headings.
    """
    page, row = [*head, *_column_headings(write, top)], Box(_BODY.x, top + 2 * _ROW, _BODY.width, _ROW)
    for lineup in lineups:
        for index, pair in enumerate(pairs(lineup)):
            if turned := row.bottom + (0 if index else 1.5 * _ROW) > _BODY.bottom:
                yield page
                page, row = _column_headings(write, _BODY.y), row._replace(y=_BODY.y + 2 * _ROW)
            if turned or not index:
                page += write(
                    lineup.what[0].upper() + lineup.what[1:], replace(_HEADING, size=10), row.moved(1, 0.4 * _ROW)
                )
                row = row.moved(0, 1.5 * _ROW)
            page += [] if index % 2 else [Shape(paths.rectangle(row), _STRIPE)]
            page += _row(pair, write, row)
            row = row.moved(0, _ROW)
    yield page


def _column_headings(write: _Writer, top: float) -> list[Item]:
    items: list[Item] = []
    for index, vision in enumerate(VISIONS):
        box = _column(index, Box(_BODY.x, top + 1, _BODY.width, 4))
        items += write(vision.name.capitalize(), replace(_HEADING, align="centre"), box)
        items += write(f"at least {vision.least:g}", replace(_CELL, align="centre"), box.moved(0, 4))
    return items


def _row(pair: Pair, write: _Writer, row: Box) -> Iterator[Item]:
    names = Box(row.x + 1, row.y, _NAMES - 1, row.height)
    yield from write(f"{pair.first.name} and {pair.second.name}", _CELL, names)
    for index, (vision, distance) in enumerate(pair.distances.items()):
        box, close = _column(index, row), distance < vision.least
        for step, colour in enumerate(pair.printed):
            swatch = Box(box.x + 4.5 + 5 * step, box.y + 0.6, 5, box.height - 1.2)
            yield Shape(paths.rectangle(swatch), seen(colour, vision))
        style = replace(_HEADING if close else _CELL, align="end")
        yield from write(f"{in_tenths(distance):.1f}", style, box._replace(width=box.width - 5))
        if close:
            yield Shape(paths.rectangle(box.grown(-0.2), 1), stroke=Stroke(BLACK, 0.35))


def colour_vision_report(kit: Kit, display: Display) -> bytes:
    """Makes the PDF: the table of distances, if the game has colours to measure, then a page for each viewer."""
    write = _Writer()
    name = kit.title.text if write.can_print(kit.title.text) else kit.game
    title, heading_box = f"{name}: colour vision", _BODY._replace(height=11)
    boards = [piece for component in kit.components if component.form is Form.BOARD for piece in component.pieces]
    sides = [cut_out(board) for board in boards] + [cut_out(board, "back") for board in boards if board.back]
    rows = [(sides, 5.0), *((faces, 2.0) for faces in display.faces)]
    rows += [([sample.picture for sample in each.samples], 1.0 + each.by_difference) for each in display.lineups]
    while len(rows) > _MOST_ROWS:  # the two that are shortest together share a row
        at = min(range(1, len(rows) - 1), key=lambda index: len(rows[index][0]) + len(rows[index + 1][0]))
        rows[at : at + 2] = [(same_height([*rows[at][0], *rows[at + 1][0]]), 2.0)]
    stage = render(_STAGE.size, _arranged(rows), _DPI)

    method = _METHOD + _OWN_PIECES * any(lineup.by_difference for lineup in display.lineups)
    head = [*write(title, _TITLE, heading_box), *write(method, _NOTE, Box(_BODY.x, _BODY.y + 12, 180, 11))]
    for index, vision in enumerate(VISIONS if sides else ()):
        box = _column(index, _THUMBNAILS).grown(-0.6)
        small = render(box.size, [sides[0].fitted(box.size.box)], _DPI)
        head.append(_raster(seen_image(small, vision.name), box))
    has_table = any(len(lineup.samples) > 1 for lineup in display.lineups)
    top = _THUMBNAILS.bottom if sides else _THUMBNAILS.y
    pages = list(_distance_pages(display.lineups, write, head, top)) if has_table else []
    for vision in VISIONS:
        viewer = str(vision.viewer)
        heading = write(viewer[0].upper() + viewer[1:] if has_table else f"{name}: {viewer}", _TITLE, heading_box)
        about = write(_ABOUT[vision.name], _NOTE, Box(_BODY.x, _BODY.y + 11, _BODY.width, 6))
        pages.append([*heading, *about, _raster(seen_image(stage, vision.name), _STAGE)])

    document = PdfDocument(title, "en")
    for items in pages:
        document.add_page(_PAGE, items)
    return document.finish()


def _arranged(rows: Sequence[tuple[Sequence[Picture], float]]) -> Iterator[Item]:
    """Stacks the rows. Each gets its share of the height, or less if it is too wide for that."""
    strips = [(fan(pictures, 1.08), share) for pictures, share in rows if pictures]
    top, room, shares = 0.0, _STAGE.height - _GAP * len(strips), sum(share for _, share in strips)
    for strip, share in strips:
        height = min(room * share / shares, _STAGE.width * strip.size.height / strip.size.width)
        yield strip.fitted(Box(0.5, top + _GAP / 2, _STAGE.width - 1, height))
        top, room, shares = top + height + _GAP, room - height, shares - share


def _raster(image: Image, box: Box) -> Raster:
    data = io.BytesIO()
    image.save(data, "JPEG", quality=88, subsampling=0)
    return Raster(data.getvalue(), box)
