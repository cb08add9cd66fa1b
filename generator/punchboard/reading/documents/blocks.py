"""What a document is made of, in every format."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.etree.ElementTree import Element

from punchboard.core import limits
from punchboard.core.diagnostics import Place, Problems
from punchboard.model.furigana import with_reading
from punchboard.model.questions import Picture
from punchboard.model.styled import Run, runs_of, styled
from punchboard.reading.text import control_in, visible, warn_of_control

PICTURE = "\ufffc"
"""Stands in a text where a picture is."""
FLOATING = "\ufffb"
"""Stands where a picture is anchored that lies elsewhere on the page."""
EQUATION = "\ufff9"
"""Stands where an equation is that cannot be read."""
BULLET = "•"


class Unread(NamedTuple):
    """Something in a paragraph that has no text: an old equation, a drawing, a footnote."""

    kind: str
    """A case of `unread-object` in wording.toml."""


Inset = Picture | str | Unread
"""A string is the name of a picture's file."""


@dataclass
class Paragraph:
    line: int
    """In Markdown, its line. Elsewhere paragraphs are counted."""
    text: str
    """Perhaps `Styled`. It holds line breaks, tabs, and formulas as LaTeX."""
    label: str = ""
    """The number or bullet that the program puts before it, such as "3." or "b)". Perhaps `Styled`."""
    depth: int = 0
    """How many lists it is inside."""
    heading: int = 0
    """Its rank, if it is a heading: a lower number is a higher rank."""
    insets: list[Inset] = field(default_factory=list)
    folded: bool = False
    """The reader has to open it to see it, as with an answer in <details>."""
    margin: float = 0
    """How far its first line is indented, in points."""


@dataclass
class Grid:
    rows: list[list[list["Block"]]]
    """The blocks in each cell of each row."""


Block = Paragraph | Grid


@dataclass
class Content:
    """What has been found in an office file's paragraph so far."""

    runs: list[Run] = field(default_factory=list)
    insets: list[Inset] = field(default_factory=list)
    boxes: list[Element] = field(default_factory=list)

    def put_reading(self, start: int, reading: str) -> None:
        """Puts a reading above the runs from `start` on."""
        self.runs[start:] = runs_of(with_reading(styled(self.runs[start:]), visible(reading).strip()))
        self.runs += [Run(found)] if (found := control_in(reading)) else []  # for the paragraph's warning

    def add_unread_equation(self, kind: str) -> None:
        self.runs.append(Run(EQUATION))
        self.insets.append(Unread(kind))


@dataclass
class Document:
    """What a format's `read(data, document)` fills."""

    file: str
    problems: Problems
    blocks: list[Block] = field(default_factory=list)
    remarks: dict[str, int] = field(default_factory=dict)
    """Cases of `document-remark` in wording.toml, each with the line on which it is first met."""
    lines: int = 0
    _characters: int = 0
    _cells: int = 0

    def paragraph(self, runs: Iterable[Run], fill: str = "", line: int = 0) -> Paragraph:
        """Makes the next paragraph. Raises InputError past a limit."""
        runs = list(runs)
        warn_of_control("".join(run.text for run in runs), Place(self.file, line or self.lines + 1), self.problems)
        text = styled(_with_whole_formulas(Run(visible(run.text), run.style) for run in runs), fill)
        paragraph = Paragraph(line or self.lines + 1, text)
        self.lines = max(self.lines, paragraph.line + (0 if line else text.count("\n")))
        self._characters += len(text)
        if self.lines > limits.PARAGRAPHS:
            raise limits.too_big("paragraphs", limits.PARAGRAPHS, Place(self.file))
        if self._characters > limits.FILE_BYTES:
            raise limits.too_big("document-characters", limits.FILE_BYTES, Place(self.file))
        return paragraph

    def count_cells(self, count: int) -> None:
        """A few bytes can repeat cells, also inside each other. Raises InputError past the limit."""
        self._cells += max(1, count)
        if self._cells > limits.CELLS:
            raise limits.too_big("cells", limits.CELLS, Place(self.file))

    def remark(self, case: str) -> None:
        self.remarks.setdefault(case, self.lines + 1)


def _with_whole_formulas(runs: Iterable[Run]) -> Iterator[Run]:
    """A formula is not raised or lowered as a whole: that only lines it up with the text."""
    for run in runs:
        is_formula = run.text.startswith("\\(") or run.text in (PICTURE, FLOATING, EQUATION)
        yield Run(run.text, run.style._replace(raised=False, lowered=False)) if is_formula else run


def paragraphs_in(blocks: Iterable[Block]) -> Iterator[Paragraph]:
    for block in blocks:
        if isinstance(block, Grid):
            yield from paragraphs_in(inner for row in block.rows for cell in row for inner in cell)
        else:
            yield block
