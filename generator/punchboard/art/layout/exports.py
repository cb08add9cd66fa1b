"""Tells when a drawing program has left the names of objects out of a file."""

import re
from pathlib import Path

from punchboard.art.layout.names import name_of
from punchboard.art.markup import Element, parse_markup
from punchboard.art.pictures import picture_bytes


def lost_names(path: Path) -> str | None:
    """Names the way of saving that drops names, if the file was saved so and has none: "plain" or "figma"."""
    if path.suffix.lower() != ".svg":
        return None
    root = parse_markup(picture_bytes(path))
    drawn, own = _drawn(root), root.attributes
    if "xmlns:inkscape" in own or any(name_of(element, ()).startswith("@") for element in drawn):
        return None
    if "xmlns:svg" in own and any(re.fullmatch(r"defs\d+", child.attributes.get("id", "")) for child in root.children):
        return "plain"
    is_figma = own.get("fill") == "none" and list(own)[:3] == ["width", "height", "viewBox"]
    return "figma" if is_figma and not any("id" in element.attributes for element in drawn) else None


def _drawn(element: Element) -> list[Element]:
    children = (child for child in element.children if child.tag not in ("defs", "mask", "clipPath"))
    return [each for child in children for each in (child, *_drawn(child))]
