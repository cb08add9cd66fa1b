"""The answer key and the worksheet as PDFs."""

from collections.abc import Sequence

from punchboard.components.deck.numbered import NumberedQuestion
from punchboard.components.deck.papers import Papers
from punchboard.components.workshop import Kit
from punchboard.render.pdf.document import PdfDocument
from punchboard.sheets.sheet import FOOTER, Paper
from punchboard.targets.home.footer import Footer
from punchboard.targets.output import OutputFile


def paper_file(name: str, kit: Kit, entries: Sequence[NumberedQuestion]) -> OutputFile:
    """Makes the PDF whose `name` is "key" or "worksheet"."""
    workshop, papers = kit.workshop, Papers(kit.workshop, kit.title, entries)
    heading = workshop.say(f"deck.{name}")
    document = PdfDocument(f"{kit.title.text}: {heading.text}", workshop.lang)
    document.print_as("simplex")
    pages = papers.key() if name == "key" else papers.worksheet()
    footer, paper = Footer(kit), Paper(workshop.style.page, workshop.style.margin - FOOTER)
    for number, items in enumerate(pages, 1):
        document.add_page(paper.size, [*items, *footer.items(heading, paper, number, len(pages))])
    return OutputFile(f"{name}.pdf", document.finish(), sheets=len(pages), stock="paper")
