"""What is needed to draw one edition's pieces: art, type, messages and a place for problems."""

from collections.abc import Iterable, Mapping
from dataclasses import field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from punchboard.art.library import Slots, art_library
from punchboard.components.piece import Component, Piece
from punchboard.components.sorts import WOODEN
from punchboard.components.style import Style
from punchboard.core.data import PLAIN_THEME
from punchboard.core.diagnostics import Problems
from punchboard.core.geometry import Box, Size
from punchboard.core.languages import is_right_to_left, isolated
from punchboard.core.records import record
from punchboard.core.words import Words
from punchboard.model.messages import Messages
from punchboard.reading.labels import read_labels
from punchboard.scene.colour import Colour, colour
from punchboard.scene.items import Item, Picture
from punchboard.text.fonts import Face, FontSet
from punchboard.text.rich import as_printed, starts_with_formula
from punchboard.text.style import TextStyle
from punchboard.text.typesetter import Typesetter

if TYPE_CHECKING:  # it needs pydantic, which a lone deck does without
    from punchboard.components.cards.records import CardRecord
    from punchboard.model.cards import CardSpec
    from punchboard.model.imprint import Imprint
    from punchboard.model.spec import GameSpec
    from punchboard.model.translation import Translation

_COUNTED = {"count.dice": "die", "count.pawns": "pawns", "count.figures": "pawns"}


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
        fixed_fonts: FontSet | None = None,
    ) -> None:
        """`fixed_fonts` are for art and for text that no edition translates, if not the edition's own."""
        self.folder = folder
        self.messages = messages
        self.style = style
        self.problems = problems
        self.lang = messages.lang
        self.rtl = is_right_to_left(self.lang)
        self.fonts = fonts or FontSet()
        self.art = art_library(theme, palette, style.bleed, folder, fixed_fonts or self.fonts)
        self.art.report_to(problems)
        self.type = Typesetter(self.fonts, self.lang, self.rtl, problems, fixed_fonts)
        self.ink = colour(palette["ink"])
        self.palette = palette
        self.imprint: Imprint | None = None
        self.layout_texts: Mapping[str, Words] = {}
        """The edition's translations of the words that stand in layouts."""
        self.drawn_from_right = False
        """Whether those were drawn for a language that runs from right to left."""
        self.prints_as_typed = False
        """True for a game in format 1, whose texts have no formulas and no emoji in colour."""
        self.after_letter = " · "
        """What stands between an option's letter and its text in an answer."""
        self.pictured: dict[str, CardRecord] = {}
        """The question cards with pictures that have been drawn, by their ids."""
        # The built-in typeface for titles is a child's hand.
        self._title_face: Face = "bold" if theme == PLAIN_THEME and "title" not in self.fonts.files[0] else "title"
        self._inked: dict[TextStyle, TextStyle] = {}

    def say(self, key: str, /, **values: object) -> Words:
        return self.messages.say(key, self.problems, **values)

    def say_or_english(self, key: str, /, **values: object) -> Words:
        """Says an optional message, which an edition is finished without."""
        return (self.messages if self.messages.has(key) else read_labels("en")).say(key, self.problems, **values)

    def counted(self, key: str, /, **values: object) -> Words:
        """Says a message that counts pieces, and adds it if they are of wood."""
        return self._of_wood(self.say(key, **values), _COUNTED.get(key) in self.style.wooden)

    def title_in_box(self, component: Component) -> Words:
        """Gives a component's title for a list of contents, which also adds that."""
        sorts = tuple(WOODEN[name] for name in self.style.wooden)
        return self._of_wood(component.title, all(isinstance(piece.sort, sorts) for piece in component.pieces))

    def _of_wood(self, words: Words, is_wooden: bool) -> Words:
        is_said = is_wooden and self.messages.has("count.wooden")
        return words._replace(text=self.say("count.wooden", parts=words).text) if is_said else words

    def printed(self, words: Words) -> Words:
        """Gives any text of a question, plain or `Styled`, as it is printed: with its emphasis, code and formulas."""
        if self.prints_as_typed:
            return words
        return as_printed(words, self.fonts, self.lang, self.problems, not self.style.fixed_art)

    def suit_letters_to(self, options: Iterable[str]) -> None:
        """Gives all letters a bracket if any option begins with a formula, before which a dot would multiply."""
        if not self.prints_as_typed and any(map(starts_with_formula, options)):
            self.after_letter = ") "

    def note_pictures(self, card: "CardRecord") -> None:
        if card.asked.picture or card.answer_pictures or any(card.asked.option_pictures):
            self.pictured[card.id] = card

    def colour(self, name: str) -> Colour:
        return colour(self.palette[name])

    @property
    def mount(self) -> Colour:
        """The colour of what lies round a piece that a factory prints, such as the frame of a punchboard."""
        return self.colour("mount") if "mount" in self.palette else self.colour("gold").tinted(0.6)

    def inked(self, style: TextStyle) -> TextStyle:
        """Gives the text style in the game's own ink and, for a title, its typeface."""
        if style not in self._inked:
            face = self._title_face if style.face == "title" else style.face
            self._inked[style] = replace(style, colour=self.ink, face=face)
        return self._inked[style]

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

    def across(self, box: Box, width: float) -> Box:
        """Places a box that is measured from where reading starts, on something that is `width` wide."""
        return box.mirrored(width) if self.rtl else box

    def _directed(self, name: str, picture: Picture) -> Picture:
        return picture.mirrored() if self.rtl and self.art.may_be_mirrored(name, picture) else picture


@record
class Kit:
    """Everything in one edition's box."""

    game: str
    title: Words
    components: tuple[Component, ...]
    workshop: Workshop
    spec: "GameSpec | None" = None
    """None for a lone deck."""
    counts: Mapping[str, int] = field(default_factory=dict)
    """How many pieces each entry of `pieces` lists."""
    translation: "Translation | None" = None
    """How its texts stand to the source's, if it is translated."""
    left_out: frozenset[str] = frozenset()
    """The ids of the game's cards that it lacks."""
    for_later: tuple[str, ...] = ()
    """For each card that `--left-out` would add, the kind of its deck."""
    companions: "tuple[Kit, ...]" = ()
    """The other editions whose booklets lie in its box."""
    cards: "tuple[CardSpec, ...]" = ()
    """The game's, as its variant words them."""

    @property
    def pieces(self) -> list[Piece]:
        return [piece for component in self.components for piece in component.pieces]

    @property
    def own(self) -> list[Component]:
        """The components that game.yaml declares under `pieces`."""
        return [component for component in self.components if component.entry]

    @property
    def built_in(self) -> "Kit":
        """The kit without those, as its rule family knows it."""
        return replace(self, components=tuple(component for component in self.components if not component.entry))

    @property
    def bought(self) -> list[Words]:
        """Words each kind of part that is not printed, with its count."""
        entries = self.spec.pieces.items() if self.spec else ()
        counts = {name: self.counts.get(name) for name, entry in entries if entry.kind == "bought"}
        return [
            with_count(self.workshop.say(f"pieces.{name}"), n, self.workshop.lang) for name, n in counts.items() if n
        ]


def with_count(name: Words, count: int, lang: str) -> Words:
    """Words so many of a thing, in a form that needs no plural."""
    return name._replace(text=f"{count}\u00a0× {isolated(name.text, lang)}")
