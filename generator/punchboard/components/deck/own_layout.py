"""A lone deck that is drawn with its author's own layout or back, and has no game folder."""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from punchboard.art.layout.names import commands_in, name_of
from punchboard.art.layout.reader import fields_in
from punchboard.art.markup import Element, MarkupError, parse_markup
from punchboard.art.pictures import picture_bytes
from punchboard.components.deck.options import LayoutOptions
from punchboard.components.own.pieces import PieceMaker
from punchboard.components.piece import Piece
from punchboard.components.renderer.assembling import Material
from punchboard.components.renderer.files import Files
from punchboard.components.workshop import Workshop
from punchboard.core.diagnostics import InputError, Place, error
from punchboard.core.geometry import Size
from punchboard.core.named_files import FilesBeside
from punchboard.core.sizes import CARD_SIZES
from punchboard.core.words import Words
from punchboard.model.places import Places
from punchboard.model.records import Records, comparable

if TYPE_CHECKING:
    from punchboard.model.pieces import Expectation

_FRONT, _BACK = "<layout>", "<back>"  # no file has such a name
_LARGEST_CARD = 210
_KNOWN = [*CARD_SIZES.values(), Size(63.5, 88.9), Size(69.85, 120.65)]
_LEAST_BLEED, _MOST_BLEED, _SLACK = 1.4, 6.5, 0.15  # mm


@dataclass(frozen=True)
class LoneCards:
    """Stands for an entry of `pieces`."""

    size: tuple[float, ...]
    front: tuple[str, ...]
    back: tuple[str, ...]
    bleed: float | None = None
    kind: str = "cards"
    shape: str = "rectangle"
    radius: float = 0
    table: None = None
    count: int | None = None
    copies: int = 1
    expect: tuple["Expectation", ...] = ()


class OwnLayout:
    """Pictures and icons are found beside the table, and then beside the drawings."""

    def __init__(self, options: LayoutOptions, table: Path) -> None:
        """Raises InputError if a drawing cannot be read."""
        self._given = {name: path for name, path in ((_FRONT, options.layout), (_BACK, options.back)) if path}
        self.has_front = _FRONT in self._given
        self.drawings = list(self._given.values())
        self.folders = list(dict.fromkeys(path.parent for path in (table, *self.drawings)))
        self.columns = {column for path in self.drawings for column in _columns_named(path)}
        """Those that the drawings seem to name, before they are read in earnest."""
        self._files: Files | None = None

    def card_size(self, workshop: Workshop) -> Size:
        """Tells the size of the card from the layout's page. Raises InputError if that states none."""
        page = self._reader(workshop).layout(path := self._given[_FRONT], 0).stated_size
        if page and max(page) > _LARGEST_CARD:  # a page in pixels is often a card at 300 of them to the inch
            at_300 = Size(*(side * 96 / 300 for side in page))
            page = card if {card := card_on(at_300), card.turned} & set(_KNOWN) else page
        if not page or not 20 <= min(page) <= max(page) <= 400:
            raise InputError(error("missing-key.lone-size", Place(str(path))))
        return card_on(page)

    def pieces(self, workshop: Workshop, records: Records, size: Size) -> tuple[Piece, ...]:
        """Draws a card for each record and copy. Reports to the workshop's problems."""
        files, place = self._reader(workshop), Places(str(self.drawings[0]), {})
        material = Material(records, files, workshop.problems, {}, frozenset(records.columns), {}, workshop.rtl)
        front, back = ((name,) * (name in self._given) for name in (_FRONT, _BACK))
        pages = [files.layout(path, max(size)).stated_size for path in self.drawings]
        bleeds = {round((page.width - card_on(page).width) / 2, 2) for page in pages if page}
        # A page's bleed is bleed on a card of another size too.
        is_scaled = all(page and math.dist(card_on(page), size) > 1.5 and not _has_bleed(page, size) for page in pages)
        bleed = bleeds.pop() if is_scaled and len(bleeds) == 1 else None
        made = PieceMaker(workshop, LoneCards(size, front, back, bleed), material, place).component(Words(""))
        return made[0].pieces if made else ()

    def _reader(self, workshop: Workshop) -> Files:
        self._files = self._files or Files(FilesBeside(self.folders, self._given), workshop.fonts, workshop.problems)
        return self._files


def card_on(page: Size) -> Size:
    """Gives the known card of which a page is the size, with or without bleed; or else the page itself."""
    known = [turned for size in _KNOWN for turned in (size, Size(size.height, size.width))]
    same = (size for size in known if math.dist(size, page) < _SLACK)
    within = sorted((size for size in known if _has_bleed(page, size)), key=lambda size: _unevenness(page, size))
    return next(same, None) or next(iter(within), None) or Size(round(page.width, 2), round(page.height, 2))


def _unevenness(page: Size, card: Size) -> float:
    return abs(page.width - card.width - page.height + card.height) / 2


def _has_bleed(page: Size, card: Size) -> bool:
    return _LEAST_BLEED <= (page.width - card.width) / 2 <= _MOST_BLEED and _unevenness(page, card) < _SLACK


def _columns_named(path: Path) -> Collection[str]:
    data = picture_bytes(path)
    try:
        root = parse_markup(data)
    except MarkupError:  # it is a picture, or its reader will say what is wrong
        return ()
    return {*map(comparable, fields_in(root.text)), *_in_names(root)}


def _in_names(element: Element) -> Iterator[str]:
    yield from (comparable(command.argument) for command in commands_in(name_of(element, ()), 0))
    for child in element.children:
        yield from _in_names(child)
