"""Which art a piece shows. Quicker than walking the scene, as it places nothing."""

from collections.abc import Iterable, Iterator

from punchboard.art.bleed import MIRRORED
from punchboard.scene.items import Group, Item, Stamp


def stamps(items: Iterable[Item], name: str) -> Iterator[Stamp]:
    """Yields each use, at any depth, of the art with this name. A name that ends in a slash means its whole group."""
    for item in items:
        if isinstance(item, Stamp) and (item.name.startswith(name) if name.endswith("/") else item.name == name):
            yield item
        if isinstance(item, Group) or (isinstance(item, Stamp) and item.name != MIRRORED):
            yield from stamps(item.items, name)
