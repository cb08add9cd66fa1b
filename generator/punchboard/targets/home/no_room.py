"""Finds settings with which a component that does not fit would."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from punchboard.components.piece import Component, Form
from punchboard.core.diagnostics import InputError
from punchboard.core.home_choices import MARGIN
from punchboard.core.paper import PAPERS
from punchboard.targets.home.layout import piece_sheets
from punchboard.targets.home.setup import Setup

_SLACK = 5  # more than any layout needs round a piece


def way_out(component: Component, setup: Setup) -> str:
    """A hint that names flags which were tried, and work."""
    if component.form is Form.BOARD:
        return "use --board one-page, or a smaller --board-scale"
    sample = replace(component, pieces=tuple({piece.size: piece for piece in component.pieces}.values()))
    for flags, other in _alternatives(setup):
        try:
            piece_sheets(sample, other)
        except InputError:
            continue
        return f"it fits with {' '.join(flags)}"
    width, height = (math.floor(length - _SLACK) for length in setup.paper_for_backs.area().room.size)
    flag = f", as with --size {width}x{height}" if component.form is Form.CARDS else ""
    return f"no paper is large enough; on this one, a piece of {width} x {height} mm fits{flag}"


def _alternatives(setup: Setup) -> Iterator[tuple[list[str], Setup]]:
    """The same paper first, and the fewest changes first."""
    changes: list[tuple[str, dict[str, Any]]] = []
    if setup.bleed:
        changes.append(("--cut shared", {"bleed": False}))
    if setup.duplex == "fold":
        changes.append(("--duplex long-edge", {"duplex": "long-edge"}))
    if any(setup.drift):
        changes.append(("--printer none", {"drift": (0, 0)}))
    # The widest margin that works is the likeliest to suit the printer.
    margins = [*range(math.ceil(setup.margin) - 1, math.floor(MARGIN), -1), MARGIN] if setup.margin > MARGIN else []
    narrower: list[tuple[str, dict[str, Any]]] = [(f"--margin {mm:g}", {"margin": mm}) for mm in margins]
    for paper in sorted(PAPERS, key=lambda name: name != setup.paper_name):
        for chosen in ([], *([change] for change in (*changes, *narrower)), [*changes, *narrower[-1:]]):
            flags = [flag for flag, _ in chosen] + [f"--paper {paper}"] * (paper != setup.paper_name)
            values = {key: value for _, change in chosen for key, value in change.items()}
            yield flags, replace(setup, paper_name=paper, **values)
