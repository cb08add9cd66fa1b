"""What is needed to draw one edition's pieces: art, type, messages and a place for problems."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from punchboard.art.library import Slots, art_library
from punchboard.components.piece import Component, Piece
from punchboard.components.style import Style
from punchboard.core.diagnostics import Problems
from punchboard.core.geometry import Size
from punchboard.core.languages import is_right_to_left
from punchboard.core.words import Words
from punchboard.model.messages import Messages
from punchboard.scene.colour import Colour, colour
from punchboard.scene.items import Item, Picture
from punchboard.text.fonts import FontSet
from punchboard.text.style import TextStyle
from punchboard.text.typesetter import Typesetter

if TYPE_CHECKING:  # it needs pydantic, which a lone deck does without
    from punchboard.model.spec import GameSpec


class Workshop:
    def __init__(
        self,
        theme: str,
        palette: Mapping[str, str],
        messages: Messages,
        style: Style,
        problems: Problems,
        folder: Path | None = None,
        fonts: FontSet | None = None,
    ) -> None:
        self.folder = folder
        self.messages = messages
        self.style = style
        self.problems = problems
        self.lang = messages.lang
        self.rtl = is_right_to_left(self.lang)
        self.fonts = fonts or FontSet()
        self.art = art_library(theme, palette, style.bleed, folder, self.fonts)
        self.art.report_to(problems)
        self.type = Typesetter(self.fonts, self.lang, self.rtl, problems)
        self.ink = colour(palette["ink"])
        self.palette = palette
        self.layout_texts: Mapping[str, Words] = {}
        """The edition's translations of the words that stand in layouts."""
        self.drawn_from_right = False
        """Whether those were drawn for a language that runs from right to left."""
        self._inked: dict[TextStyle, TextStyle] = {}

    def say(self, key: str, /, **values: object) -> Words:
        return self.messages.say(key, self.problems, **values)

    def colour(self, name: str) -> Colour:
        return colour(self.palette[name])

    def inked(self, style: TextStyle) -> TextStyle:
        """Gives the text style in the game's own ink."""
        return self._inked.get(style) or self._inked.setdefault(style, replace(style, colour=self.ink))

    def share_art(self, other: "Workshop") -> None:
        """Takes over what another edition has drawn, if text in the art has the same fonts in both."""
        if self.fonts.files == other.fonts.files:
            self.art = other.art
            self.art.report_to(self.problems)

    def frame(self, name: str, size: Size, slots: Slots = (), decoration: Slots = (), /, **values: object) -> Picture:
        """Gives art for a part of a piece, laid out in the direction of reading."""
        return self._directed(name, self.art.frame(name, size, slots, decoration, **values))

    def face(
        self,
        name: str,
        size: Size,
        slots: Slots = (),
        decoration: Slots = (),
        usual: Size | None = None,
        /,
        **values: object,
    ) -> Picture:
        """Gives art for a whole side of a piece, laid out in the direction of reading."""
        return self._directed(name, self.art.face(name, size, slots, decoration, usual, **values))

    def set_in_slot(self, words: Words, style: TextStyle, art: Picture, slot: str) -> list[Item]:
        """Sets words in the game's ink, or nothing if the art has no room for them."""
        return [*self.type.set(words, self.inked(style), art.slots[slot])] if slot in art.slots else []

    def _directed(self, name: str, picture: Picture) -> Picture:
        return picture.mirrored() if self.rtl and self.art.may_be_mirrored(name, picture) else picture


@dataclass(frozen=True)
class Kit:
    """Everything in one edition's box."""

    game: str
    title: Words
    components: tuple[Component, ...]
    workshop: Workshop
    spec: "GameSpec | None" = None
    """None for a lone deck."""

    @property
    def pieces(self) -> list[Piece]:
        return [piece for component in self.components for piece in component.pieces]
