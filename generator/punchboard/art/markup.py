"""Parses XML, keeping line numbers and the order of mixed text. Nothing outside the text is read."""

from dataclasses import dataclass, field
from itertools import count
from xml.parsers import expat

from punchboard.core import limits
from punchboard.core.wording import Phrase, phrase


@dataclass(slots=True, eq=False)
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
    """Something that cannot be read, on a line of the XML."""

    def __init__(self, cause: Phrase | str, line: int) -> None:
        super().__init__(cause)
        self.line = line


def parse_markup(source: str | bytes, most_elements: int = limits.SVG_ELEMENTS) -> Element:
    """Gives the root element. Raises MarkupError."""
    parser = expat.ParserCreate()
    parser.buffer_text = True
    open_elements, counter = [Element("", {}, 0)], count(1)

    def start(tag: str, attributes: dict[str, str]) -> None:
        if len(open_elements) > limits.SVG_NESTING:
            raise MarkupError(phrase("nested-too-deep", limit=limits.SVG_NESTING), parser.CurrentLineNumber)
        if next(counter) > most_elements:
            raise MarkupError(phrase("too-many-elements", limit=most_elements), parser.CurrentLineNumber)
        element = Element(tag, attributes, parser.CurrentLineNumber)
        open_elements[-1].content.append(element)
        open_elements.append(element)

    def declare_entity(name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        """Allows the short, plain entities in which Illustrator keeps its namespaces and styles."""
        uses = source.count("&") if isinstance(source, str) else source.count(b"&")
        if is_parameter or value is None or "&" in value or uses * len(value) > limits.FILE_BYTES:
            raise MarkupError(phrase("unsafe-entity", name=name), parser.CurrentLineNumber)

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: open_elements.pop()
    parser.CharacterDataHandler = lambda text: open_elements[-1].content.append(text)
    parser.EntityDeclHandler = declare_entity
    try:
        parser.Parse(source, True)
    except expat.ExpatError as cause:
        raise MarkupError(phrase("malformed-xml", fault=expat.ErrorString(cause.code)), cause.lineno) from None
    except MarkupError:
        raise
    except (LookupError, ValueError) as cause:  # an encoding that the parser lacks
        raise MarkupError(phrase("malformed-xml", fault=str(cause)), 1) from None
    return open_elements[0].children[0]
