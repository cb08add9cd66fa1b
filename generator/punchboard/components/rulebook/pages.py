"""Sets a game's rulebook as the pages of its component."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from punchboard.components.booklet.pages import PAGES_A_SHEET, PageLayout, booklet_of
from punchboard.components.colophon import colophon
from punchboard.components.piece import Component, Form
from punchboard.components.renderer.files import Files
from punchboard.components.rulebook.composer import Composer
from punchboard.components.rulebook.cover import Cover
from punchboard.components.rulebook.facts import FactFinder
from punchboard.components.rulebook.inventory import Inventory
from punchboard.components.rulebook.look import Look, accent_of
from punchboard.components.rulebook.outline import Headings, headings_in
from punchboard.components.rulebook.pictures import Pictures
from punchboard.components.rulebook.voice import Voice
from punchboard.components.workshop import Workshop
from punchboard.core.diagnostics import error
from punchboard.core.geometry import Box
from punchboard.core.languages import is_right_to_left
from punchboard.core.words import Words
from punchboard.model.game import Edition, Game
from punchboard.model.records import comparable
from punchboard.model.rulebook import Figures, Heading, Marker, Part, Prose, Rulebook, all_parts
from punchboard.model.spec import GameSpec
from punchboard.scene import paths
from punchboard.scene.colour import WHITE
from punchboard.scene.items import Item, Role, Shape, Stroke
from punchboard.text.blocks import Block, Drawing, Stack
from punchboard.text.fonts import Face
from punchboard.text.pages import paginate

NAME = "rules"
_MEASURE = 162  # mm: longer lines are hard to read
_TRIES = 4


def rulebook_component(
    workshop: Workshop, game: Game[GameSpec], edition: Edition, rulebook: Rulebook, components: Sequence[Component]
) -> Component:
    """Sets the rulebook, which shows and counts the other components. Faults go to the workshop's problems."""
    pages = booklet_of(workshop, NAME, _Book(workshop, game, edition, rulebook, components).pages())
    return Component(NAME, workshop.say("component.rules"), Form.BOOKLET, "paper", pages)


def _is_break(part: Part) -> bool:
    return isinstance(part, Marker) and part.kind == "page-break"


def _is_cover(part: Figures) -> bool:
    return [picture.side for picture in part.pictures] == ["cover"]


