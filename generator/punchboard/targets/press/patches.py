"""Renders see-through art, with all that lies beneath it, to patches of CMYK pixels.

PDFium mixes only in RGB. PDF mixes inks as it mixes their complements, so one rendering with cyan, magenta and yellow
as red, green and blue, and one with black, give the four plates. Inks that nothing covers come out as they went in.
"""

import math
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import lru_cache
from itertools import product

import pypdfium2
from PIL import Image, ImageChops

from punchboard.core.geometry import PT, Box, Matrix, Size, scale, translate
from punchboard.render.pdf.colours import Colours, add_image
from punchboard.render.pdf.document import PdfDocument
from punchboard.render.pdf.objects import Entries, PdfObjects, Reference
from punchboard.scene.colour import Colour, Gradient, gradient_of, opacity_of
from punchboard.scene.items import Group, Item, Layer, Raster, Shape, Stamp, Text, walk
from punchboard.scene.rasters import image_of
from punchboard.targets.press.plates import Patch, Plates
from punchboard.targets.press.separation import Cmyk
from punchboard.targets.press.terms import RICH_BLACK

_Pixels = tuple[int, int]
_Window = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels."""

_BLENDS_OF_INK = ("Normal", "Multiply", "Darken")
"""The other blend modes look as they were drawn only if they are mixed in RGB."""
_WHOLE_PATCH = 4_000_000  # pixels; a larger one is cut into tiles, which saves memory and leaves out the empty ones
_TILE = 768
_SAMPLE = (96, 16)


class Patcher:
    """Makes the patches of one file. Equal ones are one object, and so are stored once."""

    def __init__(self, plates: Plates, dpi: int) -> None:
        self._plates = plates
        self._dpi = dpi
        self._made: dict[object, Patch] = {}
        self._separated = lru_cache(maxsize=8)(self._separate)

    def patches(self, scene: Sequence[Item], see_through: Sequence[Item], box: Box, to_page: Matrix) -> Iterator[Patch]:
        """Renders what `scene` shows within `box`, masked to where the `see_through` items in it paint."""
        pictures = [(item, to_page @ at) for item, at in walk(see_through) if isinstance(item, Raster)]
        source_dpi = min((self._resolution(*picture) for picture in pictures), default=None)
        inches = Size(*(length / 25.4 for length in _size_on_page(box, to_page)))
        # The sharp edges of vector art need more pixels than a photo does.
        is_fine = not pictures and math.prod(inches) * (2 * self._dpi) ** 2 < _WHOLE_PATCH
        width, height = (math.ceil(length * self._dpi * (1 + is_fine)) for length in inches)
        with ExitStack() as files:
            painted = _page(see_through, box, (width, height), Colours(), files)
            render = self._renderer(scene, box, (width, height), files)
            for left, top, *rest in _tiles(width, height):
                alpha = _rendered(painted, (left, top, rest[0], rest[1]), clear=True).getchannel("A")
                if not (used := alpha.getbbox()):
                    continue
                window = left + used[0], top + used[1], left + used[2], top + used[3]
                place = _to_pixels(box, (width, height)).inverted().box(Box.between(*window))
                hidden = alpha.crop(used).point([255] + [0] * 255, "1")
                inks = zlib.compress(render(window).tobytes(), 3)
                mask = hidden.tobytes() if hidden.getbbox() else None
                patch = Patch(inks, place, pixels=hidden.size, hidden=mask, source_dpi=source_dpi)
                yield self._made.setdefault((inks, mask, place, source_dpi), patch)

    def flat_inks(self, scene: Sequence[Item], box: Box) -> Cmyk | None:
        """Gives the inks that `scene` has within `box`, if they are the same all over it."""
        with ExitStack() as files:
            inks = self._renderer(scene, box, _SAMPLE, files)((0, 0, *_SAMPLE))
        ranges = [(min(amounts), max(amounts)) for amounts in map(Image.Image.tobytes, inks.split())]
        cyan, magenta, yellow, black = (least / 255 for least, _ in ranges)
        return (cyan, magenta, yellow, black) if all(most - least <= 2 for least, most in ranges) else None

    def _renderer(
        self, scene: Sequence[Item], box: Box, size: _Pixels, files: ExitStack
    ) -> Callable[[_Window], Image.Image]:
        """Makes a function that renders a window of the scene in CMYK, within the ink limit."""
        separation = self._plates.separation
        if any(isinstance(item, Layer) and item.blend not in _BLENDS_OF_INK for item, _ in walk(scene)):
            screen = _page(scene, box, size, Colours(), files)
            return lambda window: separation.image(_rendered(screen, window).convert("RGBA"))
        pages = [_page(scene, box, size, _InksAsLight(self._plates, inks, self._separated), files) for inks in _PASSES]

        def render(window: _Window) -> Image.Image:
            colours, black = (ImageChops.invert(_rendered(page, window)).split() for page in pages)
            return separation.limited_image(Image.merge("CMYK", (*colours[:3], black[0])))

        return render

    def _separate(self, raster: Raster) -> tuple[Image.Image, Image.Image | None]:
        """Gives a picture's inks, and its opacity if it has any."""
        picture = self._plates.picture(raster)
        if picture.mode != "RGBA":
            return self._plates.separation.image(picture), None
        # Scaling mixes the colour of clear pixels into the edge, so they take that of their neighbours.
        alpha, nearby = picture.getchannel("A"), picture.reduce(4).resize(picture.size, Image.Resampling.BILINEAR)
        picture = Image.composite(picture, nearby, alpha.point([0] + [255] * 255))
        return self._plates.separation.image(picture), alpha

    def _resolution(self, raster: Raster, to_page: Matrix) -> int:
        return max(1, round(image_of(raster).width * 25.4 / max(_size_on_page(raster.box, to_page).width, 1e-6)))


