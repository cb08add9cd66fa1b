"""An entry of `pieces` gives its name to a file, which nothing else may have."""

from collections.abc import Container, Sequence

from punchboard.checks.findings import Findings
from punchboard.components.piece import Component
from punchboard.core.diagnostics import error
from punchboard.core.patterns import pattern
from punchboard.model.game import Game
from punchboard.model.spec import GameSpec

_MADE_BY_TARGETS = ("rules", "start-here", "whole-kit", "box", "tuck-box", "blank-cards", "info", "print-at-home")
_DEVICE = pattern(r"con|prn|aux|nul|(com|lpt)[0-9]")


def check_entry_names(game: Game[GameSpec], built_in: Sequence[Component]) -> Findings:
    """A kind of built-in piece is taken too, as the manifest could not tell the two apart."""
    taken = {name for part in built_in for name in (part.name, *(piece.kind for piece in part.pieces))}
    for name, entry in game.spec.pieces.items():
        if entry.kind != "bought" and (case := why_taken(name, taken)):
            yield error(f"name-taken.{case}", game.places.of("pieces", name), name=name)


def why_taken(name: str, built_in: Container[str]) -> str | None:
    """Gives the case of `name-taken` that a name would be."""
    if name in _MADE_BY_TARGETS:
        return "file"
    return "built-in" if name in built_in else "device" if _DEVICE.fullmatch(name) else None
