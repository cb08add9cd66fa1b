"""How a finished file paints: the operators that do it, and the colours of a gradient."""

from typing import Any

FILLS = ("f", "F", "f*", "B", "B*", "b", "b*")
STROKES = ("S", "s", "B", "B*", "b", "b*")


def steps_of(shading: Any) -> list[Any]:
    """Gives the functions of a gradient, each of which runs from the colour C0 to C1."""
    return list(shading["Function"].get("Functions", [shading["Function"]]))


def stops_of(shading: Any) -> list[tuple[float, ...]]:
    return [tuple(map(float, step[end])) for step in steps_of(shading) for end in ("C0", "C1")]
