"""Runs a booklet's template and sets the result as pages."""

import math
import re
from collections.abc import Mapping

from punchboard.art.markup import Element, parse_markup
from punchboard.art.svg_values import length
from punchboard.art.templates import Templates
from punchboard.components.booklet.elements import Composer, Slab, stack
from punchboard.components.booklet.pages import PageLayout
from punchboard.components.piece import Piece
from punchboard.components.sorts import Page
from punchboard.components.workshop import Workshop
from punchboard.core.diagnostics import InputError, Place, error
from punchboard.core.geometry import Box
from punchboard.core.words import Words
from punchboard.scene.items import Picture

_FULL_WIDTH = 178.5  # of the text on A4, for which templates give their sizes
_SQUEEZES = (1, 0.95, 0.9, 0.86)


class Script:
    """Hands messages to a template as plain text, and remembers where each came from."""

    def __init__(self, workshop: Workshop) -> None:
        self.workshop = workshop
        self._said: dict[str, Words] = {}

    def say(self, key: str, /, **values: object) -> str:
        return self.quote(self.workshop.say(key, **values))

    def templates(self, values: Mapping[str, object]) -> Templates:
        workshop = self.workshop
        asks = {
            "has_art": workshop.art.has,
            "has_message": workshop.messages.has,
            "ready_made": workshop.style.ready_made,
        }
        return Templates(workshop.folder, {"say": self.say, **asks, **values})

    def quote(self, words: Words) -> str:
        self._said[words.text] = words
        return words.text

    def words(self, text: str) -> Words:
        text = re.sub(r"\s*\n\s*", " ", text.strip())  # a template's own line ends
        if text in self._said:
            return self._said[text]
        source = max((said for said in self._said if said in text), key=len, default=None)
        return Words(text) if source is None else self._said[source]._replace(text=text)


def booklet_pages(
    workshop: Workshop, name: str, script: Script, values: Mapping[str, object], pictures: Mapping[str, Picture]
) -> tuple[Piece, ...]:
    """Sets `templates/booklets/<name>.xml.j2`. A picture that is not in `pictures` is looked for among the art."""
    template = f"booklets/{name}.xml.j2"
    templates = script.templates(values)
    place, layout = Place(str(templates.find(template))), PageLayout(workshop)

    def set_pages(root: Element, tallest_group: float) -> list[Slab]:
        pages: list[Slab] = []
        for chapter in root.children:
            wanted = length(chapter.attributes.get("zoom", root.attributes.get("zoom", "1")))
            zoom = wanted * min(1.0, layout.body.width / _FULL_WIDTH) ** 0.6
            pages += _chapter(workshop, chapter, script, pictures, layout, zoom, tallest_group, first=not pages)
        return pages

    try:
        root = parse_markup(templates.render(template, {}))
        pages = set_pages(root, layout.body.height)
        if workshop.style.folded_booklet and len(pages) % 4:  # long groups may break, if that saves a sheet
            pages = min(pages, set_pages(root, layout.body.height / 2), key=lambda way: math.ceil(len(way) / 4))
    except (KeyError, ValueError) as cause:
        raise InputError(
            error("template", f"the booklet cannot be set: {cause}", place, "correct the template")
        ) from None
    for number, page in enumerate(pages, 1):
        if page.height > layout.room(number == 1).height + 1e-6:
            message = f"a part of page {number} of the booklet is taller than the page"
            report = workshop.problems.warning if workshop.type.lenient else workshop.problems.error
            report("text-overflow", message, workshop.messages.place, "shorten its messages")
    title = workshop.say("title")
    return tuple(
        Piece("page", f"{name}-{number}", Page(), workshop.style.page, layout.page(page, number, title))
        for number, page in enumerate(pages, 1)
    )


def _chapter(
    workshop: Workshop,
    chapter: Element,
    script: Script,
    pictures: Mapping[str, Picture],
    layout: PageLayout,
    zoom: float,
    tallest_group: float,
    first: bool,
) -> list[Slab]:
    """A chapter starts a page. Those of its pages are set a little smaller on which that saves a page."""
    composers = [
        Composer(workshop, script.words, lambda name: pictures.get(name) or workshop.art.draw(name), zoom * squeeze)
        for squeeze in _SQUEEZES
    ]
    elements = _unbroken_parts(composers[0], chapter, layout.body._replace(height=tallest_group))
    settings: list[list[Slab]] = []
    fewest: list[slice] = []
    for composer in composers:
        settings.append([composer.slab(element, layout.body.width) for element in elements])
        pages = layout.paginate(settings[-1], first)
        fewest = min(fewest or pages, pages, key=len)
        if len(pages) <= math.ceil(stack(settings[0]).height * _SQUEEZES[-1] ** 2 / layout.body.height):
            break
    set_pages = []
    for index, page in enumerate(fewest):
        choices = [stack(slabs[page]) for slabs in settings]
        room = layout.room(first and index == 0).height
        set_pages.append(next((choice for choice in choices if choice.height <= room), choices[-1]))
    return set_pages


def _unbroken_parts(composer: Composer, parent: Element, room: Box) -> list[Element]:
    """A group stays on one page, unless it is taller than `room`."""
    parts: list[Element] = []
    for child in parent.children:
        too_tall = child.tag == "group" and composer.slab(child, room.width).height > room.height
        parts += _unbroken_parts(composer, child, room) if too_tall else [child]
    return parts
