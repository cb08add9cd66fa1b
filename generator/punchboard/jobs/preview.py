"""Pictures of cards, covers and art, drawn by the code that prints them. PDFium takes one caller at a time."""

import io
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from PIL.Image import Image

from punchboard.art.ink.modes import Ink
from punchboard.art.library import ArtLibrary, art_library
from punchboard.art.raster import decode_raster
from punchboard.checks.sight.vision import seen_image
from punchboard.components.deck.cards import CardMaker
from punchboard.components.deck.looks import looks_of
from punchboard.components.deck.numbered import NumberedQuestion, categories_of
from punchboard.components.style import Style
from punchboard.core.diagnostics import Place, Problem, Problems
from punchboard.core.files import read_bytes
from punchboard.core.geometry import Size
from punchboard.core.languages import closest_language
from punchboard.jobs.deck.kit import shuffle_seed
from punchboard.jobs.kit import open_workshop
from punchboard.jobs.load import choose_languages, load
from punchboard.jobs.table import TABLE, Table
from punchboard.jobs.table_import import examples
from punchboard.model.draft import Draft
from punchboard.model.questions import Question
from punchboard.reading.edition import read_edition
from punchboard.reading.palette import built_in_palette
from punchboard.reading.questions.files import read_questions
from punchboard.reading.questions.options import ReadOptions
from punchboard.render.pdf.document import PdfDocument
from punchboard.render.pixels import render_page
from punchboard.scene.items import Picture
from punchboard.text.style import TextStyle

_FRONT, _BACK = 720, 400  # pixels on the longer side
_ART, _COVER = Size(36, 36), Size(180, 85)
_TITLE = TextStyle("title", 40, 12, align="centre")
_SUBTITLE = TextStyle("medium", 15, 7, align="centre", leading=1.15, balance=True)


class CardPreview(NamedTuple):
    front: bytes
    back: bytes
    wide: bool
    problems: list[Problem]
    """Those that need no other card to be found."""


class Cover(NamedTuple):
    title: str
    facts: tuple[str, ...]
    languages: tuple[str, ...]
    picture: bytes


def preview_card(table: Table, line: int) -> CardPreview:
    """A row that is not printed shows as an empty card."""
    problems = Problems()
    problems.extend(found for found in table.problems if found.line == line)
    earlier = sum((question.place.line or 0) < line for question in table.questions)
    question = next((q for q in table.questions if q.place.line == line), None) or Question("", "", Place(TABLE, line))
    question = table.as_printed(question, shuffle_seed(table.questions, table.options))
    picture = None
    with problems.collecting():
        if question.picture and isinstance(question.picture.source, Path):
            picture = _small_picture(question.picture.source, question.place)
    entry = NumberedQuestion(
        earlier + 1, question, looks_of(categories_of(table.questions))[question.category], picture
    )
    workshop, ink = table.workshop(problems), Ink(table.draft.choices.ink)
    maker = CardMaker(workshop, table.options)
    front, back = (Picture(workshop.style.card, ink.apply(maker.marked(side, 1))) for side in maker.sides(entry))
    return CardPreview(drawn(front, _FRONT), drawn(back, _BACK), front.size.width > front.size.height, list(problems))


def preview_examples(lang: str) -> list[bytes]:
    """The fronts of three sample cards, of different categories."""
    questions = read_questions(examples(lang), ReadOptions(), Problems()).questions
    table, lines = Table(Draft(), questions, (), lang), {q.category: q.place.line or 0 for q in reversed(questions)}
    with_options = next(q for q in questions if len(q.options) > 2)
    del lines[with_options.category]
    first, last = sorted(lines.values())[:2]
    return [preview_card(table, line).front for line in (first, with_options.place.line or 0, last)]


def art_names() -> list[str]:
    return _built_in_art().names("pictures")


def preview_art(name: str, ink: str) -> bytes:
    picture = _built_in_art().draw(f"pictures/{name}")
    return drawn(Picture(_ART, Ink(ink).apply([picture.fitted(_ART.box)])), 320, clear=True)


def preview_cover(game: str, lang: str) -> Cover:
    loaded, problems = load(game), Problems()
    (edition,) = choose_languages(loaded, closest_language(lang, loaded.languages))
    workshop = open_workshop(loaded, read_edition(loaded, edition, problems), Style(), problems)
    art, title = workshop.art.frame("cover", _COVER, ("title", "subtitle")), workshop.say("title")
    rules = loaded.spec.facts
    items = (*art.items, *workshop.type.set(title, workshop.inked(_TITLE), art.slots["title"]))
    items += tuple(workshop.type.set(workshop.say("subtitle"), workshop.inked(_SUBTITLE), art.slots["subtitle"]))
    facts = []
    if rules:
        facts = [
            workshop.say("fact.players", least=rules.players[0], n=rules.players[1]),
            workshop.say("fact.age", n=rules.age),
            workshop.say("fact.minutes", least=rules.minutes[0], n=rules.minutes[1]),
        ]
    picture = drawn(Picture(_COVER, items), 1000, clear=True)
    return Cover(title.text, tuple(fact.text for fact in facts), loaded.languages, picture)


def count_pages(pdf: bytes) -> int:
    with pypdfium2.PdfDocument(pdf) as document:
        return len(document)


def preview_page(pdf: bytes, page: int, dpi: int, vision: str) -> bytes:
    return _png(seen_image(render_page(pdf, page - 1, dpi), vision))


def drawn(picture: Picture, pixels: int, clear: bool = False) -> bytes:
    """As PNG, with `pixels` on its longer side."""
    document = PdfDocument("", "en")
    document.add_page(picture.size, picture.items)
    return _rendered(document.finish(), pixels, clear)


@lru_cache(maxsize=32)  # most keystrokes leave a card's back as it was
def _rendered(data: bytes, pixels: int, clear: bool) -> bytes:
    with pypdfium2.PdfDocument(data) as pdf:
        scale, ground = (pixels - 0.01) / max(pdf[0].get_size()), (255, 255, 255, 0 if clear else 255)
        return _png(pdf[0].render(scale=scale, fill_color=ground).to_pil().convert("RGBA" if clear else "RGB"))


def _png(image: Image) -> bytes:
    image.save(data := io.BytesIO(), "PNG", compress_level=1)
    return data.getvalue()


def _built_in_art() -> ArtLibrary:
    return art_library("classroom", built_in_palette(), 0)


@lru_cache(maxsize=16)
def _small_picture(path: Path, place: Place) -> Picture:
    """A stored file never changes, and decoding a photo at each keystroke would be felt."""
    return decode_raster(read_bytes(path), place, 480)
