"""Finds the rule families by their folders, and loads only the one that is asked for."""

from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

from punchboard.core.data import packages_with
from punchboard.play.settings import PlaySettings

if TYPE_CHECKING:  # `--help` needs only the settings
    from punchboard.play.family import Family


def family_named(name: str | None) -> "Family[Any]":
    """Gives the family of that name in game.yaml or, for None, what stands in for one."""
    module = import_module(f"punchboard.families.{name}.family" if name else "punchboard.families.no_family")
    return cast("Family[Any]", module.FAMILY)


def play_settings() -> list[type[PlaySettings]]:
    """Gives the settings of a simulation: the common ones, then the `SETTINGS` of each family that adds to them."""
    modules = (f"punchboard.families.{name}.settings" for name in packages_with("families", "settings"))
    return [PlaySettings, *(import_module(module).SETTINGS for module in modules)]
