"""Tells a text plate which parts of a layout's lettering are its own."""

from collections.abc import Sequence
from dataclasses import replace

from punchboard.scene.colour import opacity_of
from punchboard.scene.items import LIGHT_TEXT, Group, Item, Role, Shape, Stamp, Text, walk


def with_translated(items: Sequence[Item], is_translated: bool) -> tuple[Item, ...]:
    """Says of a drawn text, its outline and its underline whether they differ between editions."""
    edge = outline_role(items, is_translated)

    is_filled = any(isinstance(item, Text) and opacity_of(item.colour) > 0.5 for item, _ in walk(items))

    def told(item: Item) -> Item:
        if isinstance(item, Shape) and is_filled and not item.fill:
            return Group((replace(item, role=edge) if is_translated else item,), role=Role.HALO)
        if isinstance(item, Text):
            return replace(item, translated=is_translated)
        if isinstance(item, Shape) and is_translated:
            return replace(item, role=Role.LETTERING if item.fill else edge)
        return replace(item, items=tuple(map(told, item.items))) if isinstance(item, Group) else item

    return tuple(map(told, items))


def outline_role(items: Sequence[Item], is_translated: bool) -> Role:
    """A dark outline goes with dark letters. One that sets them off from their ground keeps its colour."""
    leaves = [item for item, _ in walk(items)]
    colours = [item.colour for item in leaves if isinstance(item, Text)]
    colours += [item.stroke.colour for item in leaves if isinstance(item, Shape) and item.stroke]
    return Role.TEXT_AID if is_translated and all(each.luminance < LIGHT_TEXT for each in colours) else Role.FIGURE


def kept_in_colour(items: Sequence[Item]) -> tuple[Item, ...]:
    """Keeps the icons and underlines of a text that no edition changes on the plates of its letters."""
    return tuple(
        replace(item, items=kept_in_colour(item.items))
        if isinstance(item, Group | Stamp)
        else replace(item, role=Role.FIGURE)
        if isinstance(item, Shape)
        else item
        for item in items
    )
