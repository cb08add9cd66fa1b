"""The pages that go with an activity: the one for the teacher, and tables such as a solution."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from punchboard.components.activities.lesson import Lesson
from punchboard.components.activities.pairs import Face
from punchboard.components.piece import Component, Form, Piece
from punchboard.components.sorts import Page
from punchboard.core.geometry import Box, Matrix, Size
from punchboard.core.words import Words
from punchboard.scene.items import Group, Item
from punchboard.text.blocks import Block, Cell, Drawing, Row, TextBlock, stack, table
from punchboard.text.pages import paginate
from punchboard.text.style import TextStyle

_NAME = TextStyle("title", 30, 12, leading=1.15)
_SUBTITLE = TextStyle("medium", 13, 7)
_HEADING = TextStyle("title", 17, 9)
_TEXT = TextStyle("text", 13, 8, leading=1.35)
_LABEL = TextStyle("text", 9.5, 6, align="centre", leading=1.1)
_FACT = TextStyle("bold", 14, 6, align="centre", leading=1.05)
_STEP = TextStyle("bold", 12, 6, align="centre", leading=1, translated=False)
_CELLS = (TextStyle("text", 10.5, 8), TextStyle("bold", 10.5, 8))
_THUMB = Size(24, 14)
_DISC = 7.5
_ZOOMS = (1, 0.9, 0.8, 0.72, 0.65)
"""The last leaves the steps at 8.5 pt."""


def about(minutes: float) -> tuple[int, int]:
    """Gives a span round an estimate, in steps of five minutes."""
    least = max(5, 5 * round(minutes * 0.8 / 5))
    return least, max(least + 5, 5 * round(minutes * 1.3 / 5))


class Pages:
    def __init__(self, lesson: Lesson, zoom: float = 1) -> None:
        """With a `zoom` below 1, all is set for a larger page and printed so much smaller."""
        self._lesson, self._workshop, self._zoom = lesson, lesson.workshop, zoom
        page = self._workshop.style.page
        body = page.box.grown(-max(page.width * 0.075, self._workshop.style.margin + 1))
        self.body = Box(body.x, body.y, body.width / zoom, body.height / zoom)

    def for_teacher(
        self, players: Words | str, minutes: tuple[int, int], pieces: int | str, /, *tips: Words, **labels: Words
    ) -> Component:
        """Makes the page from the messages `activity.KIND.prepare` and `.play`, each of whose lines is a step.

        `labels` replace the messages `activity.players`, `.pieces` and `.play`. It shrinks to stay on one page, and
        runs on only where that would make it too small to read.
        """
        for zoom in _ZOOMS:
            pages = Pages(self._lesson, zoom)
            with self._workshop.problems.ignoring():
                if len(paginate(pages._for_teacher(players, minutes, pieces, tips, labels), pages.body.height)) == 1:
                    break
        blocks = pages._for_teacher(players, minutes, pieces, tips, labels)
        return pages.component("teacher", "teacher-page", self._workshop.say("activity.teacher"), blocks)

    def _for_teacher(
        self,
        players: Words | str,
        minutes: tuple[int, int],
        pieces: int | str,
        tips: Sequence[Words],
        labels: dict[str, Words],
    ) -> list[Block]:
        lesson, say, width = self._lesson, self._workshop.say, self.body.width
        sets = lesson.options.sets if isinstance(pieces, int) else 1  # only pieces are kept in sets
        facts = {
            "players": Words(players) if isinstance(players, str) else players,
            "time": say("activity.minutes", least=minutes[0], most=minutes[1]),
            "pieces": Words(f"{sets} × " * (sets > 1) + str(pieces)),
        }
        size = Size(width, max(width * 0.42, 50))
        art = self._workshop.frame("activities/teacher", size, kind=lesson.kind)
        items = list(art.items)
        for key, fact in facts.items():
            items += self._workshop.set_in_slot(labels.get(key) or say(f"activity.{key}"), _LABEL, art, f"{key}-label")
            items += self._workshop.set_in_slot(fact, _FACT, art, key)
        blocks = [self.head(say("activity.teacher")), Drawing(size.height, tuple(items), space_before=4)]
        blocks += self._steps("prepare", [say("activity.sets")] * (sets > 1))
        blocks += self._steps("play", tips, labels.get("play"))
        return blocks

    def _steps(self, part: str, more: Sequence[Words], heading: Words | None = None) -> Iterator[Block]:
        workshop = self._workshop
        heading = heading or workshop.say(f"activity.{part}")
        yield replace(self._text(heading, _HEADING), space_before=7, keep_with_next=True)
        said = workshop.say(f"activity.{self._lesson.kind}.{part}")
        steps = [said._replace(text=line) for line in said.text.split("\n")]
        if (self._lesson.kind, part, workshop.style.backs) == ("memory", "prepare", "folded"):  # no other has backs
            steps.insert(-1, workshop.say("activity.fold"))
        disc, box = workshop.art.frame("activities/step", Size(_DISC, _DISC), part=part), self._box(0, _DISC, _DISC)
        for number, step in enumerate([*steps, *more], 1):
            mark = Drawing(
                _DISC, (disc.fitted(box), *workshop.type.set(Words(str(number)), workshop.inked(_STEP), box))
            )
            yield Row((Cell(mark), Cell(self._text(step, _TEXT, _DISC + 3), 0, 0.5)), space_before=2.4)

    def head(self, what: Words) -> Block:
        """Sets bunting, the activity's name, and under it what the page is."""
        lesson, size = self._lesson, Size(self.body.width, self.body.width / 13)
        bunting = Drawing(size.height, self._workshop.art.frame("page-header", size).items)
        line = self._workshop.printed(what._replace(text=" · ".join(filter(None, (lesson.own_title.text, what.text)))))
        return stack([bunting, self._text(lesson.name, _NAME).spaced(1), self._text(line, _SUBTITLE)])

    def table(
        self, headings: tuple[Words, Words] | None, rows: Iterable[tuple[Face, Face]], *, ticks: bool = False
    ) -> Block:
        """Sets numbered rows of two faces, perhaps with a box to tick."""
        width, rows = self.body.width, list(rows)
        lengths = [40 + max(len(row[side].words.text) for row in rows) for side in (0, 1)]
        start = 20 if ticks else 14
        middle = start + (width - start) * min(max(lengths[0] / sum(lengths), 0.35), 0.65)
        columns = ((start, middle - 3), (middle, width - 2))

        def row(number: str, cells: Sequence[Block], ground: str) -> Block:
            def under(height: float) -> Sequence[Item]:
                size = Size(width, round(height, 1))
                values = {"ground": ground, "ticks": ticks and bool(number), "badge": (start - 12.5) * bool(number)}
                return self._workshop.frame("activities/row", size, **values).items

            label = self._text(Words(number), replace(_CELLS[0], align="centre", size=8), start - 12.5, start - 4.5)
            return Row(tuple(Cell(cell, 0, 0.5) for cell in (label, *cells)), (1.1, 1.1), under=under)

        head = [self._text(words, _CELLS[1], *at) for words, at in zip(headings or (), columns, strict=False)]
        lines = [
            row(
                str(n), [self._face(*each) for each in zip(faces, _CELLS, columns, strict=True)], ("even", "odd")[n % 2]
            )
            for n, faces in enumerate(rows, 1)
        ]
        return table([row("", head, "head")] if head else [], lines).spaced(4)

    def solution(self, *blocks: Block, remark: Words | None = None) -> Component:
        title = self._workshop.say("activity.solution")
        return self.component(
            "solution",
            "solution",
            title,
            [self.head(title), *([self._text(remark, _TEXT).spaced(3)] if remark else []), *blocks],
        )

    def component(self, name: str, kind: str, title: Words, blocks: Sequence[Block]) -> Component:
        """Flows blocks onto the pages of the file `name`. `kind` is what the manifest calls them."""
        size, pages = self._workshop.style.page, enumerate(paginate(blocks, self.body.height), 1)
        onto = Matrix(self._zoom, 0, 0, self._zoom, self.body.x, self.body.y)
        pieces = (Piece(kind, f"{name}-{n}", Page(), size, (Group((page.at(0, 0),), onto),)) for n, page in pages)
        return Component(name, title, Form.BOOKLET, "paper", tuple(pieces))

    def _face(self, face: Face, style: TextStyle, column: tuple[float, float]) -> Block:
        start, end = column
        if not face.picture:
            return self._text(face.words, style, start, end)
        wide = min(_THUMB.width, (end - start) / 2, _THUMB.height * face.picture.size.width / face.picture.size.height)
        thumb = Drawing(_THUMB.height, (face.picture.fitted(self._box(start, start + wide, _THUMB.height)),))
        return Row((Cell(thumb, 0, 0.5), Cell(self._text(face.words, style, start + wide + 2, end), 0, 0.5)))

    def _text(self, words: Words, style: TextStyle, start: float = 0, end: float | None = None) -> Block:
        box, typesetter = self._box(start, end or self.body.width, 0), self._workshop.type
        paragraph = typesetter.flow(words, self._workshop.inked(style), box.width)
        if not paragraph.fits(room := Size(box.width, paragraph.height)):
            typesetter.report_overflow(words, paragraph, room)
        return TextBlock(paragraph, box.width, box.x)

    def _box(self, start: float, end: float, height: float) -> Box:
        return self._workshop.across(Box.between(start, 0, end, height), self.body.width)
