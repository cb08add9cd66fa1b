"""Pictures of cards, covers and art, drawn by the code that prints them. PDFium takes one caller at a time."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from punchboard.art.ink.modes import Ink
from punchboard.art.library import ArtLibrary, art_library
from punchboard.art.pictures import decode_picture, picture_bytes
from punchboard.art.svg.document import Surroundings
from punchboard.authoring.table.draft import Draft
from punchboard.authoring.table.questions import TABLE
from punchboard.checks.sight.vision import seen_image
from punchboard.components.cover import cover, fact_words
from punchboard.components.deck.cards import CardMaker
from punchboard.components.deck.kinds import kind_of
from punchboard.components.deck.larger_size import size_apart
from punchboard.components.deck.looks import looks_of
from punchboard.components.deck.numbered import categories_of, entry_for, pictures_of
from punchboard.components.deck.shuffling import shuffle_seed
from punchboard.components.style import Style
from punchboard.core.diagnostics import Place, Problem, Problems
from punchboard.core.geometry import Size
from punchboard.core.languages import closest_language
from punchboard.jobs.kit import open_workshop
from punchboard.jobs.load import choose_languages, load
from punchboard.jobs.starter import examples
from punchboard.jobs.table.check import Table
from punchboard.model import questions as model
from punchboard.model.questions import Question
from punchboard.reading.edition import read_edition
from punchboard.reading.palette import built_in_palette
from punchboard.reading.questions.files import read_questions
from punchboard.reading.questions.options import ReadOptions
from punchboard.render.pixels import picture_png, png_bytes, render_page
from punchboard.scene.items import Picture
from punchboard.text.fonts import FontSet

_FRONT, _BACK = 720, 400  # pixels on the longer side
_THUMBNAIL = 160
_ART = Size(36, 36)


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
    extras: tuple[str, ...]
    """Which it has of "questions" and "magnets"."""


def preview_card(table: Table, line: int) -> CardPreview:
    """Draws both sides of the card on a line of the table. A row that is not printed shows as an empty card."""
    problems = Problems(found for found in table.problems if found.line == line)
    earlier = sum((question.place.line or 0) < line for question in table.questions)
    question = next((q for q in table.questions if q.place.line == line), None) or Question("", "", Place(TABLE, line))
    question = table.as_printed(question, shuffle_seed(table.questions, table.options))
    pictures, faults = _pictures(Question("", "", question.place, option_pictures=question.pictures))
    problems.extend(faults)
    look = looks_of(categories_of(table.questions))[question.category]
    entry = entry_for(question, earlier + 1, look, kind_of(table.questions), pictures)
    workshop, ink = table.workshop(problems), Ink(table.draft.choices.ink)
    workshop.suit_letters_to(option for each in table.questions for option in each.options)
    maker = CardMaker(workshop, table.options)
    sides = maker.sides(entry)
    if size := size_apart(entry, table.options, workshop):
        choices = table.draft.choices.model_copy(update={"size": size, "long_cards": "refuse"})
        return preview_card(replace(table, draft=Draft(choices=choices)), line)
    front, back = (Picture(workshop.style.card, ink.apply(maker.marked(side, 1))) for side in sides)
    return CardPreview(
        picture_png(front, _FRONT), picture_png(back, _BACK), front.size.width > front.size.height, list(problems)
    )


def preview_picture(file: Path) -> bytes:
    """Draws a stored picture small, for its cell in the table."""
    picture = decode_picture(picture_bytes(file), Surroundings(Place(file.name), pixels=_THUMBNAIL), _THUMBNAIL)
    return picture_png(picture, _THUMBNAIL)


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
    return picture_png(Picture(_ART, Ink(ink).apply([picture.fitted(_ART.box)])), 320, clear=True)


def preview_cover(game: str, lang: str) -> Cover:
    loaded, problems = load(game), Problems()
    (edition,) = choose_languages(loaded, closest_language(lang, loaded.languages))
    workshop = open_workshop(loaded, read_edition(loaded, edition, problems), Style(), problems)
    facts = fact_words(workshop, loaded.spec.facts) if loaded.spec.facts else ()
    picture = picture_png(cover(workshop), 1000, clear=True)
    extras = ("questions",) if loaded.cards else ("magnets",)
    return Cover(workshop.say("title").text, tuple(fact.text for fact in facts), loaded.languages, picture, extras)


def preview_page(pdf: bytes, page: int, dpi: int, vision: str) -> bytes:
    return png_bytes(seen_image(render_page(pdf, page - 1, dpi), vision))


def _built_in_art() -> ArtLibrary:
    return art_library("classroom", built_in_palette(), 0)


@lru_cache(maxsize=16)
def _pictures(question: Question) -> tuple[dict[model.Picture, Picture], list[Problem]]:
    """Reads a question's pictures once, as decoding a photo at each keystroke would be felt."""
    return pictures_of([question], problems := Problems(), FontSet()), list(problems)
