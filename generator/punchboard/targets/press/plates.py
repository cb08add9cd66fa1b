"""Decides which plate each item prints on, and whether it overprints."""

from dataclasses import dataclass

from PIL import Image

from punchboard.core.diagnostics import Problems
from punchboard.core.records import record
from punchboard.render.pdf.colours import Colours, add_image
from punchboard.render.pdf.objects import Entries, PdfObjects, Reference, Value
from punchboard.scene.colour import BLACK, Colour, Gradient, inks_of
from punchboard.scene.items import LIGHT_TEXT, Raster, Role, Shape, Text
from punchboard.scene.rasters import image_of
from punchboard.targets.press.separation import Cmyk, Separation
from punchboard.targets.press.terms import RICH_BLACK, SOURCE_DPI

_PURE_BLACK: Cmyk = (0, 0, 0, 1)
_FAINTEST_TINT, _DARKEST_TINT = 0.07, 0.3  # a press loses less; black text drowns in more


@dataclass(frozen=True)
class Spot:
    """A plate beside the four process inks."""

    name: str
    preview: Cmyk = _PURE_BLACK


@record
class DieLine(Shape):
    plate: Spot | None = None


@record
class BlackTint(Text):
    """Stands in for see-through black text. It overprints, so only the black plate holds its letters."""


@record(eq=False, kw_only=True)
class Patch(Raster):
    """Flattened art. Its `data` is no picture file, but compressed CMYK pixels."""

    pixels: tuple[int, int]
    hidden: bytes | None
    """A bit for each pixel, set where it does not paint."""
    source_dpi: int | None


@dataclass(frozen=True)
class Inks:
    """What all the files of an edition are printed with."""

    separation: Separation
    text_colour: Colour
    text_plate: Spot | None
    problems: Problems


