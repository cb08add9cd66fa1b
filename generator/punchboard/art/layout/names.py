"""What an object's name asks for, as each drawing program saves names."""

import re
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from punchboard.art.markup import Element

VERBS = ("box", "picture", "icon", "if", "fill", "stroke", "repeat", "row", "question")
_LABELS = ("inkscape:label", "serif:id", "data-name")


class Command(NamedTuple):
    """One part of a name, such as `@box Text middle`."""

    verb: str
    argument: str
    line: int

    def __str__(self) -> str:
        return f"@{self.verb} {self.argument}".strip()


def name_of(element: Element, ids: Collection[str]) -> str:
    """Gives an object's name. `ids` are all that the drawing has."""
    attributes = element.attributes
    if label := next((attributes[key] for key in _LABELS if attributes.get(key)), None):
        return label.strip()
    name = attributes.get("id", "")
    if name.startswith("_x40_"):  # Illustrator
        escaped = re.sub(r"_(\d+|\d{20,}_\d+)_$(?<!_x\d\d_)", "", name)
        return re.sub(r"_x([0-9A-Fa-f]{2,4})_|_", lambda found: chr(int(found[1] or "20", 16)), escaped)
    if (numbered := re.fullmatch(r"(.+)_\d+", name)) and numbered[1] in ids:  # Figma, for a name that it has had
        name = numbered[1]
    with suppress(UnicodeError):  # Figma writes each byte of a letter as a character
        name = name.encode("latin-1").decode()
    return name.strip()


def commands_in(name: str, line: int) -> tuple[Command, ...]:
    if not name.startswith("@"):
        return ()
    parts = ([*part.split(None, 1), "", ""] for part in re.split(r"(?:^|[\s,;]+)@", name)[1:])
    return tuple(Command(verb.lower(), argument.strip(), line) for verb, argument, *_ in parts)
