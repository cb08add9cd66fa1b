"""Phrases: what is to be said, as a key and values. They become English only when they are shown.

The English stands in the `wording.toml` of each package. It is a format string, in which a tuple is joined with commas,
None is left out, `{n:card|cards}` follows a number, `{text:…40}` is the start of a text on one line, and `{other:line}`
is the line of a place. `{lines:each}` joins a tuple with nothing between. `{file:shell}` is quoted for a command.
"""

import re
from collections.abc import Hashable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from punchboard.core.ready import as_bytes, content_key, from_bytes, packed, ready
from punchboard.core.system import shell_word

_PACKAGE = Path(__file__).parent.parent
_PLACEHOLDER = r"\{\{|\}\}|\{(\w+)(?::([^{}]*))?\}"


class Phrase(NamedTuple):
    key: str
    pairs: tuple[tuple[str, Hashable], ...] = ()

    @property
    def values(self) -> dict[str, Any]:
        return dict(self.pairs)

    def __str__(self) -> str:
        return filled(english()[self.key], self.values)


def phrase(key: str, /, **values: Hashable) -> Phrase:
    """Makes a phrase. A value is a text, a number, None, a place, another phrase, or a tuple of those."""
    return Phrase(key, tuple(values.items()))


def and_more(count: int) -> Phrase | None:
    """Counts those that a message does not name, if there are any."""
    return phrase("and-more", n=count) if count > 0 else None


def reason(cause: Exception) -> Phrase | str:
    """Gives what an exception says: the phrase that it was raised with, or a library's own words."""
    return cause.args[0] if cause.args and isinstance(cause.args[0], Phrase) else str(cause)


def as_data(value: object) -> Any:
    """Turns a value into what JSON can hold. A phrase becomes its values, with its key as `kind`."""
    if isinstance(value, Phrase):
        return {"kind": value.key} | {name: as_data(inner) for name, inner in value.pairs}
    if isinstance(value, tuple):
        parts = [as_data(inner) for inner in value]
        return dict(zip(value._fields, parts, strict=True)) if hasattr(value, "_fields") else parts
    if isinstance(value, float) and not abs(value) < float("inf"):
        return None
    return value if value is None or isinstance(value, int | float) else str(value)


def filled(template: str, values: Mapping[str, object]) -> str:
    return re.sub(_PLACEHOLDER, lambda at: _written(values[at[1]], at[2] or "") if at[1] else at[0][0], template)


def _written(value: object, form: str) -> str:
    if "|" in form:
        return form.split("|")[(len(value) if isinstance(value, tuple) else value) != 1]
    if type(value) is tuple and form == "each":
        return "".join(_written(part, "") for part in value)
    if type(value) is tuple:
        return ", ".join(_written(part, form) for part in value)
    if form == "shell":
        return shell_word(value)
    if form == "line":
        return str(getattr(value, "line", None))
    if form.startswith("…"):
        line, most = " ".join(str(value).split()), int(form[1:])
        return line if len(line) <= most else line[: most - 1] + "…"
    return "" if value is None else format(value if isinstance(value, int | float) else str(value), form)


@cache
def english() -> dict[str, str]:
    """Every wording, by its key. A problem's hint has the key of its message, followed by "/hint"."""
    return dict(entry for path in catalogues() for entry in entries(path))


def catalogues() -> list[Path]:
    return sorted(_PACKAGE.glob("[!_]*/**/wording.toml"))


def entries(catalogue: Path) -> Iterator[tuple[str, str]]:
    """Yields each key of a catalogue with its English.

    `[phrases]` holds one text for each key. Any other table holds a `message` and a `hint`, and may have cases.
    """

    def flattened(table: Mapping[str, Any], key: str) -> Iterator[tuple[str, str]]:
        for name, value in table.items():
            if isinstance(value, dict):
                yield from flattened(value, f"{key}.{name}" if key else name)
            else:
                yield key + {"message": "", "hint": "/hint"}[name], value

    data = catalogue.read_bytes()
    stored = ready("wording").get(content_key(data))
    tables = from_bytes(stored) if stored else _parsed(data)
    yield from tables.pop("phrases", {}).items()
    yield from flattened(tables, "")


def built_in_wording() -> bytes:
    """Parses every catalogue, and gives the file for `ready("wording")`."""
    return packed({content_key(data): as_bytes(_parsed(data)) for data in map(Path.read_bytes, catalogues())}, ())


def _parsed(data: bytes) -> dict[str, Any]:
    import tomllib

    return tomllib.loads(data.decode())


def counted(number: int, noun: str, plural: str = "") -> str:
    """Writes a count for the program's own English messages. Printed text takes its forms from `plurals`."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"
