"""The targets that a kit can be made for. Each module here has a dataclass `Target`, whose fields are its settings."""

from collections.abc import Callable, Mapping
from dataclasses import fields
from importlib import import_module
from typing import Protocol

from punchboard.components.style import Style
from punchboard.components.workshop import Kit
from punchboard.core.diagnostics import UsageError
from punchboard.targets.output import OutputFile

TARGETS = ("home", "press", "gamecrafter", "mpc", "drivethru", "tts", "cutter")

Progress = Callable[[str], None]


class Target(Protocol):
    @property
    def advice(self) -> str:
        """What to do with the files, for the closing summary."""

    def style(self) -> Style:
        """How the pieces must be drawn for it."""

    def files(self, kit: Kit, progress: Progress) -> list[OutputFile]:
        """Reports to the kit's problems, or raises InputError. The kit may lack pieces that had errors."""


def choose_target(name: str, settings: Mapping[str, object]) -> Target:
    """A setting of None is one that was not given."""
    if name not in TARGETS:
        raise UsageError(f"there is no target “{name}”; use one of: {', '.join(TARGETS)}")
    kind = import_module(f"punchboard.targets.{name}.target").Target
    given = {key: value for key, value in settings.items() if value is not None}
    # Scripts give one --paper for every target, whether or not it has sheets.
    known = {field.name for field in fields(kind)}
    if strange := sorted(given.keys() - known - {"paper"}):
        raise UsageError(f"--{strange[0].replace('_', '-')} does not apply to the target {name}")
    target: Target = kind(**{key: value for key, value in given.items() if key in known})
    return target
