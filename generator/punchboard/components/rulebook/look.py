"""The colours and the type of a rulebook."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from punchboard.components.workshop import Workshop
from punchboard.core.geometry import PT, Box
from punchboard.core.words import Words
from punchboard.scene.colour import BLACK, WHITE, Colour, cmyk, colour, inks_of
from punchboard.text.blocks import TextBlock
from punchboard.text.fonts import Face
from punchboard.text.style import TextStyle

_ACCENT = "#2b5c8a"
_READABLE = 6  # as a contrast
_COLOURFUL = 40  # between its strongest and its weakest channel
_LEADING = 1.42


def accent_of(palette: Mapping[str, str]) -> Colour:
    """Takes `accent`, or else the first colour that is no grey."""
    named = (value for name, value in palette.items() if name.lower() == "accent")
    colourful = (value for value in palette.values() if max(colour(value)) - min(colour(value)) > _COLOURFUL)
    return colour(next(named, None) or next(colourful, _ACCENT))


def _readable(base: Colour) -> Colour:
    """Darkens a colour until it can be read on white. Inks get more black."""
    black = cmyk(*inks[:3], 1) if (inks := inks_of(base)) else BLACK
    shades = (base.mixed(black, step / 20) if step else base for step in range(21))
    return next(shade for shade in shades if shade.contrast(WHITE) >= _READABLE)


class Look:
    """Every length follows the size of the text, which follows the width of the page."""

    def __init__(self, workshop: Workshop, accent: Colour, title_face: Face, room: Box) -> None:
        self.workshop, self.across = workshop, workshop.across
        self.accent = _readable(accent)
        """For letters and signs."""
        self.title_face = title_face
        self.room = room
        """Of the text on a page."""
        self.size = min(11, max(9, round(2 * (4.2 + room.width / 24)) / 2))
        """Of the text, in points."""
        is_bright = accent.contrast(workshop.ink) >= _READABLE and accent.contrast(WHITE) > 1.2
        ground = accent if is_bright else self.accent
        self.wash, self.line = ground.tinted(0.86 if is_bright else 0.92), ground.tinted(0.2 if is_bright else 0.6)
        self.quiet = workshop.ink.tinted(0.25)
        self.solid, self.on_solid = ground, workshop.ink if is_bright else WHITE
        if workshop.style.fixed_art and not is_bright:  # white letters cannot come from a text plate
            self.solid, self.on_solid = ground.tinted(0.8), workshop.ink

    @property
    def em(self) -> float:
        return self.size * PT

    @property
    def body(self) -> TextStyle:
        return TextStyle("text", self.size, colour=self.workshop.ink, leading=_LEADING)

    def style(self, times: float = 1, **changes: Any) -> TextStyle:
        """Gives the style of the text, so many times as large."""
        return replace(self.body, size=max(7, round(2 * times * self.size) / 2), **changes)

    def heading(self, rank: int) -> TextStyle:
        """Gives a heading's style. `rank` is 0 for a chapter."""
        times, ink = ((1.65, self.accent), (1.2, self.workshop.ink), (1, self.accent))[min(rank, 2)]
        return self.style(times, face=self.title_face if rank < 2 else "bold", colour=ink, leading=1.2)

    def text(self, words: Words, style: TextStyle, width: float) -> TextBlock:
        """Sets a paragraph. Words are split to fit, so only a formula or a row of icons can be too wide."""
        paragraph = self.workshop.type.flow(words, style, width)
        if paragraph.width > width + 1e-6:
            self.workshop.type.report_overflow(words, paragraph, Box(0, 0, width, paragraph.height).size)
        return TextBlock(paragraph, width, keep_whole=False)

    def x(self, start: float, wide: float, width: float) -> float:
        return self.across(Box(start, 0, wide, 0), width).x
