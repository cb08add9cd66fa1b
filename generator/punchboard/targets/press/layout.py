"""Makes a drawn kit into the parts that a factory prints, and puts a box round them."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from punchboard.components.piece import Component, Form
from punchboard.components.retail_box.wrap import Tray
from punchboard.components.style import Style
from punchboard.components.workshop import Kit, Workshop
from punchboard.core.geometry import Size
from punchboard.core.words import Words
from punchboard.reading.vendor_settings import read_vendor_settings
from punchboard.targets.press import die_cut, pages
from punchboard.targets.press.figures import PressFigures
from punchboard.targets.press.packing import Packing, box_size
from punchboard.targets.press.parts import Part
from punchboard.targets.press.retail_box import check_box, other_booklets, retail_box
from punchboard.targets.press.settings import Options, listed
from punchboard.targets.press.wood import WoodenPart, in_wood


class Layout(NamedTuple):
    packing: Packing
    components: Sequence[Component]
    """Those that are printed."""
    parts: Sequence[Part]
    titles: Mapping[str, Words]
    voices: Mapping[str, Kit]
    """The edition of each booklet in another language, by the part's name."""
    trays: tuple[Tray, Tray] | None
    wood: Sequence[WoodenPart]


class Factory(Options):
    """The half of the target that writes no file. The package's build runs it too, and has no PDFium."""

    @cached_property
    def figures(self) -> PressFigures:
        return read_vendor_settings(PressFigures, "press", self.vendor_settings)

    @cached_property
    def _packing(self) -> Packing:
        return Packing(self.figures, box_size(self.box, self.figures) if self.box else None)

    def style(self) -> Style:
        return Style(
            page=self._packing.booklet(),
            card=Size(*self.figures.card),
            bleed=max(self.figures.bleed, self.figures.board_wrap),
            piece_bleed=self.figures.bleed,
            ready_made=True,
            fixed_art=self.text_plate,
            magnets=self.magnets,
            is_published=True,
            imprint_file=self.imprint,
            shares_box_with=listed(self.box_languages),
            wooden=listed(self.bought),
        )

    def lay_out(self, kit: Kit) -> Layout:
        problems, imprint = kit.workshop.problems, kit.workshop.imprint
        packing = self._packing.for_words(1 + len(kit.companions), bool(imprint and imprint.has_small_print))
        components, wood = in_wood(kit, self.figures)
        problems.extend(packing.too_wide(components))
        problems.raise_errors()  # the box shows every piece, so none may be missing
        room, trays = packing.largest_punchboard(components), None
        parts = [self.part(kit.workshop, component, room) for component in components]
        titles, voices = {component.name: component.title for component in components}, {}
        for other, booklet in other_booklets(kit):
            parts.append(self.part(other.workshop, booklet, room))
            titles[booklet.name], voices[booklet.name] = booklet.title, other
        if box := retail_box(kit, imprint):
            loose = max((part.thickness for part in wood), default=0)
            trays = packing.trays(components, parts, loose)
            problems.extend([*packing.too_deep(parts, loose), *check_box(kit, self.imprint)])
            parts.append(die_cut.box_wraps(box.wraps(*trays), self.figures))
        return Layout(packing, components, parts, titles, voices, trays, wood)

    def part(self, workshop: Workshop, component: Component, punchboard: Size) -> Part:
        match component.form:
            case Form.CARDS:
                return die_cut.outlined(pages.cards(component, self.figures.bleed, ("front", "back")), self.figures)
            case Form.SHEET:
                return die_cut.outlined(pages.sheets(component, self.figures.bleed), self.figures)
            case Form.BOARD:
                board = die_cut.outlined(pages.board(workshop, component, self.figures), self.figures)
                return die_cut.with_folds(board, self._packing)
            case Form.BOOKLET:
                return pages.booklet(workshop, component, self.figures.bleed)
            case Form.PUNCHED:
                return die_cut.punched(workshop, component, punchboard, self.figures)
