"""Finds the targets. A target is a folder here with two modules.

Its `settings.py` has the dataclass `Options`, and imports little, as `--help` reads it. Its `target.py` has `Target`,
a subclass of those options and of `BaseTarget`.
"""

from collections.abc import Mapping
from dataclasses import fields
from importlib import import_module
from typing import TYPE_CHECKING

from punchboard.core.data import packages_with
from punchboard.core.diagnostics import UsageError
from punchboard.core.settings import Settings, flag_name

if TYPE_CHECKING:
    from punchboard.targets.base import BaseTarget

HOME = "home"
"""The default."""


def target_names() -> list[str]:
    return sorted(packages_with("targets", "target"), key=lambda name: name != HOME)


def target_options(name: str) -> type[Settings]:
    if name not in target_names():
        raise UsageError(f"there is no target “{name}”; use one of: {', '.join(target_names())}")
    options: type[Settings] = import_module(f"punchboard.targets.{name}.settings").Options
    return options


def choose_target(name: str, settings: Mapping[str, object], **if_known: object) -> "BaseTarget":
    """Sets a target up. A setting of None counts as not given. `if_known` goes only to a target that has the field."""
    known = {field.name for field in fields(target_options(name))}
    given = {key: value for key, value in settings.items() if value is not None}
    # Scripts give one --paper for every target, whether or not it has sheets.
    if strange := sorted(given.keys() - known - {"paper"}):
        raise UsageError(f"--{flag_name(strange[0])} does not apply to the target {name}")
    kind = import_module(f"punchboard.targets.{name}.target").Target
    target: BaseTarget = kind(**{key: value for key, value in (given | if_known).items() if key in known})
    return target
