"""Finds the font that a drawing's text asks for."""

import re
from functools import lru_cache

from punchboard.art.svg.document import Surroundings
from punchboard.art.svg.styles import Style
from punchboard.core.diagnostics import InputError, error
from punchboard.text.fonts import FontSet, Typeface

_SANS = ("text",)
_SERIF = ("Times New Roman", "Liberation Serif", "Noto Serif", "DejaVu Serif", "Times")
_MONOSPACE = ("Fira Mono", "Liberation Mono", "Consolas", "Menlo", "Noto Sans Mono", "DejaVu Sans Mono", "Courier New")
_GENERIC = {
    **dict.fromkeys(("sans-serif", "sans", "system-ui", "ui-sans-serif", "-apple-system"), _SANS),
    **dict.fromkeys(("cursive", "fantasy"), ("title",)),
    "serif": _SERIF,
    "monospace": _MONOSPACE,
}
_SAME_MEASURES = {
    **dict.fromkeys(("arial", "arialmt", "helvetica"), ("Arial", "Liberation Sans")),
    **dict.fromkeys(("times", "times new roman"), _SERIF[:2]),
    **dict.fromkeys(("courier", "courier new"), ("Courier New", "Liberation Mono")),
}


def typeface_for(style: Style, surroundings: Surroundings, line: int) -> Typeface:
    """Takes the first font of the list that there is. If that is only a stand-in it warns, and if none, it raises."""
    names = tuple(filter(None, (name.strip(" \t\n'\"") for name in style["font-family"].split(","))))
    varied = re.search(r"""wght['"]\s+(\d+)""", style["font-variation-settings"])
    weight, italic = int(varied[1] if varied else style["font-weight"]), style["font-style"] != "normal"
    stretch = "" if style["font-stretch"] == "normal" else style["font-stretch"]
    with surroundings.budget.untimed():  # the system may have many fonts
        found, is_stand_in = _first(surroundings.fonts, names, stretch, weight, italic)
    place = surroundings.place._replace(line=surroundings.place.line or (None if surroundings.is_template else line))
    if not found and surroundings.missing_font != "warning":
        missing = error("missing-font", place, font=names[0] if names else "")
        if not surroundings.missing_font:
            raise InputError(missing)
        surroundings.problems.extend([missing])
    elif is_stand_in or not found:
        surroundings.problems.warning("missing-font.replaced", place, font=names[0] if names else "")
    return found or Typeface("text", weight, italic)


@lru_cache(maxsize=256)
def _first(
    fonts: FontSet, names: tuple[str, ...], stretch: str, weight: int, italic: bool
) -> tuple[Typeface | None, bool]:
    for index, name in enumerate(names):
        generic = _GENERIC.get(name.lower())
        for family in generic or (f"{name} {stretch}", name):
            typeface = Typeface(family.strip(), weight, italic)
            if generic == (family,) or fonts.named(typeface):
                return typeface, bool(generic and index) and names[0].lower() not in _GENERIC
        for family in _SAME_MEASURES.get(name.lower(), ()):
            if fonts.named(typeface := Typeface(family, weight, italic)):
                return typeface, True
    return None, False
