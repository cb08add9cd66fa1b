"""Renders many small pictures at once."""

from collections.abc import Iterable, Iterator

from PIL.Image import Image

from punchboard.core.geometry import PT, Box
from punchboard.render.pdf.document import PdfDocument
from punchboard.scene.items import Picture


def rendered(pictures: Iterable[tuple[Picture, float]]) -> Iterator[Image]:
    """Renders the pictures through one PDF. Each comes with the pixels that it gets for one of its units."""
    import pypdfium2

    document = PdfDocument("", "en")
    for picture, density in pictures:
        # One point of the page is one pixel.
        page = Box(0, 0, *(max(1, round(length * density)) * PT for length in picture.size))
        document.add_page(page.size, [picture.fitted(page)])
    if document.pages:
        with pypdfium2.PdfDocument(document.finish()) as pdf:
            for index in range(document.pages):
                yield pdf[index].render(scale=0.9999).to_pil().convert("RGB")  # sizes are rounded up


def colour_counts(image: Image) -> list[tuple[int, tuple[int, int, int]]]:
    """Each colour of an RGB image, after the number of its pixels."""
    return image.getcolors(image.width * image.height + 1) or []  # type: ignore[return-value]
