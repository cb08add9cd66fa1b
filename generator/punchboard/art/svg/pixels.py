"""Draws one object as pixels, by resvg, when it has no vector form.

resvg would read any file that a link names. So it gets a drawing that is written anew, with every picture in it.
"""

import base64
import io
import math
from collections.abc import Iterator
from dataclasses import dataclass
from xml.sax.saxutils import escape, quoteattr

from PIL import Image

from punchboard.art.markup import Element
from punchboard.art.svg import styles, values
from punchboard.art.svg.budget import Budget
from punchboard.art.svg.document import Document, State
from punchboard.art.svg.links import linked_picture
from punchboard.art.svg.resvg import as_png
from punchboard.art.svg.styles import Style
from punchboard.art.svg.typefaces import typeface_for
from punchboard.core import limits
from punchboard.core.confined import Allowance
from punchboard.core.data import FONTS
from punchboard.core.geometry import Box
from punchboard.scene.colour import opacity_of
from punchboard.scene.items import Item, Picture, Raster

_COLOURS = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color")
_LEFT_OUT = frozenset({"style", "script", "metadata", "title", "desc"})
_LEFT_TO_THE_READER = ("transform", "transform-origin", "opacity", "clip-path", "mask", "mix-blend-mode", "id")
_PASSES = {"feOffset": 0.1, "feMerge": 0.1, "feMergeNode": 0.3, "feFlood": 0.1, "feGaussianBlur": 2, "feDropShadow": 3}


@dataclass(frozen=True)
class Job:
    """An object as a drawing of its own, ready to be rendered."""

    body: str
    region: Box
    density: float
    """Pixels to the unit."""
    steps: float
    """How many passes over the pixels its filters take, roughly."""
    fonts: tuple[str, ...]

    @property
    def work(self) -> float:
        return math.prod(self.region.size) * self.density**2 * self.steps

    def rendered(self, share: float, budget: Budget) -> list[Item]:
        """Renders at a share of its density, and keeps the part in which something is painted."""
        region = self.region
        width, height = (max(1, math.ceil(length * self.density * share)) for length in region.size)
        head = f'width="{width}" height="{height}" viewBox="{" ".join(map(str, region))}" preserveAspectRatio="none"'
        allowance = Allowance(limits.FILTER_SECONDS - budget.resvg_seconds)
        data = as_png(f'<svg xmlns="http://www.w3.org/2000/svg" {head}>{self.body}</svg>', self.fonts, allowance)
        budget.resvg_seconds += allowance.used
        image = Image.open(io.BytesIO(data)).convert("RGBA")
        if not (painted := image.getchannel("A").getbbox()):
            return []
        image.crop(painted).save(stream := io.BytesIO(), "PNG", compress_level=1)
        box = values.unit_square(region).box(
            Box.between(*(edge / side for edge, side in zip(painted, (width, height) * 2, strict=True)))
        )
        return [Raster(stream.getvalue(), box, see_through=True)]


def job_for(document: Document, element: Element, own: Style, state: State, region: Box, density: float) -> Job:
    """Writes the element, in its own coordinates, with all that it refers to."""
    writer = _Writer(document, density)
    bare = {name: value for name, value in own.items() if name not in _LEFT_TO_THE_READER}
    drawn, definitions = writer.element(element, bare | _known(state.style), state.style), []
    for referred in writer.referred:  # it grows meanwhile
        above = document.style_above(referred)
        definitions.append(f"<g{writer.attributes(_known(above))}>{writer.element(referred, None, above)}</g>")
    width, height = state.viewport
    body = f'<svg width="{width}" height="{height}" overflow="visible"><defs>{"".join(definitions)}</defs>{drawn}</svg>'
    fonts = sorted(writer.fonts) + (sorted(map(str, FONTS.glob("*.ttf"))) if writer.fonts else [])
    return Job(body, region, density, writer.steps, tuple(fonts))


def _known(style: Style) -> dict[str, str]:
    return {name: value for name, value in style.items() if styles.INITIAL.get(name, value) != value}


class _Writer:
    def __init__(self, document: Document, density: float) -> None:
        self._document = document
        self._density = density
        self._seen: set[Element] = set()
        self.referred: list[Element] = []
        self.fonts: set[str] = set()
        self.steps = 1.0

    def element(self, element: Element, own: Style | None, above: Style) -> str:
        if ":" in element.tag or element.tag in _LEFT_OUT:
            return ""
        style = above if own else styles.inherited(above, self._document.declared(element, above), False)
        own = dict(own or self._document.declared(element, above))
        self.steps += self._weight(element.tag, own)
        if element.tag in ("text", "tspan", "textPath") and element.text.strip():
            surroundings = self._document.surroundings
            font = next(surroundings.fonts.chain(typeface_for(style, surroundings, element.line)))
            own["font-family"] = f"'{font.family}'"
            self.fonts.add(str(font.path))
        address = own.pop("href", "").strip()
        if address.startswith("#") and element.tag != "image":
            own["href"] = address
            self._refer(address)
        elif address and element.tag in ("image", "feImage"):
            own["href"] = as_address(linked_picture(self._document, address, element.line))
        parts = (escape(part) if isinstance(part, str) else self.element(part, None, style) for part in element.content)
        return f"<{element.tag}{self.attributes(own)}>{''.join(parts)}</{element.tag}>"

    def attributes(self, own: Style) -> str:
        written = {name: value for name, value in self._plain(own) if name not in styles.ONLY_IN_CSS}
        written["style"] = ";".join(f"{name}:{own[name]}" for name in styles.ONLY_IN_CSS if name in own)
        return "".join(f" {name}={quoteattr(value)}" for name, value in written.items())

    def _plain(self, own: Style) -> Iterator[tuple[str, str]]:
        for name, value in own.items():
            if (":" in name and name != "xml:space") or name.startswith(("xmlns", "--")) or name in ("class", "style"):
                continue
            for part in value.split("url(")[1:]:
                self._refer(part.partition(")")[0].strip(" '\""))
            if name in _COLOURS and "(" in value and not values.reference(value):
                paint = values.css_colour(value)
                value = f"rgba({paint.red},{paint.green},{paint.blue},{opacity_of(paint)})"
            yield name, value

    def _refer(self, address: str) -> None:
        if (found := self._document.target(address)) and found not in self._seen:
            self._seen.add(found)
            self.referred.append(found)

    def _weight(self, tag: str, own: Style) -> float:
        """Guesses how many passes over the pixels an element takes."""
        if tag == "feMorphology":
            return (
                math.prod(
                    1 + 2 * abs(radius) * self._density for radius in (values.lengths(own.get("radius", "")) * 2)[:2]
                )
                / 8
            )
        if tag == "feConvolveMatrix":
            return len(own.get("kernelMatrix", "").replace(",", " ").split()) / 2
        if tag == "feTurbulence":
            return 4 * max([1, *values.lengths(own.get("numOctaves", ""))])
        return _PASSES.get(tag, 1) if tag.startswith("fe") else 2 * own.get("filter", "").count("(") + 0.002


def as_address(picture: Picture, pixels: int = 1600) -> str:
    """Writes a picture of pixels as an address that holds it."""
    from punchboard.render.pixels import render_clear

    match picture.items:
        case [Raster(data=data)] if data.startswith(b"\x89PNG"):
            pass
        case _:
            render_clear(picture, pixels).save(stream := io.BytesIO(), "PNG", compress_level=1)
            data = stream.getvalue()
    return f"data:image/png;base64,{base64.b64encode(data).decode()}"
