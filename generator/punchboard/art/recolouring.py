"""Gives art another colour."""

from collections.abc import Iterable
from dataclasses import replace

from punchboard.scene.colour import Colour, gradient_of, opacity_of, with_opacity
from punchboard.scene.items import Group, Item, Raster, Role, Shape, Stamp, Text, walk

_DARK = 64  # no channel of a black is lighter: Illustrator's is #231f20


def in_place_of(old: Colour, new: Colour | None) -> Colour:
    """Gives the new colour, as see-through as the old one."""
    return with_opacity(new, opacity_of(old)) if new else old


def repainted(
    items: Iterable[Item], fill: Colour | None, stroke: Colour | None, role: Role | None = None
) -> tuple[Item, ...]:
    """Changes every fill and every stroke that there is. A picture of pixels changes only if it is all black."""
    changed: list[Item] = []
    for item in items:
        if isinstance(item, Shape):
            line = item.stroke and replace(item.stroke, colour=in_place_of(item.stroke.colour, stroke))
            item = replace(item, fill=item.fill and in_place_of(item.fill, fill), stroke=line, role=role or item.role)
        elif isinstance(item, Text):
            item = replace(item, colour=in_place_of(item.colour, fill))
        elif isinstance(item, Group | Stamp):
            item = replace(item, items=repainted(item.items, fill, stroke, role))
        elif fill and is_all_black([item]):
            item = _tinted(item, fill)
        changed.append(item)
    return tuple(changed)


def is_all_black(items: Iterable[Item]) -> bool:
    """Tells whether art has no colour but black, on a clear ground."""
    for item, _ in walk(items):
        if isinstance(item, Raster) and not (item.see_through and _is_black(item)):
            return False
        stroke = item.stroke.colour if isinstance(item, Shape) and item.stroke else None
        fill = item.fill if isinstance(item, Shape) else item.colour if isinstance(item, Text) else None
        if any(paint and (max(paint) > _DARK or gradient_of(paint)) for paint in (fill, stroke)):
            return False
    return True


def _is_black(raster: Raster) -> bool:
    from PIL import Image

    from punchboard.scene.rasters import image_of

    image = image_of(raster)
    on_black = Image.alpha_composite(Image.new("RGBA", image.size, "black"), image)
    return not on_black.convert("RGB").point(lambda level: 255 * (level > _DARK)).getbbox()


def _tinted(raster: Raster, colour: Colour) -> Raster:
    from PIL import Image

    from punchboard.scene.rasters import image_of, raster_of

    cover = image_of(raster).getchannel("A")
    image = Image.new("RGB", cover.size, tuple(colour))
    image.putalpha(cover)
    return raster_of(image, raster.box)
