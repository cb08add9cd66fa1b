"""Sets pictures side by side, each over its caption."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from punchboard.components.rulebook.voice import Voice
from punchboard.core.geometry import Box, Size
from punchboard.model.rulebook import Alignment, Illustration
from punchboard.scene.items import Picture
from punchboard.text.blocks import Block, Cell, Drawing, Row, Stack, stack

_SHARES = {"start": 0, "centre": 0.5, "end": 1}
_MOST_SQUEEZE = 1.6  # a row that is wider than its room by more than this goes on in the next
_CAPTION = 9  # ems: the least room that a caption likes


class Figure(NamedTuple):
    wanted: Illustration
    picture: Picture
    size: Size


def found_figures(voice: Voice, wanted: Sequence[Illustration], width: float, usual: Size) -> list[Figure]:
    """Finds and sizes pictures. One that is missing has been reported, and its caption is checked all the same."""
    figures = []
    for each in wanted:
        picture = voice.pictures.find(each, voice.look.room.width) or Picture(Size(40, 10), ())
        figures.append(Figure(each, picture, voice.pictures.size(each, picture, width, usual)))
    return figures


def figure_rows(voice: Voice, figures: Sequence[Figure], width: float, align: Alignment = "centre") -> Block:
    gap, rows = 1.2 * voice.look.em, [list[Figure]()]
    for figure in figures:
        if rows[-1] and sum(each.size.width + gap for each in rows[-1]) + figure.size.width > _MOST_SQUEEZE * width:
            rows.append([])
        rows[-1].append(figure)
    factor = min(1, *((width - gap * (len(row) - 1)) / sum(each.size.width for each in row) for row in rows))
    return Stack(
        tuple(_row(voice, row, max(factor, 0.1), gap, width, align).spaced(gap) for row in rows), keep_whole=False
    )


def _row(voice: Voice, row: Sequence[Figure], factor: float, gap: float, width: float, align: Alignment) -> Block:
    look, sizes = voice.look, [Size(each.size.width * factor, each.size.height * factor) for each in row]
    spare = max(0, width - gap * (len(row) - 1) - sum(size.width for size in sizes)) / len(row)
    wants = [(_CAPTION * look.em if row[1:] else 0.8 * width) if each.wanted.caption else 0 for each in row]
    widths = [size.width + min(spare, max(0, want - size.width)) for size, want in zip(sizes, wants, strict=True)]
    start, tall = (width - gap * (len(row) - 1) - sum(widths)) * _SHARES[align], max(size.height for size in sizes)
    cells, style = [], look.style(0.85, face="italic", colour=look.quiet, align="centre", leading=1.25, balance=True)
    for (wanted, picture, _), size, wide in zip(row, sizes, widths, strict=True):
        box = Box((wide - size.width) / 2, tall - size.height, *size)
        blocks: list[Block] = [Drawing(tall, (voice.pictures.placed(wanted, picture, box),), keep_with_next=True)]
        if wanted.caption:
            blocks.append(look.text(voice.words(wanted.caption, style, wide), style, wide).spaced(0.45 * look.em))
        cells.append(Cell(replace(stack(blocks), keep_with_next=False), look.x(start, wide, width)))
        start += wide + gap
    return Row(tuple(cells))
