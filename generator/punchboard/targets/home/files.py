"""A print job becomes a PDF that asks not to be scaled."""

from punchboard.art.ink.modes import Ink
from punchboard.components.piece import Form
from punchboard.components.workshop import Kit
from punchboard.core.geometry import IDENTITY
from punchboard.render.pdf.document import PdfDocument
from punchboard.scene.items import Group
from punchboard.sheets.duplex import back_matrix
from punchboard.targets.home.marks import sheet_items
from punchboard.targets.home.print_job import PrintJob, in_print_order
from punchboard.targets.home.setup import Setup
from punchboard.targets.output import ManifestEntry, OutputFile


def pdf_file(kit: Kit, job: PrintJob, setup: Setup, ink: Ink) -> OutputFile:
    document = PdfDocument(f"{kit.title.text}: {job.component.title.text}", kit.workshop.lang)
    from_the_right = kit.workshop.rtl and job.component.form is Form.BOOKLET
    document.print_as(setup.flip if job.backs and not setup.by_hand else "simplex", from_the_right)
    fronts = [(page, IDENTITY) for page in job.fronts]
    backs = [(page, back_matrix(page.sheet.paper, setup.flip)) for page in job.backs]
    entries = []
    for number, ((sheet, marks), matrix) in enumerate(in_print_order(fronts, backs, setup.duplex), 1):
        document.add_page(sheet.paper.size, [Group((*sheet_items(sheet, ink), *marks), matrix)])
        for placed in sheet.placements:
            box = placed.box if matrix == IDENTITY else matrix.box(placed.box)
            entries.append(ManifestEntry(placed.piece.kind, placed.id, placed.side, number, box))
    return OutputFile(job.file, document.finish(), tuple(entries), len(job.fronts), bool(job.backs), job.stock)
