"""Plots as display lists. Nothing is told by colour alone, so they print in grey too."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from punchboard.core.geometry import Box, Point, Size
from punchboard.core.words import Words
from punchboard.play.results import Share, Spread
from punchboard.scene import paths
from punchboard.scene.colour import Colour
from punchboard.scene.items import Item, Picture, Shape, Stroke
from punchboard.text.style import Align, TextStyle
from punchboard.text.typesetter import Typesetter

INK, QUIET, RULE = Colour(53, 32, 42), Colour(104, 94, 108), Colour(222, 218, 226)
BLUE, TEAL, GOLD = Colour(39, 119, 210), Colour(28, 165, 156), Colour(247, 183, 51)

LABEL = TextStyle("text", 8, 6, colour=INK, leading=1.05)
NOTE = replace(LABEL, size=7.5, colour=QUIET)
_HEADING = TextStyle("title", 13, 8, colour=INK)
_FIGURE = TextStyle("title", 21, 9, colour=INK, align="centre")
_HEAD, _PLOT, _ROW = 13.0, 34.0, 4.3


def _line(start: Point, end: Point, colour: Colour = RULE, width: float = 0.2, dash: tuple[float, ...] = ()) -> Shape:
    return Shape(paths.polyline([start, end]), stroke=Stroke(colour, width, "butt", dash=dash))


def round_step(least: float) -> float:
    """The smallest of 1, 2 and 5 times a power of ten that is no less than `least`."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least)


class Charts:
    def __init__(self, setter: Typesetter) -> None:
        self._setter = setter

    def text(self, text: str, box: Box, style: TextStyle = LABEL, align: Align | None = None) -> list[Item]:
        return [*self._setter.set(Words(text), replace(style, align=align or style.align), box)]

    def heading(self, title: str, note: str, width: float) -> list[Item]:
        return self.text(title, Box(0, 0, width, 6.5), _HEADING) + self.text(note, Box(0, 6.2, width, 4), NOTE)

    def figure(self, value: str, caption: str, width: float) -> Picture:
        """Draws one number, large."""
        size = Size(width, 21)
        items = self.text(value, Box(2, 2, width - 4, 11), _FIGURE)
        items += self.text(caption, Box(2, 12.5, width - 4, 7), NOTE, "centre")
        return Picture(size, (Shape(paths.rectangle(size.box, 3), GOLD.tinted(0.85)), *items))

    def histogram(self, title: str, spread: Spread, width: float, colour: Colour) -> Picture:
        values, games = list(spread.histogram), sum(spread.histogram.values())
        step = max(1, round(round_step((values[-1] - values[0] + 1) / 45)))
        bins: Counter[int] = Counter()
        for value, count in spread.histogram.items():
            bins[value // step] += count
        low, high = min(bins) * step, (max(bins) + 1) * step
        note = f"Share of games. Nine in ten take from {spread.p5} to {spread.p95} (dark); the line is the median."
        items = self.heading(title, note, width)
        plot, top = self._axes(items, width, max(bins.values()) / games)

        def x(value: float) -> float:
            return plot.x + plot.width * (value - low) / (high - low)

        for index, count in sorted(bins.items()):
            usual = spread.p5 // step <= index <= spread.p95 // step
            roof = plot.bottom - plot.height * count / games / top
            bar = Box.between(x(index * step) + 0.18, roof, x((index + 1) * step) - 0.18, plot.bottom)
            items.append(Shape(paths.rectangle(bar), colour if usual else colour.tinted(0.6)))
        every = max(1, round(round_step((high - low) / 7)))
        for tick in range(-(-low // every) * every, high, every):
            items.append(_line((x(tick + 0.5), plot.bottom), (x(tick + 0.5), plot.bottom + 1), QUIET))
            items += self.text(str(tick), Box(x(tick + 0.5) - 6, plot.bottom + 1, 12, 4), NOTE, "centre")
        items.append(_line((x(spread.median + 0.5), plot.y - 1), (x(spread.median + 0.5), plot.bottom), INK, 0.4))
        return Picture(Size(width, plot.bottom + 5), tuple(items))

    def wins(self, title: str, shares: Mapping[str, Share], even: float, width: float, colour: Colour) -> Picture:
        note = f"With 95 % intervals. The dashed line is an even share, {100 * even:.1f} %."
        items = self.heading(title, note, width)
        plot, top = self._axes(items, width, max(even, *(wins.high for wins in shares.values())))
        pitch = plot.width / len(shares)
        reach, named = min(pitch * 0.36, 7), math.ceil(3.6 / pitch)

        def y(share: float) -> float:
            return plot.bottom - plot.height * share / top

        for index, (name, wins) in enumerate(shares.items()):
            x, cap = plot.x + pitch * (index + 0.5), reach / 4
            bar = Box.between(x - reach, y(wins.share), x + reach, plot.bottom)
            items += [Shape(paths.rectangle(bar), colour.tinted(0.45)), _line((x, y(wins.low)), (x, y(wins.high)), INK)]
            items += [_line((x - cap, y(end)), (x + cap, y(end)), INK, 0.3) for end in (wins.low, wins.high)]
            if index % named == 0:
                items += self.text(name, Box(x - 6, plot.bottom + 1, 12, 4), LABEL, "centre")
            if reach > 3.4 and bar.height > 7:
                items += self.text(f"{100 * wins.share:.1f}", Box(x - 6, plot.bottom - 5, 12, 4), LABEL, "centre")
        items.append(_line((plot.x, y(even)), (plot.right, y(even)), INK, 0.25, (1.2, 0.8)))
        return Picture(Size(width, plot.bottom + 5), tuple(items))

    def bars(
        self, title: str, note: str, rows: Sequence[tuple[str, float, str]], most: float, width: float, colour: Colour
    ) -> Picture:
        """Draws a bar chart. Each row is a name, a length out of `most`, and what to write after the bar."""
        items, y = self.heading(title, note, width), _HEAD - 1
        names = min(width * 0.45, max(self._width(name) for name, _, _ in rows) + 0.1)
        room = max(4, width - names - 4 - max(self._width(written) for _, _, written in rows))
        for name, length, written in rows:
            height = max(_ROW, self._setter.flow(Words(name), LABEL, names).height + 1)
            bar = Box(names + 2, y + height / 2 - 1.4, max(0.15, room * length / (most or 1)), 2.8)
            items += [*self.text(name, Box(0, y, names, height)), Shape(paths.rectangle(bar, 0.6), colour)]
            items += self.text(written, Box(bar.right + 1.5, y, width, height), NOTE)
            y += height
        return Picture(Size(width, y), tuple(items))

    def _width(self, text: str) -> float:
        return self._setter.flow(Words(text), LABEL, 1000).width

    def _axes(self, items: list[Item], width: float, tallest: float) -> tuple[Box, float]:
        """Rules a plot of shares. Returns it, with the share at its top."""
        plot, step = Box(10, _HEAD + 1, width - 10, _PLOT), round_step(tallest / 5)
        lines = math.ceil(tallest / step)
        for index in range(lines + 1):
            y = plot.bottom - plot.height * index / lines
            items.append(_line((plot.x, y), (plot.right, y), RULE if index else QUIET))
            items += self.text(f"{100 * index * step:g}\u00a0%", Box(0, y - 2, 8.8, 4), NOTE, "end")
        return plot, lines * step
