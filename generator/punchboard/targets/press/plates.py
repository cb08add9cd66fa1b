"""Decides which plate each item prints on, and whether it overprints."""

import io
from dataclasses import dataclass

from PIL import Image

from punchboard.core.diagnostics import Problems
from punchboard.core.records import record
from punchboard.render.pdf.colours import Colours, add_image
from punchboard.render.pdf.objects import Entries, PdfObjects, Reference
from punchboard.scene.colour import BLACK, Colour
from punchboard.scene.items import Raster, Role, Shape, Text
from punchboard.targets.press.separation import Cmyk, Separation

RICH_BLACK = 0.7
"""Text with this much black would blur if the other inks were under it, and gains nothing from them."""

_PURE_BLACK: Cmyk = (0, 0, 0, 1)
_LIGHT = 0.3  # luminance above which text stands on something dark, where black could not be read
_FAINTEST_TINT, _DARKEST_TINT = 0.07, 0.3  # a press loses less; black text drowns in more
_INVISIBLE = 16  # alpha


@dataclass(frozen=True)
class Spot:
    """A plate beside the four process inks."""

    name: str
    preview: Cmyk = _PURE_BLACK


@record
class DieLine(Shape):
    plate: Spot | None = None


@dataclass(frozen=True)
class Inks:
    """What all the files of an edition are printed with."""

    separation: Separation
    text_colour: Colour
    text_plate: Spot | None
    problems: Problems


class Plates(Colours):
    """Paints one document in CMYK and spot inks. A picture is scaled down to `most_pixels` on its longer side."""

    def __init__(self, inks: Inks, most_pixels: int) -> None:
        super().__init__()
        self.fonts_apart = bool(inks.text_plate)
        self._inks = inks
        self._most_pixels = most_pixels
        self._spots: dict[Spot, str] = {}

    @property
    def spots(self) -> tuple[str, ...]:
        return tuple(spot.name for spot in self._spots)

    def state(self, item: Shape | Text) -> str:
        return "/Overprint gs" if self._spot(item) or self._is_black(item) else ""

    def fill(self, colour: Colour, item: Shape | Text) -> str:
        if spot := self._spot(item):
            return f"/{self._resource(spot)} cs {_tint(colour, item):.2f} scn"
        if self._inks.text_plate and isinstance(item, Text) and item.translated:
            self._inks.problems.warning("text-plate", None, quote=" ".join(run.text for run in item.runs)[:40])
        return self._process(colour, item) + " k"

    def stroke(self, colour: Colour, item: Shape) -> str:
        if spot := self._spot(item):
            return f"/{self._resource(spot)} CS {_tint(colour, item):.2f} SCN"
        return self._process(colour, item) + " K"

    def resources(self, objects: PdfObjects) -> dict[str, Entries]:
        spaces = {name: _separation(spot) for spot, name in self._spots.items()}
        overprint = {"Overprint": "<</Type/ExtGState/OP true/op true/OPM 1>>"}
        return {"ExtGState": overprint, **({"ColorSpace": spaces} if spaces else {})}

    def image(self, raster: Raster, objects: PdfObjects) -> Reference:
        """Adds the picture in CMYK. PDF/X-1a has no soft edges, so what is half clear is mixed with white."""
        picture = Image.open(io.BytesIO(raster.data)).convert("RGBA")
        picture.thumbnail((self._most_pixels, self._most_pixels), Image.Resampling.LANCZOS)
        flat = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")
        hidden = picture.getchannel("A").point(lambda alpha: 255 * (alpha < _INVISIBLE), "1")
        mask = {}
        if hidden.getbbox():
            about: Entries = {"Type": "/XObject", "Subtype": "/Image", "ImageMask": "true", "BitsPerComponent": 1}
            mask["Mask"] = objects.add_stream(hidden.tobytes(), {**about, "Width": flat.width, "Height": flat.height})
        return add_image(objects, self._inks.separation.image(flat).tobytes(), flat.size, "/DeviceCMYK", **mask)

    def _spot(self, item: Shape | Text) -> Spot | None:
        if isinstance(item, Text):
            return self._inks.text_plate if item.translated and item.colour.luminance < _LIGHT else None
        if isinstance(item, DieLine):
            return item.plate
        return self._inks.text_plate if item.role in (Role.TEXT_AID, Role.LETTERING) else None

    def _is_black(self, item: Shape | Text) -> bool:
        if isinstance(item, Text):
            is_ink = item.colour == self._inks.text_colour and item.colour.luminance < _LIGHT
            return is_ink or self._inks.separation.inks(item.colour)[3] >= RICH_BLACK - 0.01
        return item.role is Role.MARK and item.fill == BLACK and not item.stroke

    def _process(self, colour: Colour, item: Shape | Text) -> str:
        if self._is_black(item):
            return "0 0 0 1"
        if colour not in self._operands:
            self._operands[colour] = _numbers(self._inks.separation.inks(colour))
        return self._operands[colour]

    def _resource(self, spot: Spot) -> str:
        return self._spots.setdefault(spot, f"S{len(self._spots)}")


def _tint(colour: Colour, item: Shape | Text) -> float:
    if isinstance(item, Text | DieLine):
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
