"""Which art a piece shows. Quicker than walking the scene, as it places nothing."""

from collections.abc import Iterable, Iterator

from punchboard.scene.items import Group, Item, Stamp


def stamps(items: Iterable[Item], name: str) -> Iterator[Stamp]:
    """Each use, at any depth, of the art with this name, or of any art in a group if the name ends in a slash."""
    for item in items:
        if isinstance(item, Stamp) and (item.name.startswith(name) if name.endswith("/") else item.name == name):
            yield item
        if isinstance(item, (Stamp, Group)):
            yield from stamps(item.items, name)
