"""Tells a fault that many rows share once, with their lines."""

from collections import defaultdict
from collections.abc import Iterable

from punchboard.core.diagnostics import Problem

_TOLD_APART, _LINES_NAMED = 3, 20


def once_for_each_cause(problems: Iterable[Problem]) -> list[Problem]:
    causes: dict[object, list[Problem]] = defaultdict(list)
    every = list(problems)
    for found in every:
        cause = found.severity, found.statement.key, found.values.get("sheet"), found.values.get("type")
        causes[cause if found.line else found].append(found)
    told: dict[Problem, Problem] = {}
    for first, *others in causes.values():
        if len(others) < _TOLD_APART:
            told |= {found: found for found in (first, *others)}
            continue
        lines = [found.line for found in others[:_LINES_NAMED]] + ["…"] * (len(others) > _LINES_NAMED)
        told[first] = first.amended("and-more-like-it", more=len(others), lines=tuple(lines))
    return [told[found] for found in every if found in told]
