"""Each piece that has words on it, in the source language and in another, side by side."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from punchboard.components.miniature import cut_out
from punchboard.components.piece import SIDES, Piece, Side
from punchboard.components.workshop import Kit
from punchboard.core.geometry import Box, Size
from punchboard.core.words import Words
from punchboard.render.pdf.document import PdfDocument
from punchboard.scene.items import Item, Picture, Text, walk
from punchboard.text.style import TextStyle

_MARGIN = 8.0
_GAP = 1.5
_BETWEEN_PAIRS = 8.0
_CAPTION = 4.5
_SMALL = TextStyle("medium", 8, 6, translated=False)


class _Pair(NamedTuple):
    caption: str
    size: Size
    pictures: tuple[Picture | None, ...]


def proof(source: Kit, edition: Kit, lang: str, page: Size, remarks: Mapping[str, str]) -> bytes:
    """Makes the PDF, with cards at their real size and larger pieces fitted.

    `remarks` go over pieces: a card's by its id, and an own piece's by its entry's name and its id.
    """
    title = f"{source.title.text}: {source.workshop.lang} | {lang}"
    document, area = PdfDocument(title, edition.workshop.lang), page.box.grown(-_MARGIN)
    footer = Box(area.x, area.bottom - _CAPTION, area.width, _CAPTION)
    area = area._replace(height=area.height - _CAPTION)

    def caption(text: str, box: Box) -> list[Item]:
        return [*source.workshop.type.fit(Words(text), _SMALL, box.size).placed(box)]

    pages: list[list[Item]] = []
    y = math.inf
    for row in _rows(_pairs(source, edition, remarks), area.size):
        height = max(pair.size.height for pair in row) + _CAPTION
        if y + height > area.bottom + 0.01:
            y = area.y
            pages.append([])
        x = area.x + (area.width - _width(row)) / 2
        for pair in row:
            pages[-1] += caption(pair.caption, Box(x, y, _width([pair]), _CAPTION))
            for column, picture in enumerate(pair.pictures):
                if picture:
                    spot = Box(x + column * (pair.size.width + _GAP), y + _CAPTION, *pair.size)
                    pages[-1].append(picture.fitted(spot))
            x += _width([pair]) + _BETWEEN_PAIRS
        y += height
    for number, items in enumerate(pages, 1):
        document.add_page(page, [*items, *caption(f"{title} · {number}/{len(pages)}", footer)])
    return document.finish()


def _rows(pairs: Iterable[_Pair], room: Size) -> list[list[_Pair]]:
    """Scales each pair to the size at which it is shown, and breaks the pairs into rows."""
    rows: list[list[_Pair]] = []
    for pair in pairs:
        scale = min(1, (room.width - _GAP) / 2 / pair.size.width, (room.height - _CAPTION) / pair.size.height)
        shown = pair._replace(size=Size(pair.size.width * scale, pair.size.height * scale))
        if not rows or _width([*rows[-1], shown]) > room.width + 0.01:
            rows.append([])
        rows[-1].append(shown)
    return rows


def _width(row: Sequence[_Pair]) -> float:
    return sum(2 * pair.size.width + _GAP + _BETWEEN_PAIRS for pair in row) - _BETWEEN_PAIRS


def _pairs(source: Kit, edition: Kit, remarks: Mapping[str, str]) -> Iterator[_Pair]:
    """Pairs each side with its translation. Sides that read alike, such as a deck's backs, are shown once."""
    kits = [{(p.kind, p.id): p for p in kit.pieces} for kit in (source, edition)]
    shown: set[tuple[str, ...]] = set()
    for kind, name in kits[0] | kits[1]:
        pieces = [kit.get((kind, name)) for kit in kits]
        size = next(piece.size for piece in pieces if piece)
        is_own = bool(source.spec and kind in source.spec.pieces)
        named = f"{kind} {name.partition('#')[0]}" if is_own else name
        for side in SIDES:
            words = tuple(_words(piece, side) if piece else "" for piece in pieces)
            key = (kind, side, named if named in remarks and side == "front" else "", *words)
            if any(words) and key not in shown:
                shown.add(key)
                caption = " · ".join(filter(None, _caption("card" if is_own else kind, named, side, remarks)))
                yield _Pair(caption, size, tuple(cut_out(piece, side) if piece else None for piece in pieces))


def _caption(kind: str, name: str, side: Side, remarks: Mapping[str, str]) -> tuple[str, str | None]:
    if kind == "page":
        return "rules", f"page {name.rpartition('-')[2]}"
    if kind == "box":
        return kind, name
    if side == "back":
        return name, "second side" if kind == "board" else side
    return name, remarks.get(name) if kind == "card" else None


def _words(piece: Piece, side: Side) -> str:
    return "".join(item.letters for item, _ in walk(piece.items(side)) if isinstance(item, Text) and item.translated)
