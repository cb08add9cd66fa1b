"""The styles of an OpenDocument file, each with what it takes over from its parents."""

from xml.etree.ElementTree import Element

from punchboard.core import limits
from punchboard.model.styled import PLAIN, Style
from punchboard.reading.tables.looks import ground, ink, is_monospaced
from punchboard.reading.tables.workbook import Archive
from punchboard.reading.tables.xml_stream import elements

_MOST_SPACES = 100


class Styles:
    def __init__(self, archive: Archive, file: str) -> None:
        """Starts with the named styles. Those in the content are added as they are met."""
        self._elements: dict[tuple[str, str], Element] = {}
        self._known: dict[tuple[str, str, Style], Style] = {}
        self._fills: dict[tuple[str, str], str] = {}
        for style in elements(archive.read("styles.xml"), file, ["style"]) if "styles.xml" in archive else ():
            self.add(style)

    def add(self, style: Element) -> None:
        self._elements[style.get("family", ""), style.get("name", "")] = style

    def lineage(self, family: str, name: str) -> list[Element]:
        """A style and its parents, nearest first."""
        found: list[Element] = []
        while (style := self._elements.get((family, name))) is not None and len(found) < limits.NESTING:
            found.append(style)
            name = style.get("parent-style-name", "")
        return found

    def properties(self, family: str, name: str, kind: str) -> dict[str, str]:
        """What a style says in an element such as "text-properties"."""
        groups = (group for style in reversed(self.lineage(family, name)) for group in style.iterfind(kind))
        return {key: value for group in groups for key, value in group.items()}

    def style(self, family: str, name: str, around: Style = PLAIN) -> Style:
        """The style of a text that stands inside one with the style `around`."""
        if (known := self._known.get((family, name, around))) is None:
            known = self._known[family, name, around] = _over(around, self.properties(family, name, "text-properties"))
        return known

    def fill(self, family: str, name: str) -> str:
        if (family, name) not in self._fills:
            colour = self.properties(family, name, f"{family}-properties").get("background-color", "")
            self._fills[family, name] = ground(colour)
        return self._fills[family, name]


def spacing(element: Element) -> str:
    """What an element "s", "tab" or "line-break" stands for."""
    return {"tab": "\t", "line-break": "\n"}.get(element.tag) or " " * min(int(element.get("c", 1)), _MOST_SPACES)


def _over(style: Style, said: dict[str, str]) -> Style:
    if weight := said.get("font-weight"):
        style = style._replace(bold=weight in ("bold", "600", "700", "800", "900"))
    if slant := said.get("font-style"):
        style = style._replace(italic=slant != "normal")
    if line := said.get("text-underline-style"):
        style = style._replace(underline=line != "none")
    if lines := [said[name] for name in ("text-line-through-style", "text-line-through-type") if name in said]:
        style = style._replace(strike="none" not in lines)
    if position := said.get("text-position"):
        lowered = position.startswith(("sub", "-"))
        style = style._replace(raised=not lowered and not position.startswith("0"), lowered=lowered)
    if font := said.get("font-name") or said.get("font-family"):
        style = style._replace(code=is_monospaced(font))
    if said.get("use-window-font-color") == "true":
        style = style._replace(colour="")
    elif colour := said.get("color"):
        style = style._replace(colour=ink(colour))
    if colour := said.get("background-color"):
        style = style._replace(highlight=ground(colour))
    return style
