"""`--only`: some components, or single pieces to replace lost ones."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from punchboard.components.piece import Component, Piece
from punchboard.core.diagnostics import UsageError, closest

_NUMBERS = re.compile(r"([0-9]{1,6})(?:[-–]([0-9]{1,6}))?")


def wanted_names(only: str | Iterable[str]) -> list[str]:
    """Lists the names that `--only` gives. Each value may list several, with commas."""
    parts = (part for value in ([only] if isinstance(only, str) else only) for part in str(value).split(","))
    return [name for part in parts if (name := part.strip().lower().removesuffix(".pdf"))]


def select(components: Sequence[Component], names: Sequence[str]) -> list[Component]:
    chosen: set[Piece] = set()
    for name in names:
        if not (found := _named(components, name)):
            raise UsageError(f"--only: there is nothing called “{name}”; {_hint(components, name)}")
        chosen.update(found)
    kept = (replace(part, pieces=tuple(piece for piece in part.pieces if piece in chosen)) for part in components)
    return [part for part in kept if part.pieces]


def _named(components: Sequence[Component], name: str) -> list[Piece]:
    """The first of these that names anything: a component, an id, the start of ids, a number or a range of them."""
    if whole := [piece for part in components if part.name == name for piece in part.pieces]:
        return whole
    within, _, name = name.rpartition(":")
    pieces = [piece for part in components if within in ("", part.name) for piece in part.pieces]
    if found := [p for p in pieces if _unpadded(p.id) == _unpadded(name)] or [
        p for p in pieces if p.id.startswith(f"{name}-")
    ]:
        return found
    if not (numbers := _NUMBERS.fullmatch(name)):
        return []
    wanted = range(int(numbers[1]), int(numbers[2] or numbers[1]) + 1)
    return [piece for piece in pieces if (start := piece.id.partition("-")[0]).isdecimal() and int(start) in wanted]


def _unpadded(name: str) -> str:
    """Drops leading zeros, so that tales-7 is tales-07."""
    return re.sub(r"(?<![0-9])0+(?=[0-9])", "", name)


def _hint(components: Sequence[Component], name: str) -> str:
    names = [part.name for part in components]
    meant = closest(name, [*names, *(piece.id for part in components for piece in part.pieces)])
    example = max(components, key=lambda part: len(part.pieces)).pieces[0].id
    return f"did you mean “{meant}”?" if meant else f"use {', '.join(names)}, or a piece's id, such as {example}"
