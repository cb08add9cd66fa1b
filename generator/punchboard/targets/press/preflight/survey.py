"""All that the rules need to know of one file, taken from its bytes."""

import io
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import pikepdf
from PIL import Image

from punchboard.core.geometry import PT, Box
from punchboard.scene.paths import Outline, flattened
from punchboard.targets.press.preflight.content import ContentReader, Ink, Mark, Painted
from punchboard.targets.press.preflight.proof import Edge, Proof, ProofPress
from punchboard.targets.press.separation import heaviest_pixel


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
    text_plate: str | None = None
    """The one spot colour that is ink."""
    bleeds: bool = True
    """False if pieces stand on a white page, to be cut out of it."""


class Survey(ExitStack):
    def __init__(self, data: bytes, demands: Demands) -> None:
        super().__init__()
        self.pdf = self.enter_context(pikepdf.open(io.BytesIO(data)))
        self.demands = demands
        reader = ContentReader()
        self.pages: list[Painted] = [reader.page(page, bool(demands.cut_plate)) for page in self.pdf.pages]
        self.press = self.enter_context(ProofPress(data, self.distinct_pages, demands.text_plate, demands.ink_limit))

    @cached_property
    def marks(self) -> list[tuple[int, Ink, Mark]]:
        pages = enumerate(self.pages, 1)
        return [(number, mark.ink, mark) for number, page in pages for mark in sorted(page.marks) if mark.ink]

    def box(self, number: int, name: str) -> Box | None:
        """Gives a page's box of that name, in millimetres from the bottom left."""
        corners: Any = self.pdf.pages[number - 1].obj.get(f"/{name}")
        return None if corners is None else Box.between(*(float(value) * PT for value in corners))

    def cuts(self, number: int) -> list[Outline]:
        return [line for plate, line in self.pages[number - 1].spot_lines if plate == self.demands.cut_plate]

    @cached_property
    def distinct_pages(self) -> list[int]:
        """The pages' numbers, without those that repeat an earlier page, as the backs of a deck do."""
        first: dict[object, int] = {}
        for number, page in enumerate(self.pdf.pages, 1):
            entries = dict(page.obj.items())
            content = entries.pop("/Contents", None)
            drawn = content.read_bytes() if isinstance(content, pikepdf.Stream) else number
            first.setdefault((drawn, pikepdf.Dictionary(entries).unparse()), number)
        return list(first.values())

    @cached_property
    def proofs(self) -> dict[int, Proof]:
        """What each distinct page shows when it is printed, by its number."""
        return {page: self.press.proof(page, self._edges(page)) for page in self.distinct_pages}

    def _edges(self, number: int) -> list[Edge]:
        """Finds where a page is cut: along its die lines, or else along its trim."""
        trim, outer = self.box(number, "TrimBox"), self.box(number, "BleedBox")
        if cuts := self.cuts(number):
            return [Edge(ring, self.demands.bleed) for cut in cuts for ring in flattened(cut, 6)]
        if trim and outer and self.demands.bleeds:
            return [Edge(trim.corners, max(trim.x - outer.x, self.demands.bleed))]
        return []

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
        """For each page, the most ink in any colour or pixel, or where one overprints another, in per cent."""
        images = {image.objgen: image for page in self.pages for image, _ in page.images}
        peaks = {key: _peak(image) for key, image in images.items()}
        return [
            max(
                [100 * sum(mark.ink.amounts) for mark in page.marks if mark.ink and mark.ink.space == "DeviceCMYK"]
                + [peaks[image.objgen] for image, _ in page.images]
                + [self.proofs[number].overprinted_ink if number in self.proofs else 0]
            )
            for number, page in enumerate(self.pages, 1)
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
    return heaviest_pixel(pixels.split())
