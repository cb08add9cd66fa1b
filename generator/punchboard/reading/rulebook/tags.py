"""The HTML that people put into Markdown."""

import html
import re
from typing import NamedTuple

COMMENT = r"<!--.*?-->"
EMPHASES = {
    **dict.fromkeys(("b", "strong"), "bold"),
    **dict.fromkeys(("i", "em", "cite"), "italic"),
    **dict.fromkeys(("u", "ins"), "underlined"),
    **dict.fromkeys(("s", "del", "strike"), "struck"),
    **dict.fromkeys(("code", "kbd", "tt"), "code"),
    "sup": "raised",
    "sub": "lowered",
}
WRAPPERS = ("p", "div", "center", "figure", "figcaption", "section", "article", "details", "summary", "blockquote")
"""They end a paragraph."""
DECORATIONS = ("span", "font", "small", "big", "mark", "abbr", "picture", "source", "nobr", "wbr", *WRAPPERS)
"""Their text makes sense without them."""
STRUCTURES = (
    "table",
    "form",
    "ol",
    "dl",
    "pre",
    "script",
    "style",
    "svg",
    "iframe",
    "video",
    "audio",
    "object",
    "embed",
)
"""Their text does not."""
PARTS_OF_STRUCTURES = ("thead", "tbody", "tfoot", "tr", "td", "th", "caption", "col", "colgroup", "dt", "dd")
_ATTRIBUTE = re.compile(r"""([\w:-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""")


class Tag(NamedTuple):
    name: str
    closes: bool
    attributes: dict[str, str]
    """With the properties of its `style`."""


def read_tag(source: str) -> Tag:
    """Reads one tag. What is none, such as a comment, has no name."""
    found = re.match(r"<(/?)([A-Za-z][\w-]*)", source)
    attributes = {name.lower(): html.unescape("".join(value)) for name, *value in _ATTRIBUTE.findall(source)}
    properties = (each.partition(":") for each in attributes.pop("style", "").split(";") if ":" in each)
    attributes |= {name.strip().lower(): value.strip() for name, _, value in properties}
    return Tag(found[2].lower() if found else "", bool(found and found[1]), attributes)
