"""Reads one object of a drawing, such as one icon of a sheet of them."""

from itertools import pairwise

from punchboard.art.layout.names import name_of
from punchboard.art.markup import Element, MarkupError, parse_markup
from punchboard.art.svg.document import Surroundings
from punchboard.art.svg.reader import read_svg
from punchboard.core.diagnostics import did_you_mean
from punchboard.core.geometry import translate
from punchboard.core.wording import phrase
from punchboard.model.records import comparable
from punchboard.scene.bounds import bounds
from punchboard.scene.items import Group, Picture


def read_object(name: str, source: bytes, surroundings: Surroundings) -> Picture:
    """Gives the object with this name or id, on a page that just holds it. Raises MarkupError."""
    root = parse_markup(source)
    named = {
        comparable(called): line
        for line in reversed(_lines_of_descent(root))
        for called in (line[-1].attributes.get("id", ""), name_of(line[-1], ()))
    }
    if not (line := named.get(comparable(name))) or line == [root]:
        raise MarkupError(phrase("no-such-object", name=name, advice=did_you_mean(name, set(named) - {""})), 1)
    if any(each.tag.rpartition(":")[2] in ("defs", "symbol") for each in line):
        used = Element("use", {"href": "#" + line[-1].attributes.setdefault("id", "-")}, line[-1].line)
        line = [root, used]
    for parent, child in pairwise(line):  # all else stays there to be referred to
        parent.content = [
            Element("defs", {}, parent.line, [each for each in parent.content if each is not child]),
            child,
        ]
    picture = read_svg(root, surroundings)
    if not (box := bounds(picture.items)) or min(box.size) <= 0:
        raise MarkupError(phrase("empty-object", name=name), line[-1].line)
    return Picture(box.size, (Group(picture.items, translate(-box.x, -box.y)),))


def _lines_of_descent(element: Element) -> list[list[Element]]:
    """Lists every element, each after all that it is in."""
    return [[element], *([element, *line] for child in element.children for line in _lines_of_descent(child))]
