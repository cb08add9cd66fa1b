"""The characters of a <text>, each with the style and the position that its elements give it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from punchboard.art.markup import Element
from punchboard.art.svg import styles, values
from punchboard.art.svg.document import Document, NoVectorFormError, State

_SPANS = ("tspan", "a", "textPath")
_LINES = ("underline", "overline", "line-through")
CASES = {"uppercase": str.upper, "lowercase": str.lower, "capitalize": str.title}


@dataclass(eq=False)
class Stretch:
    """The <text>, or an element in it."""

    element: Element
    state: State
    rise: float = 0
    """By `baseline-shift`, with that of the elements round it."""
    baseline: str = "auto"
    opacity: float = 1
    lines: dict[str, State] = field(default_factory=dict)
    """Underline and the like, each with the state of the element that asks for it."""
    path: Element | None = None


@dataclass(eq=False)
class Character:
    text: str
    stretch: Stretch
    given: dict[str, float] = field(default_factory=dict)
    """Its x, y, dx, dy and rotate, as far as it has them."""


def characters_of(document: Document, text: Element, state: State) -> list[Character]:
    """Lists the characters that are drawn, with white space collapsed as the text's style says."""
    characters: list[Character] = []

    def collect(stretch: Stretch) -> None:
        first, style = len(characters), stretch.state.style
        for part in stretch.element.content:
            if isinstance(part, str):
                for letter in CASES.get(style["text-transform"], str)(re.sub(r"[\t\r\n]", " ", part)):
                    if letter != " " or keeps_spaces(style) or (characters and characters[-1].text != " "):
                        characters.append(Character(letter, stretch))
            elif part.tag in _SPANS and document.declared(part).get("display") != "none":
                own = document.declared(part, style)
                inner = stretch.state._replace(style=styles.inherited(style, own, document.surroundings.is_template))
                collect(_stretch(document, part, inner, stretch))
        for name, numbers in _positions(document, stretch):
            numbers += numbers[-1:] * (len(characters) - first) * (name == "rotate")
            for character, number in zip(characters[first:], numbers, strict=False):
                character.given.setdefault(name, number)

    collect(_stretch(document, text, state, None))
    if characters and characters[-1].text == " " and not keeps_spaces(characters[-1].stretch.state.style):
        characters.pop()
    return characters


def keeps_spaces(style: styles.Style) -> bool:
    return style["xml:space"] == "preserve" or style["white-space"] in ("pre", "pre-wrap", "break-spaces")


def _stretch(document: Document, element: Element, state: State, outer: Stretch | None) -> Stretch:
    own, style, em = document.declared(element), state.style, float(state.style["font-size"])
    is_special = (
        style["writing-mode"].startswith(("tb", "vertical"))
        or "small-caps" in (style["font-variant"], style["font-variant-caps"])
        or style["font-size-adjust"] != "none"
        or own.get("unicode-bidi") == "bidi-override"
        or (outer and ("textLength" in own or any(values.reference(own.get(name, "")) for name in ("filter", "mask"))))
    )
    if is_special and state.purpose != "measure":
        raise NoVectorFormError
    asked = f"{own.get('text-decoration', '')} {own.get('text-decoration-line', '')}"
    lines = (outer.lines if outer else {}) | {line: state for line in _LINES if line in asked.split()}
    baseline = own.get("alignment-baseline", "auto")
    baseline = style["dominant-baseline"] if baseline in ("auto", "baseline") else baseline
    if outer is None:
        return Stretch(element, state, baseline=baseline, lines=lines)
    shift, above = own.get("baseline-shift") or "0", float(outer.state.style["font-size"])
    rise = {"baseline": 0, "super": 0.4 * above, "sub": -0.2 * above}.get(shift)
    rise = outer.rise + (values.length(shift, em, em) if rise is None else rise)
    path = element if element.tag == "textPath" else outer.path
    return Stretch(element, state, rise, baseline, outer.opacity * values.share(own.get("opacity") or "1"), lines, path)


def _positions(document: Document, stretch: Stretch) -> Iterator[tuple[str, list[float]]]:
    own, state = document.declared(stretch.element), stretch.state
    for name in ("x", "y", "dx", "dy", "rotate") if stretch.element.tag != "textPath" else ():
        yield name, values.lengths(own.get(name, ""), state.whole(name), float(state.style["font-size"]))
