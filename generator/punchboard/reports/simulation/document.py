"""The findings as a PDF: the figures and plots, then the board as a heat map."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from punchboard.components.miniature import miniature
from punchboard.components.workshop import Workshop
from punchboard.core.geometry import PT, Box, Size, fit, translate
from punchboard.play.playtest import HeatMap
from punchboard.render.pdf.document import PdfDocument
from punchboard.reports.simulation.charts import BLUE, GOLD, INK, LABEL, NOTE, TEAL, Charts
from punchboard.reports.simulation.named import NamedResult
from punchboard.reports.simulation.terminal import how_soon, percent, times
from punchboard.scene import paths
from punchboard.scene.colour import WHITE, Colour
from punchboard.scene.items import Group, Item, Picture, Shape, Stamp, Stroke, Text, recoloured
from punchboard.text.fonts import FontSet
from punchboard.text.style import SMALLEST, TextStyle
from punchboard.text.typesetter import Typesetter

_MARGIN, _GUTTER, _GAP = 15.0, 10.0, 5.5
_MOST_BARS, _MOST_DECKS = 20, 8
_TITLE = TextStyle("title", 26, 9, colour=INK)
_FOOT = "The players are models, and the minutes are estimates."
Row = Sequence[Picture]
# Each is darker than the last, so the order holds in grey and for every kind of colour vision.
_HEAT = (Colour(255, 250, 205), Colour(254, 200, 90), Colour(244, 120, 52), Colour(196, 36, 64), Colour(84, 16, 84))
_LEGEND_STEPS = 40
_SMALLEST_NUMBERED = 5.5


def report_pdf(workshop: Workshop, found: NamedResult, paper: Size) -> bytes:
    """Makes the report. Its board and title are the edition's; its own words are English, like the command line's."""
    charts, body = Charts(Typesetter(FontSet(), "en", False, workshop.problems)), paper.box.grown(-_MARGIN)
    rows = [[_head(workshop, charts, found, body.width)], *_rows(charts, found, body.width)]
    pages = [*_paged(rows, body), *_heat_pages(workshop, charts, found, body)]
    document = PdfDocument(f"{workshop.say('title').text}: simulation", "en")
    for number, items in enumerate(pages, 1):
        foot = Box(body.x, body.bottom + 2, body.width, 4)
        items += charts.text(_FOOT, foot, NOTE) + charts.text(f"{number} of {len(pages)}", foot, NOTE, "end")
        document.add_page(paper, items)
    return document.finish()


def _head(workshop: Workshop, charts: Charts, found: NamedResult, width: float) -> Picture:
    title = workshop.type.set(workshop.say("title"), _TITLE, Box(0, 0, width, 12))
    line = f"{found.result.games:,} simulated games: {found.settings_line}"
    return Picture(Size(width, 16), (*title, *charts.text(line, Box(0, 11.5, width, 5.5), LABEL)))


def _rows(charts: Charts, found: NamedResult, width: float) -> Iterator[Row]:
    result, half = found.result, (width - _GUTTER) / 2
    figures = [(f"{result.finished:,}", f"of {result.games:,} games ended")]
    plots: list[Picture] = []
    if result.turns and result.minutes:
        figures += [
            (str(result.turns.median), "turns in a median game"),
            (str(result.minutes.median), "minutes in a median game"),
            (f"{100 * result.widest_lead:.1f}", "points from an even share of wins, at most"),
            (percent(result.ties.share), "needed a tie broken"),
        ]
        even = 1 / len(found.seats)
        plots += [
            charts.histogram("Length in turns", result.turns, half, BLUE),
            charts.histogram("Length in minutes", result.minutes, half, TEAL),
            charts.wins("Wins by seat (1 starts)", found.seats, even, half, BLUE),
            *([charts.wins(found.playtest.starts_title, found.starts, even, half, TEAL)] if found.starts else []),
        ]
    yield [charts.figure(*figure, (width - 3 * (len(figures) - 1)) / len(figures)) for figure in figures]
    plots += _bar_charts(charts, found, half)
    yield from ([plot for plot in pair if plot] for pair in zip_longest(plots[::2], plots[1::2]))


def _bar_charts(charts: Charts, found: NamedResult, width: float) -> Iterator[Picture]:
    uses = found.result.decks.items()
    drawn = [(name, use.draws / use.cards, f"{use.draws:.1f}, from a deck of {use.cards}") for name, use in uses]
    again = [(name, use.repeats.share, how_soon(use)) for name, use in uses]
    for start in range(0, len(uses), _MOST_DECKS):
        part, most = slice(start, start + _MOST_DECKS), max(1, *(used for _, used, _ in drawn))
        upper = charts.bars("Cards drawn", "In a mean game.", drawn[part], most, width, TEAL)
        lower = charts.bars("A card comes again", "How often, and how soon.", again[part], 1, width, TEAL)
        below = upper.size.height + 2
        yield Picture(Size(width, below + lower.size.height), (*upper.items, Group(lower.items, translate(0, below))))
    for title, note, rows in (
        (found.playtest.rules_title, "Times in a mean game, by their names in game.yaml.", _bar_rows(found.rules)),
        ("Events", "Times in a mean game.", _bar_rows(found.events_in_words)),
    ):
        most = max((length for _, length, _ in rows), default=0)
        for start in range(0, len(rows), _MOST_BARS):
            yield charts.bars(title, note, rows[start : start + _MOST_BARS], most, width, GOLD)


def _bar_rows(counts: dict[str, float]) -> list[tuple[str, float, str]]:
    return [(name, count, times(count)) for name, count in counts.items()]


def _paged(rows: Sequence[Row], body: Box) -> list[list[Item]]:
    pages: list[list[Item]] = [[]]
    y = body.y
    for row in rows:
        height = max(picture.size.height for picture in row)
        if y + height > body.bottom:
            pages.append([])
            y = body.y
        pitch = (body.width - row[0].size.width) / max(1, len(row) - 1)
        pages[-1] += [Group(picture.items, translate(body.x + index * pitch, y)) for index, picture in enumerate(row)]
        y += height + _GAP
    return pages


def _heat_pages(workshop: Workshop, charts: Charts, found: NamedResult, body: Box) -> Iterator[list[Item]]:
    maps = list(found.playtest.heat_maps(workshop, found.areas))
    most = max((patch.visits for each in maps for patch in each.patches), default=0) or 1
    for each in maps:
        title = "Where the players go" + (f": {each.name}" if each.name else "")
        heading = charts.heading(title, f"{each.note} in a mean game, by all players together.", body.width - 72)
        room = Box(body.x, body.y + 14, body.width, body.height - 15)
        tall = min(room.height, room.width * each.board.size.height / each.board.size.width)
        yield [
            Group(tuple(heading), translate(body.x, body.y)),
            *_legend(charts, most, Box(body.right - 70, body.y + 5, 70, 4)),
            *_heat_map(charts, each, most, room._replace(height=tall)),
        ]


def heat(share: float) -> Colour:
    position = share * (len(_HEAT) - 1)
    index = min(int(position), len(_HEAT) - 2)
    return _HEAT[index].mixed(_HEAT[index + 1], position - index)


def _heat_map(charts: Charts, heat_map: HeatMap, most: float, room: Box) -> list[Item]:
    """Shows how often each space is visited, on the board as it is printed."""
    matrix, items = fit(heat_map.board.size, room), [miniature(_faded(heat_map.board, heat_map.fade), room)]
    for patch in heat_map.patches:
        box, fill = matrix.box(patch.box), heat(patch.visits / most)
        items.append(Shape(paths.rectangle(box, box.width * heat_map.rounding), fill, Stroke(INK, 0.25)))
        if box.width >= _SMALLEST_NUMBERED:
            ink = max(INK, WHITE, key=fill.contrast)
            style = TextStyle("bold", max(SMALLEST, min(16, round(box.width * 0.3 / PT))), SMALLEST, ink, "centre")
            items += charts.text(f"{patch.visits:.{1 if patch.visits < 9.95 else 0}f}", box, style)
            if patch.name and box.width >= 3 * _SMALLEST_NUMBERED:
                foot = Box(box.x, box.bottom - 5.5, box.width, 4)
                items += charts.text(patch.name, foot, replace(NOTE, colour=ink), "centre")
        if patch.badge:
            side = box.width * 0.5
            items.append(patch.badge.fitted(Box(box.x - side * 0.25, box.y - side * 0.3, side, side)))
    return items


def _legend(charts: Charts, most: float, box: Box) -> list[Item]:
    bar = Box(box.x + 10, box.y, box.width - 20, box.height)
    step = bar.width / _LEGEND_STEPS
    items: list[Item] = [
        Shape(paths.rectangle(Box.between(bar.x + n * step, bar.y, bar.right, bar.bottom)), heat(n / _LEGEND_STEPS))
        for n in range(_LEGEND_STEPS)
    ]
    items += charts.text("0", Box(box.x, box.y, 8.5, box.height), NOTE, "end")
    items += charts.text(f"{most:.1f}", Box(bar.right + 1.5, box.y, 8.5, box.height), NOTE)
    return [*items, Shape(paths.rectangle(bar), stroke=Stroke(INK, 0.2))]


def _faded(picture: Picture, share: float) -> Picture:
    stamps: dict[int, Stamp] = {}

    def fade(items: Sequence[Item]) -> tuple[Item, ...]:
        return tuple(map(paler, items))

    def paler(item: Item) -> Item:
        if isinstance(item, Shape):
            return recoloured(item, lambda colour: colour.tinted(share))
        if isinstance(item, Group):
            return replace(item, items=fade(item.items))
        if isinstance(item, Stamp):
            return stamps.get(id(item)) or stamps.setdefault(id(item), replace(item, items=fade(item.items)))
        return replace(item, colour=item.colour.tinted(share / 2)) if isinstance(item, Text) else item

    return Picture(picture.size, fade(picture.items))
