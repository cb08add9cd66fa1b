"""Tells whether a file is a layout, and when a drawing program has left the names of objects out of one."""

import re
from contextlib import suppress
from pathlib import Path

from punchboard.art.layout.names import name_of
from punchboard.art.layout.reader import fields_in
from punchboard.art.markup import Element, MarkupError, parse_markup
from punchboard.art.pictures import picture_bytes


def is_layout(path: Path) -> bool:
    """Tells whether a drawing names a column or has an object that does something."""
    with suppress(MarkupError):  # reading it as a picture reports that
        for element in _drawn(parse_markup(picture_bytes(path))) if path.suffix.lower() == ".svg" else ():
            if name_of(element, ()).startswith("@") or (
                element.tag in ("text", "flowRoot") and fields_in(element.text)
            ):
                return True
    return False


def lost_names(path: Path) -> str | None:
    """Names the way of saving that drops names, if the file was saved so and has none: "plain", "figma" or "adobe"."""
    if path.suffix.lower() != ".svg":
        return None
    root = parse_markup(source := picture_bytes(path))
    drawn, own = _drawn(root), root.attributes
    if "xmlns:inkscape" in own or any(name_of(element, ()).startswith("@") for element in drawn):
        return None
    if "xmlns:svg" in own and any(re.fullmatch(r"defs\d+", child.attributes.get("id", "")) for child in root.children):
        return "plain"
    is_figma = own.get("fill") == "none" and list(own)[:3] == ["width", "height", "viewBox"]
    program = "figma" if is_figma else "adobe" if b"Adobe Illustrator" in source[:500] else None
    return None if any("id" in element.attributes for element in drawn) else program


def _drawn(element: Element) -> list[Element]:
    children = (child for child in element.children if child.tag not in ("defs", "mask", "clipPath"))
    return [each for child in children for each in (child, *_drawn(child))]