_PASSES = (0, 1, 2), (3, 3, 3)


class _InksAsLight(Colours):
    """Paints three of the four `inks`, by their index, as the complements of red, green and blue."""

    def __init__(
        self,
        plates: Plates,
        inks: Sequence[int],
        separated: Callable[[Raster], tuple[Image.Image, Image.Image | None]],
    ) -> None:
        super().__init__()
        self._plates = plates
        self._inks = inks
        self._separated = separated

    def state(self, item: Shape | Text | Raster) -> str:
        if isinstance(item, Raster):
            return ""
        is_shadow = is_black(item, self._plates) and any(opacity_of(colour) < 1 for colour in _colours(item))
        return "/Overprint gs" if is_shadow else self._plates.state(item)

    def fill(self, colour: Colour, item: Shape | Text) -> str:
        return "{:.4f} {:.4f} {:.4f} rg".format(*self._light(self._plates.inks(colour, item)))

    def stroke(self, colour: Colour, item: Shape) -> str:
        return "{:.4f} {:.4f} {:.4f} RG".format(*self._light(self._plates.inks(colour, item)))

    def ramp(self, gradient: Gradient) -> list[tuple[float, tuple[float, ...]]]:
        return [(offset, self._light(inks)) for offset, inks in self._plates.ramp(gradient)]

    def resources(self, objects: PdfObjects) -> dict[str, Entries]:
        return {"ExtGState": {"Overprint": "<</BM/Darken>>"}}

    def image(self, raster: Raster, objects: PdfObjects) -> Reference:
        def add(image: Image.Image, space: str, **more: Reference) -> Reference:
            return add_image(
                objects, zlib.compress(image.tobytes(), 0), image.size, space, Filter="/FlateDecode", **more
            )

        inks, alpha = self._separated(raster)
        light = ImageChops.invert(Image.merge("RGB", [inks.getchannel(index) for index in self._inks]))
        return add(light, self.space, **({"SMask": add(alpha, "/DeviceGray")} if alpha else {}))

    def _light(self, inks: Sequence[float]) -> tuple[float, ...]:
        return tuple(1 - inks[index] for index in self._inks)


def is_black(item: Item, plates: Plates) -> bool:
    """Tells whether an item paints in dark black ink alone.

    See-through black must be added to the inks beneath it. If it replaced a share of them, a shadow would be grey, and
    could be lighter than its ground.
    """
    if isinstance(item, Group | Stamp):
        return all(is_black(inner, plates) for inner in item.items)
    if isinstance(item, Raster):
        return False
    stops = (
        stop for colour in _colours(item) for _, stop in (gradient_of(colour) or Gradient(((0, colour),), ())).stops
    )
    return all(not any(inks[:3]) and inks[3] >= RICH_BLACK for inks in map(plates.separation.inks, stops))


def _colours(item: Shape | Text) -> list[Colour]:
    if isinstance(item, Text):
        return [item.colour]
    return [colour for colour in (item.fill, item.stroke and item.stroke.colour) if colour]


def _size_on_page(box: Box, to_page: Matrix) -> Size:
    return Size(box.width * math.hypot(to_page.a, to_page.b), box.height * math.hypot(to_page.c, to_page.d))


def _to_pixels(box: Box, size: _Pixels) -> Matrix:
    return scale(size[0] / box.width, size[1] / box.height) @ translate(-box.x, -box.y)


def _tiles(width: int, height: int) -> Iterator[_Window]:
    """Cuts a large patch into tiles, which overlap by a pixel so that no hairline shows between them."""
    side = _TILE if width * height > _WHOLE_PATCH else max(width, height)
    for top, left in product(range(0, height, side), range(0, width, side)):
        yield left, top, min(left + side + 1, width), min(top + side + 1, height)


def _page(items: Sequence[Item], box: Box, size: _Pixels, colours: Colours, files: ExitStack) -> pypdfium2.PdfPage:
    """Opens a page that shows `box`, and has a point for each pixel."""
    document, page = PdfDocument("", "en", colours), Size(size[0] * PT, size[1] * PT)
    shown = Group(tuple(items), scale(PT) @ _to_pixels(box, size))
    document.add_page(page, [Stamp((shown,), page.box.grown(1), precise=True)])
    return files.enter_context(pypdfium2.PdfDocument(document.finish()))[0]


def _rendered(page: pypdfium2.PdfPage, window: _Window, clear: bool = False) -> Image.Image:
    (left, top, right, bottom), (width, height) = window, map(round, page.get_size())
    bitmap = page.render(
        crop=(left, height - bottom, width - right, top), fill_color=(255, 255, 255, 255 * (not clear))
    )
    image: Image.Image = bitmap.to_pil().convert("RGBA" if clear else "RGB")
    return image
