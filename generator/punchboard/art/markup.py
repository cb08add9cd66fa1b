"""Parses the XML that templates produce, with line numbers and without entities."""

from dataclasses import dataclass, field
from itertools import count
from xml.parsers import expat

from punchboard.core import limits

TOO_MANY_ELEMENTS = f"more than {limits.SVG_ELEMENTS:,} elements, which is the limit"


@dataclass(slots=True)
class Element:
    tag: str
    attributes: dict[str, str]
    line: int
    content: list["Element | str"] = field(default_factory=list)
    """Its children and the text between them, in their order."""

    @property
    def children(self) -> list["Element"]:
        return [part for part in self.content if isinstance(part, Element)]

    @property
    def text(self) -> str:
        """All the text in it, at any depth."""
        return "".join(part if isinstance(part, str) else part.text for part in self.content)


class MarkupError(ValueError):
    def __init__(self, message: str, line: int) -> None:
        super().__init__(message)
        self.line = line


def parse_markup(source: str | bytes) -> Element:
    parser = expat.ParserCreate()
    parser.buffer_text = True
    open_elements, counter = [Element("", {}, 0)], count(1)

    def start(tag: str, attributes: dict[str, str]) -> None:
        if len(open_elements) > limits.NESTING:
            raise MarkupError(f"elements are nested deeper than {limits.NESTING}, the limit", parser.CurrentLineNumber)
        if next(counter) > limits.SVG_ELEMENTS:
            raise MarkupError(TOO_MANY_ELEMENTS, parser.CurrentLineNumber)
        element = Element(tag, attributes, parser.CurrentLineNumber)
        open_elements[-1].content.append(element)
        open_elements.append(element)

    def add_text(text: str) -> None:
        open_elements[-1].content.append(text)

    def refuse_entity(*_: object) -> None:
        raise MarkupError("XML entities are not allowed", parser.CurrentLineNumber)

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: open_elements.pop()
    parser.CharacterDataHandler = add_text
    parser.EntityDeclHandler = refuse_entity
    try:
        parser.Parse(source, True)
    except expat.ExpatError as cause:
        raise MarkupError(f"the XML is malformed: {expat.ErrorString(cause.code)}", cause.lineno) from None
    except LookupError as cause:
        raise MarkupError(str(cause), 1) from None
    return open_elements[0].children[0]
