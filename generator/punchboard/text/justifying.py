"""Widens the spaces of a paragraph until its lines are flush on both sides."""

from dataclasses import replace

from punchboard.core.geometry import PT
from punchboard.scene.glyphs import Run
from punchboard.text.inline import StyledRun
from punchboard.text.lines import Line
from punchboard.text.paragraph import Paragraph


def justified(paragraph: Paragraph, width: float) -> Paragraph:
    """Gives the paragraph with every line `width` wide, except those that end at a line break or have no space."""
    ems = width / (paragraph.size * PT)
    return replace(paragraph, lines=[*(_filled(line, ems) for line in paragraph.lines[:-1]), paragraph.lines[-1]])


def _filled(line: Line, ems: float) -> Line:
    spaces = sum(bool(word.space) for word in line.words[:-1])
    if not spaces or line.width >= ems or not line.words[-1].text.endswith((" ", "-")):
        return line
    more = (ems - line.width) / spaces
    return Line([replace(word, space=tuple(_wider(run, more) for run in word.space)) for word in line.words], ems)


def _wider(space: Run | StyledRun, more: float) -> Run | StyledRun:
    if isinstance(space, Run):
        first, *rest = space.glyphs
        return replace(space, glyphs=(first._replace(advance=first.advance + more), *rest), width=space.width + more)
    wider = _wider(space.content, more / space.scale) if isinstance(space.content, Run) else None
    return replace(space, content=wider) if isinstance(wider, Run) else space
