"""Sets a booklet's template as pages."""

import math
from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise

from punchboard.art.markup import Element
from punchboard.art.svg.values import length
from punchboard.components.booklet.composer import Composer
from punchboard.components.booklet.pages import PageLayout, booklet_of, bound_numbers
from punchboard.components.booklet.script import Script, TooManyPagesError
from punchboard.components.colophon import colophon
from punchboard.components.piece import Piece
from punchboard.components.workshop import Workshop
from punchboard.core import limits
from punchboard.core.diagnostics import error
from punchboard.core.geometry import Box
from punchboard.scene.items import Picture
from punchboard.text.blocks import Block, Stack, stack
from punchboard.text.pages import paginate

_FULL_WIDTH = 178.5  # of the text on A4, for which templates give their sizes
_ABOVE_FOLIO = 3.0
_SQUEEZES = (1, 0.95, 0.9, 0.86)


def booklet_pages(
    workshop: Workshop, name: str, script: Script, values: Mapping[str, object], pictures: Mapping[str, Picture]
) -> tuple[Piece, ...]:
    """Sets `templates/booklets/<name>.xml.j2`. A picture that is not in `pictures` is looked for among the art."""
    layout = PageLayout(workshop)
    imprint = colophon(workshop, layout.body.width)
    foot = imprint.height + imprint.space_before + _ABOVE_FOLIO if imprint else 0

    def set_pages(root: Element, tallest_group: float) -> list[Stack]:
        pages: list[Stack] = []
        if len(chapters := root.children) > limits.BOOKLET_PAGES:
            raise TooManyPagesError
        for chapter in chapters:
            wanted = length(chapter.attributes.get("zoom", root.attributes.get("zoom", "1")))
            zoom = wanted * min(1.0, layout.body.width / _FULL_WIDTH) ** 0.6
            composers = [Composer(script, pictures, zoom * squeeze) for squeeze in _SQUEEZES]
            elements = _unbroken_parts(composers[0], chapter, layout.body._replace(height=tallest_group))
            first = layout.room(first=not pages).height
            own = _chapter(elements, composers, layout.body, first)
            if foot and chapter is chapters[-1] and own and own[-1].height > layout.body.height - foot:
                # The imprint gets a page of its own, unless smaller type leaves it room.
                tight = _chapter(
                    elements, composers, layout.body._replace(height=layout.body.height - foot), first - foot
                )
                fits = len(tight) == len(own) and tight[-1].height <= layout.body.height - foot
                own = tight if fits else [*own, stack([])]
            pages += own
            if len(pages) > limits.BOOKLET_PAGES:
                raise TooManyPagesError
        return pages

    with script.running(name, values) as root:
        pages = set_pages(root, layout.body.height)
        if workshop.style.folded_booklet and len(pages) % 4:  # long groups may break, if that saves a sheet
            pages = min(pages, set_pages(root, layout.body.height / 2), key=lambda way: math.ceil(len(way) / 4))
    for number, page in enumerate(pages, 1):
        if page.height > layout.room(number == 1).height + 1e-6:
            workshop.type.report(error("text-overflow.booklet", workshop.messages.place, page=number))
    title = workshop.say("title")
    numbers = bound_numbers(len(pages)) if workshop.style.is_published else range(1, len(pages) + 1)
    drawn = [layout.page(page, number, title) for number, page in zip(numbers, pages, strict=True)]
    if imprint and drawn:
        drawn[-1] += (imprint.at(layout.body.x, layout.body.bottom - _ABOVE_FOLIO - imprint.height),)
    return booklet_of(workshop, name, drawn)


def _chapter(elements: Sequence[Element], composers: Sequence[Composer], body: Box, first_height: float) -> list[Stack]:
    """Sets a chapter from the top of a page. A page is set a little smaller where that saves one, or a cut."""
    settings: list[list[Block]] = []
    fewest: list[Stack] = []
    for composer in composers:
        settings.append([composer.block(element, body.width) for element in elements])
        pages = paginate(settings[-1], body.height, first_height, whole_up_to=math.inf)
        fewest = min(fewest or pages, pages, key=len)
        if len(pages) <= math.ceil(stack(settings[0]).height * _SQUEEZES[-1] ** 2 / body.height):
            break
    ends = list(accumulate((len(page.blocks) for page in fewest), initial=0))
    largest = []
    for start, end in pairwise(ends):
        choices, room = (stack(blocks[start:end]) for blocks in settings), body.height if start else first_height
        largest.append(next((choice for choice in choices if choice.height <= room), None))
    if ends[-1] == len(elements) and all(largest):
        return [page for page in largest if page]
    return paginate(settings[0], body.height, first_height)


def _unbroken_parts(composer: Composer, parent: Element, room: Box) -> list[Element]:
    """Lists the parent's children, with each group that is taller than `room` replaced by its own."""
    parts: list[Element] = []
    for child in parent.children:
        too_tall = child.tag == "group" and composer.block(child, room.width).height > room.height
        parts += _unbroken_parts(composer, child, room) if too_tall else [child]
    return parts
