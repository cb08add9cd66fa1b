"""What an image shows, and the rendering of many."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from punchboard.core import limits
from punchboard.core.geometry import Box, translate
from punchboard.render.images.pool import render_pages
from punchboard.render.pdf.document import PdfDocument
from punchboard.scene.items import Group, Item

MOST_CARDS = 3_000
"""A kit's files are all held in memory until they are written."""


@dataclass(frozen=True)
class Shot:
    """`window` is the part of the items that fills the image."""

    items: tuple[Item, ...]
    window: Box
    pixels: tuple[int, int]
    dpi: int
    see_through: bool = False


def check_count(cards: int) -> None:
    if cards > MOST_CARDS:
        raise limits.too_big("cards-as-images", MOST_CARDS, None)


def prepare_shots(shots: Iterable[Shot], progress: Callable[[str], None]) -> Callable[[], dict[Shot, bytes]]:
    """Paints the shots as a PDF, and returns the function that renders each one's PNG. Equal shots are done once."""
    distinct = list(dict.fromkeys(shots))
    if not distinct:
        return dict
    document = PdfDocument("", "en")
    for shot in distinct:
        document.add_page(shot.window.size, [Group(shot.items, translate(-shot.window.x, -shot.window.y))])
    requests = [(index, shot.pixels, shot.dpi, shot.see_through) for index, shot in enumerate(distinct)]
    pdf = document.finish()
    return lambda: dict(zip(distinct, render_pages(pdf, requests, progress), strict=True))
