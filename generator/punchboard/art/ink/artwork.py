"""Prints art that has no roles in less ink: its paint is paled, its text is dark, and its key lines lie over it.

Nothing in such art says what a shape is for, and masks and layers hide what it shows. So its lines come from pixels.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from PIL import Image, ImageChops, ImageOps, ImageStat

from punchboard.art.ink.key_lines import bare_white, has_areas, key_lines
from punchboard.core.geometry import PT, Box, translate
from punchboard.render.pixels import render_clear
from punchboard.scene.bounds import TEXTURE, bounds, is_see_through
from punchboard.scene.colour import BLACK, Colour, graded, gradient_of, opacity_of, with_opacity
from punchboard.scene.items import (
    Group,
    Item,
    Layer,
    Picture,
    Raster,
    Role,
    Shape,
    Stamp,
    Text,
    leaves,
    recoloured,
    walk,
)
from punchboard.scene.rasters import image_of, look_of, raster_of
from punchboard.scene.sharpness import DENSITY

_STRENGTH = 0.25
"""The share of its ink that paint keeps in low ink."""
_GREY_REMOVED = 0.35
"""A plain tint of a dark colour looks muddy."""
_GROUND = 15
"""Art that fills a rectangle with sides of more millimetres than this is a ground."""
_MOST_PIXELS = 8_000_000
_LIGHTEST_TEXT = 0.06  # in luminance: a contrast of 4.5 to 1 on the darkest paled paint
_FAINT = 24
"""Text that stands out from its ground by less, out of 255, is a watermark or is meant not to be seen."""
_DARKENING_BLENDS = ("Difference", "Exclusion")
"""These make black of two pale colours."""


def in_less_ink(art: Stamp, scale: float, mono: bool) -> Stamp:
    """Redraws art of which one unit is printed `scale` millimetres long."""
    area = bounds([art])
    if not area or min(area.size) * scale < 0.1:
        return replace(art, items=_Repainter(0, set(), mono).items(art.items))
    density = min(DENSITY, math.sqrt(_MOST_PIXELS / math.prod(area.size)) / scale, 8000 / max(area.size) / scale)

    def seen(items: Sequence[Item]) -> Image.Image:
        picture = Picture(area.size, (Group(tuple(items), translate(-area.x, -area.y)),))
        return render_clear(picture, math.ceil(max(area.size) * scale * density))

    painted = list(leaves(art.items))
    clear, readable, text = seen(_to_trace(art.items, False)), set[int](), None
    if any(isinstance(item, Text) for item, _ in painted):
        text = _change(clear, seen(_to_trace(art.items, True)))
        readable = _readable(art, area, text)
    image, unseen = _on_paper(clear, density)
    if not unseen and _is_line_work(image, density, mono):
        return replace(art, items=_Repainter(1, readable, mono).items(art.items))

    rasters = [(item, matrix) for item, matrix in painted if isinstance(item, Raster)]
    pixels = [matrix.magnification * item.box.width / image_of(item).width for item, matrix in rasters]
    only_pixels = len(pixels) == len(painted)
    key = key_lines(image, density, min(pixels) * scale * density if pixels and only_pixels else 1, text)
    if mono:
        key = key.point([*[0] * 768, *range(256)])
    elif min(area.size) * scale > _GROUND and _fills_its_box(clear):
        # A ground ends at a cut or under a frame, and a line there would only show how far off that is.
        key = ImageOps.expand(ImageOps.crop(key, edge := round(density)), edge)
    strength = 0 if mono else _STRENGTH
    if only_pixels:
        whole = Image.alpha_composite(_paled(clear, strength), key)
        return replace(art, items=(raster_of(whole, area, photo=not mono),))
    return replace(art, items=(*_Repainter(strength, readable, mono).items(art.items), raster_of(key, area)))


def paled(art: Stamp, mono: bool) -> Stamp:
    return replace(art, items=() if mono else _Repainter(_STRENGTH, set(), mono).items(art.items))


def _fills_its_box(clear: Image.Image) -> bool:
    return ImageOps.crop(clear.getchannel("A"), 2).getextrema()[0] == 255


class _Repainter:
    """Pales all paint in its place, so that what covered something still does. Readable text becomes dark."""

    def __init__(self, strength: float, readable: set[int], mono: bool) -> None:
        self._strength, self._readable, self._mono = strength, readable, mono
        self._done: dict[Stamp | Raster, Item] = {}

    def items(self, items: Iterable[Item]) -> tuple[Item, ...]:
        return tuple(map(self._item, items))

    def _item(self, item: Item) -> Item:
        if isinstance(item, Shape):
            return recoloured(item, self._paint)
        if isinstance(item, Text):
            return replace(item, colour=(self._dark if id(item) in self._readable else self._paint)(item.colour))
        if isinstance(item, Layer):
            if all(id(part) in self._readable for part, _ in leaves(item.items)):
                item = replace(item, opacity=1, blend="Normal")
            elif item.blend in _DARKENING_BLENDS or self._mono:
                item = replace(item, blend="Normal" if item.blend == "Normal" else "Multiply")
        if isinstance(item, Group):
            return replace(item, items=self.items(item.items))
        if item not in self._done:
            self._done[item] = (
                self._raster(item) if isinstance(item, Raster) else replace(item, items=self.items(item.items))
            )
        return self._done[item]

    def _raster(self, raster: Raster) -> Raster:
        if self._strength == 1:
            return raster
        image = look_of(raster)
        return raster_of(_paled(image, self._strength), raster.box, photo=image.format != "PNG")

    def _paint(self, paint: Colour) -> Colour:
        if self._strength == 1:  # in mono, only faint text can still have a hue
            is_tinted = self._mono and min(paint) < max(paint)
            return with_opacity(Colour(*[sum(paint) // 3] * 3), opacity_of(paint)) if is_tinted else paint
        if self._strength and (gradient := gradient_of(paint)):
            stops = tuple((offset, self._paint(colour)) for offset, colour in gradient.stops)
            return with_opacity(graded(gradient._replace(stops=stops)), opacity_of(paint))
        grey = (255 - max(paint)) * _GREY_REMOVED
        pale = Colour(*(round(255 - (255 - channel - grey) * self._strength) for channel in paint))
        return with_opacity(pale, opacity_of(paint))

    def _dark(self, paint: Colour) -> Colour:
        """Keeps the hue, which may say what a label belongs to."""
        shades = (Colour(*paint).mixed(BLACK, step / 20) for step in range(21))
        return BLACK if self._mono else next(shade for shade in shades if shade.luminance <= _LIGHTEST_TEXT)


def _paled(image: Image.Image, strength: float) -> Image.Image:
    """Does to the pixels of an RGB or RGBA picture what is done to paint."""
    red, green, blue, *alpha = image.split()
    lightest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    grey = lightest.point(lambda level: round((255 - level) * _GREY_REMOVED * strength))
    tints = (channel.point(lambda level: round(255 - (255 - level) * strength)) for channel in (red, green, blue))
    return Image.merge(image.mode, [*(ImageChops.add(tint, grey) for tint in tints), *alpha])


def _to_trace(items: Iterable[Item], with_text: bool) -> tuple[Item, ...]:
    """Leaves out what is marked as shade, a faint texture and, unless `with_text`, the text."""
    stamps: dict[Stamp, Stamp] = {}

    def kept(items: Iterable[Item]) -> Iterator[Item]:
        for item in items:
            if isinstance(item, Shape | Group) and (item.role is Role.SHADE or _is_faint_texture(item)):
                continue
            if isinstance(item, Stamp):
                yield stamps.get(item) or stamps.setdefault(item, replace(item, items=tuple(kept(item.items))))
            elif isinstance(item, Group):
                yield replace(item, items=tuple(kept(item.items)))
            elif with_text or not isinstance(item, Text):
                yield item

    return tuple(kept(items))


def _is_faint_texture(item: Item) -> bool:
    """Tells very many see-through items, such as a pattern of pale dots, whose outlines would be clutter."""
    if not isinstance(item, Group):
        return False
    if isinstance(item, Layer) and item.opacity < 0.6:
        return any(isinstance(inner, Group) and len(inner.items) >= TEXTURE for inner, _ in walk(item.items))
    return len(item.items) >= TEXTURE and all(isinstance(each, Group) and is_see_through(each) for each in item.items)


def _change(before: Image.Image, after: Image.Image) -> Image.Image:
    """Gives the mask of where two RGBA pictures plainly differ."""
    red, green, blue, alpha = ImageChops.difference(before.convert("RGBa"), after.convert("RGBa")).split()
    most = ImageChops.lighter(ImageChops.lighter(red, green), ImageChops.lighter(blue, alpha))
    return most.point(lambda step: 255 * (step >= _FAINT))


def _readable(art: Stamp, area: Box, shown: Image.Image) -> set[int]:
    """Finds the ids of the texts that show in the mask, but for those that are the shadow of a later one."""
    found, density = set[int](), shown.width / area.width
    later: defaultdict[str, list[tuple[float, float]]] = defaultdict(list)
    for text, matrix in reversed([(item, matrix) for item, matrix in walk(art.items) if isinstance(item, Text)]):
        em, words = text.size * PT, text.letters
        start, near = matrix.point(text.x, text.y), em * matrix.magnification / 5
        if any(math.dist(start, other) < near for other in later[words][-50:]):
            continue
        later[words].append(start)
        letters = text.box(0.8, 1)
        box = matrix.box(letters).intersection(area).moved(-area.x, -area.y)
        left, top, right, bottom = (round(at * density) for at in (box.x, box.y, box.right, box.bottom))
        if left <= right and top <= bottom and shown.crop((left, top, right + 1, bottom + 1)).getbbox():
            found.add(id(text))
    return found


def _on_paper(clear: Image.Image, density: float) -> tuple[Image.Image, bool]:
    """Lays an RGBA picture on white, and tells whether any of it had to be darkened to show there.

    That is so for white strokes with nothing behind them, as in a logo that is made for a dark ground.
    """
    image = Image.new("RGB", clear.size, "white")
    image.paste(clear, mask=clear)
    unseen = bare_white(image, clear.getchannel("A"), density)
    image.paste((70, 70, 70), mask=unseen)
    return image, bool(unseen.getbbox())


def _is_line_work(image: Image.Image, density: float, mono: bool) -> bool:
    """Tells whether a picture is best left as it is, as a diagram, a formula or a QR code in black on white is."""
    tone = image.convert("L")
    ink = 1 - ImageStat.Stat(tone).mean[0] / 255
    is_grey = not ImageChops.difference(image, tone.convert("RGB")).getbbox()
    return (ink < 0.6 if is_grey else ink < 0.06 and not mono) and not has_areas(tone, density)
