"""Takes the object itself out of a filter that ends by painting it over its shadow or glow.

The object is then printed once, as vectors. A copy in pixels under it would blur its edge and double its ink.
"""

import re

_MERGED = re.compile(r"<feMergeNode\b[^<>]*></feMergeNode>(?=\s*</feMerge>\s*</filter>)")
_LAST = re.compile(r"<(feBlend|feComposite|feDropShadow)\b([^<>]*)></\1>(?=\s*</filter>)")


def without_source(drawing: str) -> str:
    """Rewrites the filter in a drawing that `job_for` has written, where no value holds a bracket."""
    return _LAST.sub(_shadow_alone, _MERGED.sub("", drawing))


def _shadow_alone(primitive: re.Match[str]) -> str:
    own = dict(re.findall(r' ([\w-]+)="([^"]*)"', primitive[2]))
    if primitive[1] != "feDropShadow":
        return f'<feOffset in="{own["in2"]}"/>' if "in2" in own else ""
    if own.get("in", "SourceGraphic") != "SourceGraphic" or not re.search(
        r"<filter\b[^<>]*>\s*$", primitive.string[: primitive.start()]
    ):
        return primitive[0]
    paint = "".join(f' {name}="{own[name]}"' for name in ("flood-color", "flood-opacity") if name in own)
    return (
        f'<feGaussianBlur in="SourceAlpha" stdDeviation="{own.get("stdDeviation", 2)}"/>'
        f'<feOffset dx="{own.get("dx", 2)}" dy="{own.get("dy", 2)}" result="cast"/>'
        f'<feFlood{paint}/><feComposite in2="cast" operator="in"/>'
    )
