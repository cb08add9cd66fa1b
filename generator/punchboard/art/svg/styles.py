"""The cascade: what each element declares in its attributes, classes and style, and what it inherits."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

from punchboard.art.markup import Element
from punchboard.art.svg import values
from punchboard.scene.items import Role

Style = Mapping[str, str]
INITIAL: Style = {
    "fill": "#000000",
    "stroke": "none",
    "color": "#000000",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "visibility": "visible",
    "font-family": "sans-serif",
    "font-size": "16",
    "font-weight": "400",
    "text-anchor": "start",
    "direction": "ltr",
    "writing-mode": "lr",
    "role": Role.FIGURE.value,
    **dict.fromkeys(("fill-opacity", "stroke-opacity"), "1"),
    **dict.fromkeys(("fill-rule", "clip-rule"), "nonzero"),
    **dict.fromkeys(("marker-start", "marker-mid", "marker-end", "text-transform", "font-size-adjust"), "none"),
    **dict.fromkeys(("paint-order", "letter-spacing", "word-spacing", "white-space", "font-style"), "normal"),
    **dict.fromkeys(("font-stretch", "font-variant", "font-variant-caps", "font-variant-ligatures"), "normal"),
    **dict.fromkeys(("font-variant-numeric", "font-feature-settings", "font-variation-settings"), "normal"),
    **dict.fromkeys(("font-kerning", "dominant-baseline", "image-rendering", "color-interpolation-filters"), "auto"),
    "xml:space": "default",
    "line-height": "normal",
    "text-align": "",
}
"""The properties that are inherited. `font-size` and `font-weight` are kept as plain numbers."""
NOT_INHERITED = frozenset(
    {"display", "opacity", "overflow", "clip-path", "mask", "mask-type", "filter", "mix-blend-mode", "isolation"}
    | {"transform", "transform-origin", "transform-box", "vector-effect", "background", "background-color"}
    | {"stop-color", "stop-opacity", "flood-color", "flood-opacity", "lighting-color"}
    | {"text-decoration", "text-decoration-line", "baseline-shift", "alignment-baseline", "unicode-bidi"}
    | {"inline-size", "shape-inside", "shape-padding", "shape-subtract"}
)
UNPRINTABLE = tuple(
    f"css:{name}" for name in ("text-shadow", "backdrop-filter", "rotate", "scale", "translate", "mask-image")
)
"""Properties that a browser would draw and this reader cannot. Their prefix keeps them apart from attributes."""
_GEOMETRY = frozenset({"x", "y", "width", "height", "cx", "cy", "r", "rx", "ry"})
ONLY_IN_CSS = ("mix-blend-mode", "isolation", "font-kerning", "marker", "font")
_ROLES = frozenset(role.value for role in Role) - {Role.LETTERING.value}
_SIZES = {"xx-small": 9, "x-small": 10, "small": 13, "medium": 16, "large": 18, "x-large": 24, "xx-large": 32}
_FONT = re.compile(r"((?:\S+\s+)*?)([\d.]+[a-z%]+|(?:x+-)?(?:small|medium|large))(?:\s*/\s*\S+)?\s+(.+)", re.DOTALL)
_MOST_VARIABLE_CHARACTERS = 2_000


def declared(element: Element, rules: list[tuple[str, str, bool]]) -> dict[str, str]:
    """Merges an element's attributes with the style rules that match it and with its own style.

    `rules` are in rising order of precedence, each with whether it is important.
    """
    own = element.attributes
    if not rules and own.keys().isdisjoint(("class", "style", "role", *ONLY_IN_CSS)):
        return own
    own = {name: value for name, value in own.items() if name not in ("role", *ONLY_IN_CSS)}  # ARIA's role is not ours
    own.update(("role", name) for name in own.get("class", "").split() if name in _ROLES)
    if "style" in own:
        from punchboard.art.svg.css import declarations

        rules = [*rules, *declarations(own["style"])]
    for name, value, _ in sorted(rules, key=lambda rule: rule[2]):
        own.update(_longhands(name, value))
        if name in _GEOMETRY and element.tag in ("rect", "circle", "ellipse", "image"):
            own[name] = value
        elif name == "d":
            own[name] = value.removeprefix("path(").strip("\"') ")
        elif f"css:{name}" in UNPRINTABLE:
            own[f"css:{name}"] = value
    return own


def _longhands(name: str, value: str) -> Iterator[tuple[str, str]]:
    if name == "marker":
        yield from ((f"marker-{where}", value) for where in ("start", "mid", "end"))
    elif name == "font" and (found := _FONT.fullmatch(value)):
        words = found[1].split()
        yield "font-style", "italic" if {"italic", "oblique"} & set(words) else "normal"
        yield "font-variant", "small-caps" if "small-caps" in words else "normal"
        yield "font-weight", next((word for word in words if word.isdecimal() or word.startswith("bold")), "400")
        yield from (("font-size", found[2]), ("font-family", found[3]))
    elif (name in INITIAL and name != "role") or name in NOT_INHERITED or name.startswith("--"):
        yield name, value


def with_variables(own: dict[str, str], parent: Style) -> dict[str, str]:
    """Fills in each `var(--name)`, from the element's own custom properties and the inherited ones."""

    def value_of(found: re.Match[str]) -> str:
        return (own.get(found[1]) or parent.get(found[1]) or found[2] or "inherit")[:_MOST_VARIABLE_CHARACTERS]

    pattern = r"var\(\s*(--[\w-]+)\s*(?:,\s*((?:[^()]|\([^()]*\))*))?\)"
    for _ in range(3):
        own = {
            name: re.sub(pattern, value_of, value, count=8) if "var(" in value else value for name, value in own.items()
        }
    return own


def inherited(parent: Style, own: Style, strict: bool) -> Style:
    """Gives the style that an element is drawn with. A bad colour is passed over as in a browser, unless `strict`."""
    changes = {name: value for name, value in own.items() if name in INITIAL or name.startswith("--")}
    for name, value in list(changes.items()):
        value = changes[name] = INITIAL.get(name, "") if value == "initial" else value.strip()
        if value in ("inherit", "unset", "") or (name == "color" and value.lower() == "currentcolor"):
            del changes[name]
        elif name in ("fill", "stroke", "color", "font-size", "font-weight") and not (
            value[0] == "#" and len(value) == 7 and strict
        ):
            del changes[name]
            with suppress(*(() if strict else (ValueError,))):
                changes[name] = _computed(name, value, parent)
    return {**parent, **changes} if changes else parent


def _computed(name: str, value: str, parent: Style) -> str:
    if name == "font-size":
        above = float(parent[name])
        named = {**_SIZES, "larger": above * 1.2, "smaller": above / 1.2}
        return str(max(0, named.get(value) or values.length(value, above, above)))
    if name == "font-weight":
        above = float(parent[name])
        bolder, lighter = (
            (400 if above < 350 else 700 if above < 550 else 900),
            (100 if above < 550 else 400 if above < 750 else 700),
        )
        weight = {"normal": 400, "bold": 700, "bolder": bolder, "lighter": lighter}.get(value) or values.length(value)
        return str(round(weight)) if 1 <= weight <= 1000 else parent[name]
    if value.lower() in ("none", "currentcolor", "context-fill", "context-stroke"):
        return value.lower()
    if not values.reference(value):
        values.css_colour(value)
    return value
