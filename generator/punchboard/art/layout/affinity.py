"""Joins the pieces into which Affinity cuts one text: a <text> for each line and each colour."""

from punchboard.art.markup import Element
from punchboard.art.svg import values

_LINE_GAPS = 0.6, 2.5  # ems
_WIDEST_LETTER = 1.2  # ems


def join_texts(element: Element) -> None:
    """Makes one <text>, with a <tspan> for each piece, wherever a group holds nothing but texts that run on."""
    for child in element.children:
        join_texts(child)
    texts = [child for child in element.children if child.tag != "g" or child.children]
    if element.tag != "g" or len(texts) < 2 or any(not _is_bare(text) for text in texts):
        return
    joined: list[list[Element]] = []
    for text in texts:
        if joined and _follows(text, joined[-1][-1], joined[-1][0]):
            joined[-1].append(text)
        else:
            joined.append([text])
    element.content = [
        Element("text", {}, run[0].line, [Element("tspan", each.attributes, each.line, each.content) for each in run])
        for run in joined
    ]


def _is_bare(text: Element) -> bool:
    return text.tag == "text" and text.attributes.keys() <= {"x", "y", "style"} and _em(text) > 0


def _em(text: Element) -> float:
    return [*values.lengths(text.attributes.get("style", "").partition("font-size:")[2].partition(";")[0]), 0][0]


def _follows(text: Element, before: Element, first: Element) -> bool:
    """Tells whether a text goes on along the line of another, or starts the next line of their paragraph."""
    (x, y), (before_x, before_y), (first_x, _) = (
        [[*values.lengths(each.attributes.get(axis, "")), 0][0] for axis in "xy"] for each in (text, before, first)
    )
    em = max(_em(text), _em(before))
    if abs(y - before_y) < em / 10:
        return 0 < x - before_x < _WIDEST_LETTER * em * len(before.text)
    return _LINE_GAPS[0] < (y - before_y) / em < _LINE_GAPS[1] and abs(x - first_x) < em * len(first.text + text.text)
