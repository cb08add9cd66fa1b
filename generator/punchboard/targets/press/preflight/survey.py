"""All that the rules need to know of one file, taken from its bytes."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pikepdf
from PIL import Image, ImageMath

from punchboard.core.geometry import PT, Box
from punchboard.scene.paths import Outline
from punchboard.targets.press.preflight.content import ContentReader, Ink, Mark, Painted


@dataclass(frozen=True)
class Demands:
    """What the press asks of a file. Lengths are millimetres."""

    bleed: float
    safe_margin: float
    ink_limit: int
    image_dpi: int
    spots: tuple[str, ...] = ()
    cut_plate: str | None = None
    """If the file is die-cut."""
    die_gap: float = 0
    smallest_piece: float = 0
    page_multiple: int = 1


class Survey:
    def __init__(self, data: bytes, pdf: pikepdf.Pdf, demands: Demands) -> None:
        self.data = data
        self.pdf = pdf
        self.demands = demands
        reader = ContentReader()
        self.pages: list[Painted] = [reader.page(page, bool(demands.cut_plate)) for page in pdf.pages]

    def marks(self) -> Iterator[tuple[int, Ink, Mark]]:
        for number, page in enumerate(self.pages, 1):
            yield from ((number, mark.ink, mark) for mark in sorted(page.marks) if mark.ink)

    def box(self, number: int, name: str) -> Box | None:
        """Gives a page's box of that name, in millimetres from the bottom left."""
        corners: Any = self.pdf.pages[number - 1].obj.get(f"/{name}")
        return None if corners is None else Box.between(*(float(value) * PT for value in corners))

    def cuts(self, number: int) -> list[Outline]:
        return [line for plate, line in self.pages[number - 1].spot_lines if plate == self.demands.cut_plate]

    def distinct_pages(self) -> Iterator[int]:
        """Yields the pages' numbers, without those that repeat an earlier page, as the backs of a deck do."""
        seen = set()
        for number, page in enumerate(self.pdf.pages, 1):
            entries = dict(page.obj.items())
            content = entries.pop("/Contents", None)
            drawn = content.read_bytes() if isinstance(content, pikepdf.Stream) else number
            if (source := (drawn, pikepdf.Dictionary(entries).unparse())) not in seen:
                seen.add(source)
                yield number

    @cached_property
    def dictionaries(self) -> list[Any]:
        return [found for top in self.pdf.objects for found in _dictionaries(top)]

    @cached_property
    def keys(self) -> set[str]:
        return {key for dictionary in self.dictionaries for key in dictionary}

    def values(self, *keys: str) -> list[Any]:
        """Whatever stands under these keys, anywhere in the file."""
        return [found[key] for key in keys if key in self.keys for found in self.dictionaries if key in found]

    @cached_property
    def heaviest_inks(self) -> list[float]:
        """For each page, the most ink in any one colour or pixel, in per cent."""
        images = {image.objgen: image for page in self.pages for image, _ in page.images}
        peaks = {key: _peak(image) for key, image in images.items()}
        return [
            max(
                [100 * sum(mark.ink.amounts) for mark in page.marks if mark.ink and mark.ink.space == "DeviceCMYK"]
                + [peaks[image.objgen] for image, _ in page.images],
                default=0,
            )
            for page in self.pages
        ]


def _dictionaries(value: Any) -> Iterator[Any]:
    if isinstance(value, pikepdf.Dictionary | pikepdf.Stream):
        yield value
        children: Any = (child for _, child in value.items())
    else:
        children = value if isinstance(value, pikepdf.Array) else ()
    for child in children:
        if isinstance(child, pikepdf.Object) and not child.is_indirect:
            yield from _dictionaries(child)


def _peak(image: Any) -> float:
    if image.get("/ColorSpace") != "/DeviceCMYK":
        return 0
    pixels = Image.frombytes("CMYK", (int(image.Width), int(image.Height)), image.read_bytes())
    bands: dict[str, Any] = dict(zip("cmyk", pixels.split(), strict=True))
    total = ImageMath.lambda_eval(lambda ink: ink["c"] + ink["m"] + ink["y"] + ink["k"], **bands)
    return float(total.getextrema()[1]) / 2.55
