"""The answer key and the worksheet as PDFs."""

from collections.abc import Sequence

from punchboard.art.ink.modes import Ink
from punchboard.components.deck.looks import LOOKS
from punchboard.components.deck.numbered import NumberedQuestion
from punchboard.components.deck.options import DeckOptions
from punchboard.components.deck.papers.heads import Tag
from punchboard.components.deck.papers.key import deck_key
from punchboard.components.deck.papers.tasks import tasks_of
from punchboard.components.deck.papers.worksheet import Worksheet
from punchboard.components.workshop import Kit
from punchboard.core.sizes import paper_title
from punchboard.render.pdf.document import PdfDocument
from punchboard.scene.colour import colour
from punchboard.sheets.sheet import FOOTER, Paper
from punchboard.targets.home.footer import Footer
from punchboard.targets.output import OutputFile


def paper_file(name: str, kit: Kit, entries: Sequence[NumberedQuestion], options: DeckOptions, ink: str) -> OutputFile:
    """Makes the PDF whose `name` is "key" or "worksheet"."""
    workshop, tasks = kit.workshop, tasks_of(entries, options, kit.workshop)
    heading = workshop.say(f"deck.{name}")
    title, tag = (kit.title, Tag(heading, colour(LOOKS[0].colour))) if options.title else (heading, None)
    document = PdfDocument(f"{kit.title.text}: {heading.text}", workshop.lang)
    document.print_as("simplex")
    pages = (
        deck_key(workshop, title, tag, tasks) if name == "key" else Worksheet(workshop, title, tasks).pages(tasks, tag)
    )
    footer, paper, inked = Footer(kit), Paper(workshop.style.page, workshop.style.margin - FOOTER), Ink(ink)
    for number, items in enumerate(pages, 1):
        document.add_page(paper.size, [*inked.apply(items), *footer.items(heading, paper, number, len(pages))])
    is_apart = workshop.style.precut or paper.size != workshop.style.sheet
    stock = f"{paper_title(paper.size)} paper" if is_apart else "paper"
    return OutputFile(f"{name}.pdf", document.finish(), sheets=len(pages), stock=stock)
