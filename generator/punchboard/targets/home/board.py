"""A board on sheets that are joined, or on one large page for a copy shop."""

import math

from punchboard.components.piece import Component, Piece
from punchboard.components.workshop import Kit
from punchboard.core.geometry import Box, Size
from punchboard.sheets.duplex import with_backs
from punchboard.sheets.grid import grid
from punchboard.sheets.sheet import FOOTER, Paper, Sheet
from punchboard.sheets.tiling import tile
from punchboard.targets.home.footer import Footer
from punchboard.targets.home.joins import assembly_map, joining_marks
from punchboard.targets.home.print_job import Page, PrintJob
from punchboard.targets.home.setup import Setup

_LARGEST_MAP = 18.0
_RIM = 8.0  # for bleed and crop marks
_NARROWEST = 180.0  # a footer needs this much


def board_job(kit: Kit, component: Component, setup: Setup, footer: Footer) -> PrintJob:
    """Lays a board out.

    Each side gets sheets of its own, to lie side by side or to be glued back to back. So each sheet is a front.
    """
    if setup.options.board == "sheets":
        return PrintJob(component, _tiled(kit, component, setup.paper, footer))
    sheets = [sheet for piece in component.pieces for sheet in _one_page(piece, setup.margin)]
    pages = [
        Page(sheet, tuple(footer.items(component.title, sheet.paper, number, len(sheets), "front", sheet.footer)))
        for number, sheet in enumerate(sheets, 1)
    ]
    return PrintJob(component, pages, oversize=True)


def _one_page(piece: Piece, margin: float) -> list[Sheet]:
    block = piece.size.box.grown(_RIM)
    size = Size(math.ceil(max(block.width, _NARROWEST) + 2 * margin), math.ceil(block.height + FOOTER + 2 * margin))
    return with_backs(grid([piece], Paper(size, margin), bleed=True))


def _tiled(kit: Kit, component: Component, paper: Paper, footer: Footer) -> list[Page]:
    workshop, area = kit.workshop, paper.printable
    tilings = [tile(piece, paper) for piece in component.pieces]
    tilings += [tiling.reverse() for tiling in tilings if tiling.sheets[0].placements[0].piece.back is not None]
    total, pages = sum(len(tiling.sheets) for tiling in tilings), list[Page]()
    for tiling in tilings:
        for index, sheet in enumerate(tiling.sheets):
            height = min(area.bottom - sheet.placements[0].visible.bottom - 0.4, _LARGEST_MAP)
            strip, note, marks = Box(area.x, area.bottom - height, area.width, height), component.note, []
            if len(tiling.sheets) > 1:
                chart = Box(strip.right - height, strip.y, height, height).grown(-0.3)
                marks += [joining_marks(workshop, tiling, index), *assembly_map(workshop, tiling, index, chart)]
                strip, note = strip._replace(width=strip.width - height - 2), workshop.say("note.join")
            marks += footer.items(component.title, paper, len(pages) + 1, total, "front", strip)
            pages.append(Page(sheet, (*marks, *(footer.note(note, strip) if note else ()))))
    return pages