class _Book:
    def __init__(
        self,
        workshop: Workshop,
        game: Game[GameSpec],
        edition: Edition,
        rulebook: Rulebook,
        components: Sequence[Component],
    ) -> None:
        self._workshop, self._layout, self._place = workshop, PageLayout(workshop), rulebook.place
        room = self._layout.room(first=True)
        width = min(room.width, _MEASURE)
        drop = 2 + (room.width - width) / 4
        room = Box(room.x + (room.width - width) / 2, room.y + drop, width, room.height - drop - 4)
        face: Face = "title" if "title" in edition.fonts or game.spec.family else "bold"
        self._look = look = Look(workshop, accent_of(game.spec.palette), face, room)
        inventory = Inventory(workshop, game, edition, components)
        files = Files(game.folder, workshop.fonts, workshop.problems, workshop.art.spoken_for)
        pictures = Pictures(look, inventory, files, rulebook.place)
        parts = list(rulebook.parts)
        art = next((part for part in parts if isinstance(part, Figures) and _is_cover(part)), None)
        parts = [part for part in parts if part is not art]
        for stray in (part for part in all_parts(parts) if isinstance(part, Figures)):
            workshop.problems.extend(error("bad-markdown.cover", p.place) for p in stray.pictures if p.side == "cover")
        title = _title_heading(parts, game.spec.title or game.id)
        self._parts = parts = parts[bool(title) :]
        self._outline = outline = Headings(parts, title, workshop.problems)
        facts = FactFinder(workshop, inventory)
        self._voice = Voice(look, rulebook, edition.rulebook_texts, facts, files, pictures, outline.page_of_link)
        listed = [
            part
            for part, following in pairwise([*parts, None])
            if isinstance(part, Heading) and outline.rank(part) < 2 and getattr(following, "kind", "") != "contents"
        ]
        is_mirrored = workshop.rtl != is_right_to_left(game.spec.source_language)
        self._composer = Composer(look, self._voice, outline, inventory, listed, is_mirrored)
        self._cover = Cover(look, inventory, pictures, *self._titles(title), art.pictures[0] if art else None)

    def _titles(self, heading: Heading | None) -> tuple[Words, Words | None]:
        """A first heading that names the game is the title. Any other says what the booklet is."""
        title, usual = self._workshop.say("title"), self._workshop.say("component.rules")
        if not heading:
            return title, usual
        own = self._voice.words(heading.text, replace(self._look.body, colour=self._look.on_solid), 40)
        if comparable(title.text) not in comparable(own.text):
            return title, own
        return own, usual if comparable(title.text) == comparable(own.text) else None

    def pages(self) -> list[tuple[Item, ...]]:
        """A folded booklet has its pages in fours. Those to spare become its cover, its back, and pages for notes."""
        style = self._workshop.style
        is_folded, has_cover = style.folded_booklet or style.ready_made, any(map(_is_break, self._parts[:1]))
        flowed = self._squeezed(has_cover, PAGES_A_SHEET if is_folded else 1)
        if is_folded and not has_cover and len(flowed) % PAGES_A_SHEET:
            sheets, covered = math.ceil(len(flowed) / PAGES_A_SHEET), self._settled(True)
            has_cover = len(covered) < sheets * PAGES_A_SHEET
            flowed = covered if has_cover else flowed
        pages = [self._cover.front()] if has_cover else []
        spare = -(len(flowed) + has_cover) % PAGES_A_SHEET if is_folded else 0
        room, imprint = self._look.room, colophon(self._workshop, self._look.room.width, is_ruled=not spare)
        if imprint and not spare:
            flowed, spare = self._above(imprint, flowed, has_cover)
        contents: list[Block] = [*flowed, *(self._notes() for _ in range(spare - 1))]
        pages += [self._page(content, number) for number, content in enumerate(contents, 1 + has_cover)]
        pages += [self._cover.back()] if spare else []
        if imprint:
            foot = Box.between(room.x, room.bottom - imprint.height, room.right, room.bottom)
            plate = [Shape(paths.rectangle(foot.grown(4), 3), WHITE, role=Role.BACKDROP)] if spare else []
            pages[-1] += (*plate, imprint.at(foot.x, foot.y))
        return pages

    def _above(self, imprint: Block, flowed: list[Stack], has_cover: bool) -> tuple[list[Stack], int]:
        """Makes room for the imprint with smaller type, or a further sheet. Gives the pages, and how many are spare."""
        look, usual = self._look, self._look.size
        for look.size in (usual, usual - 0.5, usual - 1):
            pages = flowed if look.size == usual else self._settled(has_cover)
            if len(pages) < len(flowed) or (
                len(pages) == len(flowed)
                and pages[-1].height + imprint.space_before + imprint.height <= look.room.height
            ):
                return pages, len(flowed) - len(pages)
        look.size = usual
        return self._settled(has_cover), PAGES_A_SHEET

    def _squeezed(self, has_cover: bool, pages_a_sheet: int) -> list[Stack]:
        """Takes type that is a little smaller, where that saves a sheet that would be nearly empty."""
        look, usual, pages = self._look, self._look.size, self._settled(has_cover)
        is_alone = (len(pages) + has_cover - 1) % pages_a_sheet == 0
        if pages[1:] and is_alone and pages[-1].height < look.room.height * 0.2 * pages_a_sheet:
            for look.size in (usual - 0.5, usual - 1):
                if len(fewer := self._settled(has_cover)) < len(pages):
                    return fewer
            look.size = usual
        return pages

    def _settled(self, has_cover: bool) -> list[Stack]:
        """Sets the pages again until the page numbers that they state are true."""
        outline, pages = self._outline, list[Stack]()
        for attempt in range(_TRIES + 2):
            outline.links_have_pages = attempt < _TRIES  # the width of a link's number can keep moving its own target
            pages = self._flowed(has_cover)
            found = {each: number for number, page in enumerate(pages, 1 + has_cover) for each in headings_in(page)}
            if found == outline.pages or not outline.questions:
                break
            outline.pages = found
        return pages

    def _flowed(self, has_cover: bool) -> list[Stack]:
        look, room, pages = self._look, self._look.room, list[Stack]()
        chapters = [list(parts) for is_break, parts in groupby(self._parts, _is_break) if not is_break] or [[]]
        for parts in chapters:
            blocks: list[Block] = [] if pages or has_cover else [self._cover.masthead(room.width)]
            is_lead = not pages and len(parts) > 1 and isinstance(parts[0], Prose) and len(parts[0].text.source) < 400
            is_lead = is_lead and not isinstance(parts[1], Prose)
            for some, style in ((parts[:is_lead], look.style(1.18, leading=1.38)), (parts[is_lead:], look.body)):
                more = self._composer.blocks(some, room.width, style)
                blocks += [block.spaced(1.7 * look.em) for block in more[:1]] + more[1:]
            for page in paginate(blocks, room.height):
                # Headings give up keeping together sooner than overflow a page.
                loose = (replace(block, keep_with_next=False) for block in page.blocks)
                pages += paginate(loose, room.height) if page.height > room.height else [page]
        return pages

    def _page(self, content: Block, number: int) -> tuple[Item, ...]:
        """Under the text stand the title and the page's number, which is on the outside where pages face."""
        look, workshop, style = self._look, self._workshop, self._workshop.style
        if content.height > look.room.height + 1e-6:
            workshop.type.report(error("text-overflow.rulebook", self._place, page=number))
        foot = self._layout.folio._replace(x=0, width=look.room.width)
        tab, name = foot._replace(x=foot.width - 7, width=7), foot._replace(width=foot.width - 9.5)
        is_verso = (style.folded_booklet or style.ready_made) and number % 2 == 0
        tab, name = (box.mirrored(foot.width) if is_verso != workshop.rtl else box for box in (tab, name))
        tab, name = tab.moved(look.room.x, 0), name.moved(look.room.x, 0)
        small = look.style(0.75, face="medium", colour=look.quiet, smallest=6, leading=1.1)
        digits = replace(small, face="bold", colour=look.accent, align="centre", translated=False)
        return (
            content.at(look.room.x, look.room.y),
            *workshop.type.set(workshop.say("title"), replace(small, align="start" if is_verso else "end"), name),
            Shape(paths.rectangle(tab, tab.height / 2), None, Stroke(look.line, 0.25)),
            *workshop.type.set(Words(str(number)), digits, tab),
        )

    def _notes(self) -> Block:
        look, (width, height) = self._look, self._look.room.size
        title = self._composer.chapter_title(self._workshop.say("rulebook.notes"), width)
        count = int((height - title.height) // 9)
        lines = paths.polylines([(0, 9 * line), (width, 9 * line)] for line in range(1, count + 1))
        return Stack((title, Drawing(9 * count, (Shape(lines, None, Stroke(look.line, 0.2, "butt")),))))


def _title_heading(parts: Sequence[Part], title: str) -> Heading | None:
    """Finds the heading at the very top, if it names the game or is the one of the highest level."""
    if not parts or not isinstance(first := parts[0], Heading):
        return None
    others = [part for part in parts[1:] if isinstance(part, Heading) and part.level <= first.level]
    text = comparable(first.text.source)
    names_game = comparable(title) in text or "{{title}}" in text.replace(" ", "")
    return first if (first.level == 1 and (names_game or not others)) or text == comparable(title) else None
