"""Gives a passage in the edition's words, with its facts, icons, formulas and small pictures in place."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

from punchboard.components.renderer.files import Files
from punchboard.components.renderer.phrasing import escaped
from punchboard.components.rulebook.facts import FactFinder
from punchboard.components.rulebook.look import Look
from punchboard.components.rulebook.pictures import PIECE, Pictures
from punchboard.core.diagnostics import Place
from punchboard.core.geometry import PT, Size
from punchboard.core.languages import isolated
from punchboard.core.wording import phrase
from punchboard.core.words import Emphasis, Span, Words
from punchboard.model.rulebook import Illustration, Inline, Lettering, LinkEnd, Passage, Rulebook
from punchboard.reading.rulebook.inline import read_inline
from punchboard.scene.colour import Colour
from punchboard.scene.items import Picture
from punchboard.text.formulas.spans import with_formulas
from punchboard.text.inline import InlineBox
from punchboard.text.marks import with_marks_read
from punchboard.text.style import TextStyle

CODE_FONT = "Fira Code"
_MIDDLE = 0.34  # of a capital, in ems


@dataclass
class Voice:
    look: Look
    rulebook: Rulebook
    translations: Mapping[str, Words]
    facts: FactFinder
    files: Files
    pictures: Pictures
    page_of: Callable[[str, Place], int | None]
    """Finds the page of the heading that a link names."""
    _said: dict[tuple[Passage, Colour], Words] = field(default_factory=dict)

    def words(self, passage: Passage, style: TextStyle, width: float) -> Words:
        if (translation := self.translations.get(passage.source)) and translation.text.strip():
            passage = Passage(translation.text, translation.place or passage.place, passage.kind)
        if (key := (passage, style.colour)) in self._said:
            return self._said[key]
        inlines = read_inline(passage, self.rulebook.references, self.look.workshop.problems)
        words = self._words(inlines, passage, style, width)
        if all(isinstance(inline, Lettering) for inline in inlines):  # else it depends on its room, or on a page
            self._said[key] = words
        return words

    def _words(self, inlines: list[Inline], passage: Passage, style: TextStyle, width: float) -> Words:
        workshop, spans = self.look.workshop, list[Span]()
        for inline in inlines:
            with workshop.problems.collecting():
                match inline:
                    case Illustration():
                        spans += self._picture(inline, style, width)
                    case LinkEnd(address):
                        spans += self._link_end(address, passage, "".join(span.text for span in spans))
                    case Lettering():
                        spans += self._lettering(inline, passage, style)
        start = "".join(span.text for span in spans)[:60]
        words = Words("", passage.place, phrase("passage", start=start)).with_spans(_joined(spans))
        return with_formulas(words, workshop.fonts, workshop.lang, workshop.problems)

    def _lettering(self, lettering: Lettering, passage: Passage, style: TextStyle) -> list[Span]:
        (text, emphasis, kind), workshop = lettering, self.look.workshop
        if kind == "code":
            return [Span(text, emphasis._replace(family=CODE_FONT, size=0.9))]
        if kind == "formula":
            return [Span(text, emphasis)]
        if kind == "text":
            return self._marked(Words(escaped(text)), emphasis, style, lambda name: passage.place_of(f":{name}:"))
        typed = re.search(rf"\{{\{{\s*{re.escape(text)}\s*\}}\}}", passage.source)
        place = passage.place_of(typed[0] if typed else text)
        words, is_cell = self.facts.look_up(text, place)
        if is_cell and not words.text and passage.kind != "table cell":
            workshop.problems.warning("empty-fact", place, name=text)
        spans = [Span(words.text, emphasis)]
        if is_cell:
            spans = self._marked(words, emphasis, style, lambda name: words.place or place)
        is_apart = isolated(words.text, workshop.lang) != words.text and any(map(str.isalpha, words.text))
        return [Span("\u2068"), *spans, Span("\u2069")] if is_apart else spans

    def _marked(
        self, words: Words, emphasis: Emphasis, style: TextStyle, place_of: Callable[[str], Place]
    ) -> list[Span]:
        def icon(name: str, is_sure: bool) -> InlineBox | None:
            return self.files.inline_icon(place_of(name), style.colour, name, is_sure)

        marked = with_marks_read(words, icon)
        within = [span._replace(emphasis=_within(emphasis, span.emphasis)) for span in marked.spans]
        return within or [Span(marked.text, emphasis)]

    def _link_end(self, address: str, passage: Passage, before: str) -> list[Span]:
        """Paper cannot be clicked, so a link is followed by its page, or by its address."""
        workshop = self.look.workshop
        if address.startswith("#"):
            page = self.page_of(address[1:], passage.place_of(address))
            shown = re.sub(" ", "\u00a0", workshop.say("rulebook.page", page=page).text) if page else ""
        else:
            shown = re.sub(r"^(https?://|mailto:)|/$", "", address)
            shown = "" if before.rstrip("/").endswith(shown) else isolated(shown, workshop.lang)
        return [Span(f" ({shown})")] if shown else []

    def _picture(self, wanted: Illustration, style: TextStyle, width: float) -> list[Span]:
        """Puts a picture into the line, about as tall as the line unless it has a size."""
        em, is_sized = style.size * PT, wanted.width or wanted.height
        if not (picture := self.pictures.find(wanted, width if is_sized else 4 * em)):
            return []
        usual = Size(width, em * (1.5 if wanted.target.startswith(PIECE) else 1.2))
        size = self.pictures.size(wanted, picture, width - 1e-3, usual)
        placed = Picture(size, (self.pictures.placed(wanted, picture, size.box),))
        return [Span("", Emphasis(), InlineBox(placed, size.height / em, size.height / em / 2 - _MIDDLE))]


def _within(outer: Emphasis, inner: Emphasis) -> Emphasis:
    return outer._replace(
        **{name: value for name, value in inner._asdict().items() if value != getattr(Emphasis(), name)}
    )


def _joined(spans: list[Span]) -> Iterator[Span]:
    """Joins spans that look alike, so that their letters are shaped together. An icon stays with its number."""
    joined: list[Span] = []
    for span in spans:
        if span.box and re.search(r"\d $", "".join(each.text for each in joined[-2:])):
            joined[-1] = joined[-1]._replace(text=joined[-1].text[:-1] + "\u00a0")
        if joined and not (span.box or joined[-1].box) and span.emphasis == joined[-1].emphasis:
            span = span._replace(text=joined.pop().text + span.text)
        joined += [span] if span.text or span.box else []
    return iter(joined)
