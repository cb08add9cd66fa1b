"""The headings of a rulebook: their ranks, the pages on which they have landed, and the list of them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from urllib.parse import unquote

from punchboard.components.rulebook.look import Look
from punchboard.core.diagnostics import Place, Problems, closest
from punchboard.core.geometry import Box
from punchboard.core.records import record
from punchboard.core.wording import phrase
from punchboard.core.words import Words, bare_name
from punchboard.model.rulebook import Heading, Part, all_parts
from punchboard.scene import paths
from punchboard.scene.items import Item, Shape, Stroke
from punchboard.text.blocks import Block, Cell, Drawing, Row, Stack, stack

_ONE_COLUMN = 4  # entries


@record(kw_only=True)
class HeadingRow(Row):
    """A heading as it is set, by which its page is found."""

    heading: Heading


def headings_in(block: Block) -> Iterator[Heading]:
    if isinstance(block, HeadingRow):
        yield block.heading
    elif isinstance(block, Stack | Row):
        for inner in block.blocks if isinstance(block, Stack) else (cell.block for cell in block.cells):
            yield from headings_in(inner)


def _key(name: str) -> str:
    """Programs differ in how they make a link's name of a heading, but only in its case and its signs."""
    return bare_name(re.sub(r"\]\([^()]*\)|<[^<>]*>", "", name))


class Headings:
    def __init__(self, parts: Sequence[Part], title: Heading | None, problems: Problems) -> None:
        self.pages: dict[Heading, int] = {}
        self.links_have_pages = True
        self.questions = 0
        """How often a page has been asked for. What has asked must be set again once the pages are known."""
        self._problems = problems
        headings = [part for part in all_parts(parts) if isinstance(part, Heading)]
        self._levels = sorted({heading.level for heading in headings})
        self._by_name: dict[str, Heading] = {}
        seen = Counter[str]()
        for heading in [*filter(None, [title]), *headings]:
            key = _key(heading.text.source)
            self._by_name |= dict.fromkeys((f"{key}{seen[key] or ''}", *map(_key, heading.anchors)), heading)
            seen[key] += 1

    def rank(self, heading: Heading) -> int:
        return self._levels.index(heading.level)

    def page(self, heading: Heading) -> int:
        self.questions += 1
        return self.pages.get(heading, 1)

    def page_of_link(self, name: str, place: Place) -> int | None:
        if heading := self._by_name.get(key := _key(unquote(name))):
            return self.page(heading) if self.links_have_pages else None
        if key not in ("", "top"):
            meant = (near := closest(key, self._by_name)) and self._by_name[near].text.source
            advice = (
                phrase("did-you-mean", meant="#" + re.sub(r"\W+", "-", meant.lower()).strip("-")) if meant else None
            )
            self._problems.warning("ignored-markdown.link", place, advice, name=name)
        return None


def contents_list(look: Look, entries: Sequence[tuple[int, Words, int]], width: float) -> Block:
    """Sets headings, each with its rank and its page: in two columns, unless they are very few or very many."""
    gutter = 2.5 * look.em
    half = (width - gutter) / 2
    if len(entries) > _ONE_COLUMN and half > 14 * look.em:
        lines = [_entry(look, *entry, half) for entry in entries]

        def unevenness(at: int) -> float:
            return max(stack(lines[:at]).height + 0.01, stack(lines[at:]).height) + 1.2 * look.em * entries[at][0]

        if stack(lines).height < 1.4 * look.room.height:
            at = min(range(1, len(lines)), key=unevenness)
            columns = (stack(lines[:at]), 0), (stack(lines[at:]), half + gutter)
            return Row(tuple(Cell(column, look.x(start, half, width)) for column, start in columns))
    return Stack(tuple(_entry(look, *entry, width) for entry in entries), keep_whole=False)


def _entry(look: Look, rank: int, words: Words, page: int, width: float) -> Block:
    em, style = look.em, look.style(0.9 if rank else 1, face="text" if rank else "medium", leading=1.3)
    indent, room = 1.1 * em * rank, width - 2.2 * em - 1.1 * em * rank
    text = look.text(words, style, room)
    folio = replace(style, face="text" if rank else "bold", colour=look.accent, align="end", translated=False)
    number = look.text(Words(str(page)), folio, 2.2 * em)
    paragraph = text.paragraph
    baseline = text.height - paragraph.line_heights()[-1] + paragraph.part(slice(-1, None)).first_baseline
    start = indent + paragraph.part(slice(-1, None)).width + 0.5 * em
    length = max(0, width - 1.5 * em - start) // (0.4 * em) * 0.4 * em  # so that the dots of all lines align
    leader = look.across(Box(width - 1.5 * em - length, baseline, length, 0), width)
    dots: tuple[Item, ...] = ()
    if length:
        line = paths.polyline([(leader.x, baseline - 0.15), (leader.right + 0.02, baseline - 0.15)])
        dots = (Shape(line, None, Stroke(look.accent.tinted(0.4), 0.32, dash=(0.01, 0.4 * em - 0.01))),)
    folio_at = number.at(look.x(width - 2.2 * em, 2.2 * em, width), baseline - number.paragraph.first_baseline)
    cells = Cell(text, look.x(indent, room, width)), Cell(Drawing(text.height, (*dots, folio_at)))
    return Row(cells, space_before=em * (0.1 if rank else 0.35))
