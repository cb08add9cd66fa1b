"""What Excel's and Word's files share: parts that are linked to each other."""

import posixpath
from typing import NamedTuple
from xml.etree.ElementTree import Element

from punchboard.reading.tables.workbook import Archive
from punchboard.reading.tables.xml_stream import elements


class Link(NamedTuple):
    kind: str
    part: str


class Package(NamedTuple):
    archive: Archive
    file: str

    def find(self, part: str, *tags: str) -> list[Element]:
        return list(elements(self.archive.read(part), self.file, tags))

    def links(self, part: str) -> dict[str, Link]:
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        return {
            link.attrib["Id"]: Link(
                link.attrib["Type"].rpartition("/")[2],
                posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
            )
            for link in (self.find(listing, "Relationship") if listing in self.archive else ())
        }

    def main_part(self) -> str:
        return {link.kind: link.part for link in self.links("").values()}["officeDocument"]


def is_on(switch: Element | None) -> bool:
    """Reads an element such as <b/> or <u val="none"/>."""
    return switch is not None and switch.get("val") not in ("0", "false", "off", "none")
