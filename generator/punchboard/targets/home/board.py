"""A board on one large page for a copy shop, or on sheets with seam lines, joining marks and a map.

A sheet is cut along its left and top seams, and laid over its neighbours. Every mark lies in a strip that is then cut
off or covered, so none is left on the finished board.
"""

import math

from punchboard.components.piece import Component, Piece
from punchboard.components.workshop import Kit, Workshop
from punchboard.core.geometry import Box, Matrix, Size, fit, rotate, translate
from punchboard.core.words import Words
from punchboard.scene import paths
from punchboard.scene.colour import BLACK, WHITE, Colour
from punchboard.scene.items import Group, Item, Role, Shape, Stroke
from punchboard.sheets.duplex import with_backs
from punchboard.sheets.grid import grid
from punchboard.sheets.sheet import FOOTER, Paper, Sheet
from punchboard.sheets.tiling import OVERLAP, Tiling, tile
from punchboard.targets.home.footer import Footer
from punchboard.targets.home.print_job import Page, PrintJob
from punchboard.targets.home.setup import Setup
from punchboard.text.style import TextStyle

_LARGEST_MAP = 18.0
_RIM = 8.0  # for bleed and crop marks
_NARROWEST = 180.0  # a footer needs this much
_SIGN = TextStyle("bold", 8, 6, align="centre", leading=1, translated=False)
_DASHES = Stroke(BLACK, 0.25, cap="butt", dash=(2, 1.5))
_THIN = Stroke(BLACK, 0.2)
_SHADED = Colour(190, 190, 190)
_STRIP = OVERLAP / 2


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
                marks += [_joining_marks(workshop, tiling, index), *_assembly_map(workshop, tiling, index, chart)]
                strip, note = strip._replace(width=strip.width - height - 2), workshop.say("note.join")
            marks += footer.items(component.title, paper, len(pages) + 1, total, "front", strip)
            pages.append(Page(sheet, (*marks, *(footer.note(note, strip) if note else ()))))
    return pages


def _joining_marks(workshop: Workshop, tiling: Tiling, index: int) -> Item:
    share, placement = tiling.shares[index], tiling.sheets[index].placements[0]
    items: list[Item] = []
    # Each edge is drawn as if it were the top one: along x, with the strip above it.
    for turn, corner, length in zip((0, 90, 180, 270), share.corners, (*share.size, *share.size), strict=True):
        edge = translate(*corner) @ rotate(turn)
        beyond = Box(*edge.point(length / 2, -1), 0, 0)
        for neighbour, other in enumerate(tiling.shares):
            if other.contains(beyond):
                sign = "✂" if neighbour < index else str(neighbour + 1)
                items += _seam(workshop, edge, length, sign)
    return Group(tuple(items), placement.matrix)


def _seam(workshop: Workshop, edge: Matrix, length: float, sign: str) -> list[Item]:
    line = paths.polyline([(0, -0.3), (length, -0.3)])
    marks = [Shape(line, stroke=Stroke(WHITE, 0.5, cap="butt")), Shape(line, stroke=_DASHES, role=Role.MARK)]
    for share in (0.1, 0.35, 0.65, 0.9):
        x = length * share
        marks.append(
            Shape(paths.polygon([(x, -0.15), (x - 2, -3.6), (x + 2, -3.6)]), BLACK, Stroke(WHITE, 0.3), Role.MARK)
        )
    disc = Box.centred(edge.point(length / 2, -_STRIP / 2 - 0.2), Size(4.2, 4.2))
    label = workshop.type.set(Words(sign), _SIGN, disc)
    return [Group(tuple(marks), edge), Shape(paths.ellipse(disc), WHITE, _THIN), *label]


def _assembly_map(workshop: Workshop, tiling: Tiling, index: int, box: Box) -> list[Item]:
    """Draws all the sheets in small, numbered where there is room, with this one shaded."""
    matrix = fit(tiling.sheets[index].placements[0].piece.size, box)
    items: list[Item] = []
    for number, share in enumerate(tiling.shares):
        cell = matrix.box(share)
        fill = _SHADED if number == index else WHITE
        items.append(Shape(paths.rectangle(cell), fill, _THIN, Role.MARK if number == index else Role.FIGURE))
        label = workshop.type.fit(Words(str(number + 1)), _SIGN, cell.size)
        items += label.placed(cell) if label.fits(cell.size) and len(label.lines) == 1 else []
    return items