class Plates(Colours):
    """Paints one document in CMYK and spot inks. A picture is scaled down to `most_pixels` on its longer side."""

    space = "/DeviceCMYK"

    def __init__(self, inks: Inks, most_pixels: int, file: str = "") -> None:
        super().__init__()
        self._file, self._has_light_text = file, False
        self.separation = inks.separation
        self.fonts_apart = bool(inks.text_plate)
        self._inks = inks
        self._most_pixels = most_pixels
        self._spots: dict[Spot, str] = {}

    @property
    def spots(self) -> tuple[str, ...]:
        return tuple(spot.name for spot in self._spots)

    def state(self, item: Shape | Text | Raster) -> str:
        if isinstance(item, Raster):  # a patch holds no text of the fifth plate, so it must not erase any
            return "/Overprint gs" if isinstance(item, Patch) and self._inks.text_plate else ""
        return "/Overprint gs" if self.spot(item) or self._is_black(item) or isinstance(item, BlackTint) else ""

    def fill(self, colour: Colour, item: Shape | Text) -> str:
        if spot := self.spot(item):
            return f"/{self._resource(spot)} cs {_tint(colour, item):.2f} scn"
        if self._inks.text_plate and isinstance(item, Text) and item.translated and not self._has_light_text:
            self._has_light_text, quote = True, " ".join(run.text for run in item.runs)[:40]
            self._inks.problems.warning("text-plate", None, quote=quote, file_name=self._file)
        return self._process(colour, item) + " k"

    def stroke(self, colour: Colour, item: Shape) -> str:
        if spot := self.spot(item):
            return f"/{self._resource(spot)} CS {_tint(colour, item):.2f} SCN"
        return self._process(colour, item) + " K"

    def resources(self, objects: PdfObjects) -> dict[str, Entries]:
        spaces = {name: _separation(spot) for spot, name in self._spots.items()}
        overprint = {"Overprint": "<</Type/ExtGState/OP true/op true/OPM 1>>"}
        return {"ExtGState": overprint, **({"ColorSpace": spaces} if spaces else {})}

    def ramp(self, gradient: Gradient) -> list[tuple[float, tuple[float, ...]]]:
        return [(offset, tuple(round(ink, 4) for ink in inks)) for offset, inks in self.separation.ramp(gradient)]

    def image(self, raster: Raster, objects: PdfObjects) -> Reference:
        """Adds an opaque picture, or a patch."""
        if not isinstance(raster, Patch):
            inks = self.separation.image(self.picture(raster))
            return add_image(objects, inks.tobytes(), inks.size, self.space)
        entries: dict[str, Value] = {SOURCE_DPI: raster.source_dpi} if raster.source_dpi else {}
        if raster.hidden:
            about: Entries = {"Type": "/XObject", "Subtype": "/Image", "ImageMask": "true", "BitsPerComponent": 1}
            width, height = raster.pixels
            entries["Mask"] = objects.add_stream(raster.hidden, {**about, "Width": width, "Height": height})
        return add_image(objects, raster.data, raster.pixels, self.space, Filter="/FlateDecode", **entries)

    def picture(self, raster: Raster) -> Image.Image:
        """Gives a picture's pixels, no more than the page can use."""
        picture = image_of(raster)
        # Averaging, unlike a sharper filter, never gives more ink than the picture has.
        smoothing = Image.Resampling.BOX if picture.mode == "CMYK" else Image.Resampling.LANCZOS
        picture.thumbnail((self._most_pixels, self._most_pixels), smoothing, None)
        return picture

    def inks(self, colour: Colour, item: Shape | Text) -> Cmyk:
        """Gives what an item puts on the four process plates."""
        if self.spot(item):
            return 0, 0, 0, 0
        return _PURE_BLACK if self._is_black(item) else self.separation.inks(colour)

    def spot(self, item: Shape | Text) -> Spot | None:
        if isinstance(item, DieLine):
            return item.plate
        return self._inks.text_plate if self._inks.text_plate and is_for_text_plate(item) else None

    def _is_black(self, item: Shape | Text) -> bool:
        """Tells whether an item is solid, overprinting black. Near-black text is, unless its inks were chosen."""
        if isinstance(item, Shape):
            return item.role is Role.MARK and item.fill == BLACK and not item.stroke
        inks = self.separation.inks(item.colour)
        if inks_of(item.colour):
            return inks == _PURE_BLACK
        if item.colour == self._inks.text_colour and item.colour.luminance < LIGHT_TEXT:
            return True
        # Text in a drawing keeps its colour, to match the shapes round it.
        return inks == _PURE_BLACK or (item.translated and any(inks[:3]) and inks[3] >= RICH_BLACK - 0.01)

    def _process(self, colour: Colour, item: Shape | Text) -> str:
        if self._is_black(item):
            return "0 0 0 1"
        if colour not in self._operands:
            self._operands[colour] = _numbers(self.separation.inks(colour))
        return self._operands[colour]

    def _resource(self, spot: Spot) -> str:
        return self._spots.setdefault(spot, f"S{len(self._spots)}")


def is_for_text_plate(item: Shape | Text) -> bool:
    """Tells whether an item goes on the text plate. Light lettering does not, as the plate is black."""
    if isinstance(item, Text):
        return item.translated and item.colour.luminance < LIGHT_TEXT
    if item.role is Role.LETTERING:
        return all(paint.luminance < LIGHT_TEXT for paint in (item.fill, item.stroke and item.stroke.colour) if paint)
    return item.role is Role.TEXT_AID


def _tint(colour: Colour, item: Shape | Text) -> float:
    if isinstance(item, Text | DieLine) or item.role is Role.LETTERING:
        return 1
    darkness = 1 - float(colour.luminance ** (1 / 2.2))
    return max(_FAINTEST_TINT, min(darkness, _DARKEST_TINT) if item.fill else darkness)


def _numbers(inks: Cmyk) -> str:
    return " ".join(f"{round(amount, 3):g}" for amount in inks)


def _separation(spot: Spot) -> str:
    name = "".join(
        chr(byte) if bytes([byte]).isalnum() or byte == 45 else f"#{byte:02x}" for byte in spot.name.encode()
    )
    return (
        f"[/Separation/{name}/DeviceCMYK<</FunctionType 2/Domain[0 1]/C0[0 0 0 0]/C1[{_numbers(spot.preview)}]/N 1>>]"
    )
