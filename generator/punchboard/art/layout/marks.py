"""The groups that mark what changes in a layout. Their items are what was drawn there."""

from collections.abc import Callable, Sequence

from punchboard.art.layout.names import Command
from punchboard.art.layout.texts import DrawnText
from punchboard.core.records import record
from punchboard.scene.items import Group, Item


@record
class Mark(Group):
    line: int = 0


@record
class Named(Mark):
    """An object with `@if`, `@fill`, `@stroke` or `@repeat`."""

    commands: tuple[Command, ...] = ()


@record
class Unmarked(Mark):
    """An object whose name would be a command, had it an “@”."""

    command: Command | None = None


@record
class Spot(Mark):
    """Room for a text or a picture. Its items are its bare outline."""

    commands: tuple[Command, ...] = ()


@record
class Row(Mark):
    """A group with `@row`. Each item is one of its objects."""


@record
class Lettering(Mark):
    text: DrawnText | None = None
    is_exact: bool = False
    """Whether its items are the text just as it was drawn, and not merely its room."""


@record
class Filtered(Mark):
    """An object with a filter, which must be applied anew to what the object becomes."""

    apply: Callable[[Sequence[Item]], list[Item]] = list
