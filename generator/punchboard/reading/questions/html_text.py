"""HTML from quiz tools becomes plain text, and a list of the pictures that it names."""

import re
from html import escape, unescape
from typing import NamedTuple

from punchboard.core import limits
from punchboard.model.notation import shifted
from punchboard.reading.text import tidy

_BLOCKS = "p|div|li|ul|ol|dl|dt|dd|tr|table|h[1-6]|hr|pre|blockquote|center|section|figure|figcaption|caption"
_INLINE = (
    "a|abbr|audio|b|big|body|br|cite|code|col|colgroup|del|em|font|head|html|i|img|ins|kbd|label|link|mark|meta|nobr|q|"
    "rb|rp|rt|ruby|s|samp|script|small|source|span|strike|strong|style|sub|sup|tbody|td|tfoot|th|thead|track|tt|u|var|"
    r"video|wbr|iframe|anki-mathjax|\w+:\w+"
)
# Only real tags count, so that "a < b" and "x<y and y>z" stay as they were typed.
_TAG = re.compile(
    rf"<!--(?:.*?-->|.*)|<(/?)({_BLOCKS}|{_INLINE})(?=[\s/]*+>|[^<>=]*+=|\s+controls)"
    r"""((?:\s(?:"[^"<]*+"|'[^'<]*+'|[^<>])*+)?)/?>""",
    re.I | re.S,
)
_FORMULA = re.compile(
    r"(?P<mathml><(?:\w+:)?math[\s>](?:(?!<(?:\w+:)?math[\s>]).)*?</(?:\w+:)?math>)"
    r"|<anki-mathjax(?P<block>[^<>]*+)>(?P<anki>[^<]*+)</anki-mathjax>"
    r"""|<img\s[^<>]*?data-equation-content="(?P<canvas>[^"]*+)"[^<>]*+>""",
    re.S,
)
_SOURCE = re.compile(r"""\bsrc\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", re.I)
_BLOCK = re.compile(_BLOCKS)
_INDENT = re.compile(r"(?<=\n)[ \t]+")
_SOFT_BREAK = "\0"


class Plain(NamedTuple):
    text: str
    pictures: tuple[str, ...] = ()


def has_tags(text: str) -> bool:
    return any(found[1] or (found[2] or "").lower() in ("br", "img") for found in _TAG.finditer(text))


def entities(text: str) -> str:
    """Replaces HTML entities, but only whole ones: "R&D" and "a&copy" stay."""
    return re.sub(r"&#?\w{1,32};", lambda found: unescape(found[0]), text)


def from_html(html: str, keep_lines: bool = False) -> Plain:
    """Turns HTML into plain text.

    `keep_lines` is for formats in which a line break in the source is one on the screen.
    """
    parts: list[str] = []
    pictures: list[str] = []
    shifts: list[int] = []
    lists: list[int | None] = []
    at, hidden, in_pre, html = 0, False, False, _FORMULA.sub(_formula_as_text, html)
    for tag in (*_TAG.finditer(html), None):
        between = html[at : tag.start() if tag else None]
        if not hidden:
            lines = keep_lines or in_pre
            parts.append(entities(_INDENT.sub(_unbreakable, between) if lines else between.replace("\n", " ")))
        if tag is None:
            break
        at, closes, name = tag.end(), bool(tag[1]), (tag[2] or "").lower()
        if name in ("script", "style"):
            hidden = not closes
        elif name == "br":
            parts.append("\n")
        elif name == "img" and (found := _SOURCE.search(tag[3])):
            pictures.append(entities(found[1] or found[2] or found[3] or ""))
        elif name in ("sub", "sup") and not closes and len(shifts) < limits.NESTING:
            shifts.append(len(parts))
        elif name in ("sub", "sup") and closes and shifts:
            start = shifts.pop()
            parts[start:] = [shifted("".join(parts[start:]), name == "sup")]
        elif name in ("td", "th") and closes:
            parts.append(" | ")
        elif _BLOCK.fullmatch(name):
            in_pre = not closes if name == "pre" else in_pre
            parts.append(_SOFT_BREAK + _list_mark(name, closes, lists))
    text = re.sub(r"\| *+\0", "\0", re.sub("[ \t]+", " ", "".join(parts)))
    text = re.sub(r"(\0(?:•|\d+\.) )[\0 ]+", r"\1", text)
    return Plain(tidy(re.sub(r"\n? ?\0[\0\s]*", "\n", text)), tuple(filter(None, pictures)))


def _formula_as_text(found: re.Match[str]) -> str:
    """Keeps MathML whole, and gives the formulas of Anki's and Canvas's editors as LaTeX."""
    if found["mathml"]:
        return escape(" ".join(found[0].split()), quote=False)
    return (
        rf"\[{found['anki']}\]"
        if "true" in (found["block"] or "")
        else rf"\({found['anki'] or found['canvas'] or ''}\)"
    )


def _unbreakable(indent: re.Match[str]) -> str:
    return "\xa0" * len(indent[0].expandtabs(4))


def _list_mark(name: str, closes: bool, lists: list[int | None]) -> str:
    """The bullet or number for a tag.

    `lists` holds the count of each open numbered list, and None for each other list.
    """
    if name in ("ol", "ul"):
        lists[:] = lists[:-1] if closes else [*lists[-limits.NESTING :], 0 if name == "ol" else None]
    if name != "li" or closes:
        return ""
    if not lists or lists[-1] is None:
        return "• "
    lists[-1] += 1
    return f"{lists[-1]}. "
