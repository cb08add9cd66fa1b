"""Finds settings with which a component that does not fit would."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from punchboard.components.piece import Component, Form
from punchboard.core.diagnostics import InputError
from punchboard.core.home_choices import MARGIN, NO_PRINTER
from punchboard.core.sizes import PAPERS
from punchboard.core.wording import Phrase, phrase
from punchboard.targets.home.layout import piece_sheets
from punchboard.targets.home.setup import Setup

_SLACK = 5  # more than any layout needs round a piece


def advice_to_fit(component: Component, setup: Setup) -> Phrase:
    """Names flags that were tried, and work."""
    if component.form is Form.BOARD:
        return phrase("smaller-board")
    sample = replace(component, pieces=tuple({piece.size: piece for piece in component.pieces}.values()))
    for settings in _alternatives(setup):
        try:
            piece_sheets(sample, setup.changed(**settings))
        except InputError:
            continue
        return phrase("fits-with", flags=" ".join(f"--{name} {value}" for name, value in settings.items()))
    width, height = (math.floor(length - _SLACK) for length in setup.paper_for_backs.area().room.size)
    return phrase("largest-card" if component.form is Form.CARDS else "largest-piece", width=width, height=height)


def _alternatives(setup: Setup) -> Iterator[dict[str, Any]]:
    """Yields settings to try: the same paper first, and the fewest changes first."""
    changes: list[tuple[str, Any]] = []
    if setup.options.cut == "bleed":
        changes.append(("cut", "shared"))
    if setup.duplex == "fold":
        changes.append(("duplex", "long-edge"))
    if any(setup.drift):
        changes.append(("printer", NO_PRINTER))
    # The widest margin that works is the likeliest to suit the printer.
    margins = [*range(math.ceil(setup.margin) - 1, math.floor(MARGIN), -1), MARGIN] if setup.margin > MARGIN else []
    narrower = [("margin", margin) for margin in margins]
    for paper in sorted(PAPERS, key=lambda name: name != setup.paper_name):
        for chosen in ([], *([change] for change in (*changes, *narrower)), [*changes, *narrower[-1:]]):
            yield dict(chosen) | ({} if paper == setup.paper_name else {"paper": paper})
