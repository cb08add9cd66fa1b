"""A gradient as a PDF pattern."""

from itertools import pairwise

from punchboard.render.pdf.colours import Colours
from punchboard.render.pdf.objects import Entries, Value
from punchboard.render.pdf.operators import PRECISE
from punchboard.scene.colour import Gradient

_LINEAR, _RADIAL = 2, 3


def gradient_pattern(gradient: Gradient, colours: Colours) -> Entries:
    """Makes the pattern for a form whose coordinates are those of what is painted."""
    steps = [(start, end) for start, end in pairwise(colours.ramp(gradient)) if end[0] - start[0] > 1e-6]
    parts: list[Value] = [
        {"FunctionType": 2, "Domain": [0, 1], "C0": start[1], "C1": end[1], "N": 1} for start, end in steps
    ]
    joints: Entries = {
        "Bounds": [start[0] for start, _ in steps[1:]],
        "Encode": [0, 1] * len(parts),
        "Functions": parts,
    }
    shading: Entries = {
        "ShadingType": _LINEAR if len(gradient.ends) == 4 else _RADIAL,
        "ColorSpace": colours.space,
        "Coords": gradient.ends,
        "Function": {"FunctionType": 3, "Domain": [0, 1], **joints} if parts[1:] else parts[0],
        "Extend": "[true true]",
    }
    return {"Type": "/Pattern", "PatternType": 2, "Matrix": f"[{PRECISE.matrix(gradient.matrix)}]", "Shading": shading}
