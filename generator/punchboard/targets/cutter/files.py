"""One component's PDF, and an SVG for each of its sheets."""

from punchboard.components.piece import Component, Form
from punchboard.components.workshop import Kit
from punchboard.core.geometry import IDENTITY
from punchboard.render.pdf.document import PdfDocument
from punchboard.scene import paths
from punchboard.scene.items import Group, Item
from punchboard.sheets.duplex import back_matrix, with_backs
from punchboard.sheets.sheet import Paper, Placement
from punchboard.targets.cutter.cut_file import cut_file
from punchboard.targets.cutter.figures import CutterFigures
from punchboard.targets.cutter.marks import footer_room, registration_marks, rooms
from punchboard.targets.cutter.packing import pack
from punchboard.targets.home.footer import Footer
from punchboard.targets.home.setup import Setup
from punchboard.targets.output import ManifestEntry, OutputFile


def cutter_files(kit: Kit, component: Component, setup: Setup, figures: CutterFigures) -> list[OutputFile]:
    page = setup.paper.size
    paper = Paper(page, figures.mark_inset, setup.drift)
    fronts = pack(component.pieces, paper, rooms(page, figures), figures.bleed)
    sheets, footer, room = with_backs(fronts), Footer(kit), footer_room(page, figures)
    sides, entries = len(sheets) // len(fronts), list[ManifestEntry]()
    document = PdfDocument(f"{kit.title.text}: {component.title.text}", kit.workshop.lang)
    document.print_as(setup.flip if sides == 2 else "simplex")
    for index, sheet in enumerate(sheets):
        items: list[Item] = [_with_bleed(placement, figures.bleed) for placement in sheet.placements]
        items += registration_marks(page, figures) if sheet.side == "front" else []
        items += footer.items(component.title, paper, index // sides + 1, len(fronts), sheet.side, room)
        matrix = back_matrix(paper, setup.flip) if sheet.side == "back" else IDENTITY
        document.add_page(page, [Group(tuple(items), matrix)])
        entries += [ManifestEntry(p.piece.kind, p.id, p.side, index + 1, matrix.box(p.box)) for p in sheet.placements]
    corner, digits = figures.card_corner if component.form is Form.CARDS else 0, max(2, len(str(len(fronts))))
    pdf = OutputFile(
        f"{component.name}.pdf", document.finish(), tuple(entries), len(fronts), sides == 2, component.stock
    )
    names = (f"{component.name}-{number:0{digits}}.svg" for number in range(1, len(fronts) + 1))
    return [pdf, *(OutputFile(name, cut_file(sheet, corner)) for name, sheet in zip(names, fronts, strict=True))]


def _with_bleed(placement: Placement, bleed: float) -> Group:
    """Draws a piece with its bleed, and no line for the cut, which would show wherever the blade strays."""
    piece, side = placement.piece, placement.side
    reach = paths.grown(piece.cut(side), bleed) if piece.outline else paths.rectangle(piece.size.box.grown(bleed))
    return Group(piece.items(side), placement.matrix, reach)
