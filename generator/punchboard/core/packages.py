"""Finds the targets and the rule families by their folders, so that adding one touches no list."""

from functools import cache
from pathlib import Path


@cache
def packages_with(parent: str, module: str) -> tuple[str, ...]:
    """The names of the packages in `punchboard.<parent>` that have the module. None of them is imported."""
    return tuple(sorted(path.parent.name for path in (Path(__file__).parents[1] / parent).glob(f"*/{module}.py")))
