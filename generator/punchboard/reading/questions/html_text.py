"""HTML from quiz tools becomes text with its styles, and a list of the pictures that it names."""

import re
from typing import NamedTuple

from punchboard.core import limits
from punchboard.core.patterns import pattern
from punchboard.core.words import Ruby
from punchboard.model.notation import shifted
from punchboard.model.restyling import restyled
from punchboard.model.styled import BETWEEN_CELLS, PLAIN, Run, Style, lines_of, listing, runs_of, styled, substituted
from punchboard.reading.html_styles import margin_of, with_tag
from punchboard.reading.programs import with_indents
from punchboard.reading.text import control_in, tidy

_BLOCKS = "p|div|li|ul|ol|dl|dt|dd|tr|table|h[1-6]|hr|pre|blockquote|center|section|figure|figcaption|caption"
_INLINE = (
    "a|abbr|audio|b|big|body|br|cite|code|col|colgroup|del|em|font|head|html|i|img|ins|kbd|label|link|mark|meta|nobr|q|"
    "rb|rp|rt|ruby|s|samp|script|small|source|span|strike|strong|style|sub|sup|tbody|td|tfoot|th|thead|track|tt|u|var|"
    r"video|wbr|iframe|anki-mathjax|\w+:\w+"
)
# Only real tags count, so that "a < b" and "x<y and y>z" stay as they were typed.
_TAG = pattern(
    rf"<!--(?:.*?-->|.*)|<(/?)({_BLOCKS}|{_INLINE})(?=[\s/]*+>|[^<>=]*+=|\s+controls)"
    r"""((?:\s(?:"[^"<]*+"|'[^'<]*+'|[^<>])*+)?)/?>""",
    re.I | re.S,
)
_FORMULA = pattern(
    r"(?P<mathml><(?:\w+:)?math[\s>](?:(?!<(?:\w+:)?math[\s>]).)*?</(?:\w+:)?math>)"
    r"|<anki-mathjax(?P<block>[^<>]*+)>(?P<anki>[^<]*+)</anki-mathjax>"
    r"""|<img\s[^<>]*?data-equation-content="(?P<canvas>[^"]*+)"[^<>]*+>""",
    re.S,
)
_SOURCE = pattern(r"""\bsrc\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", re.I)
_BLOCK = pattern(_BLOCKS)
_INDENT = pattern(r"(?<=\n)[ \t]+")
_SOFT_BREAK = "\ufdd1"
_STEP = "\ufdd0"
"""Stands at the start of a line for each 4 pt of its margin."""
_NEVER_CLOSED = ("br", "img", "hr", "col", "link", "meta", "source", "track", "wbr", "")


class Plain(NamedTuple):
    text: str
    """Perhaps `Styled`."""
    pictures: tuple[str, ...] = ()


def has_tags(text: str) -> bool:
    return "<" in text and any(found[1] or (found[2] or "").lower() in ("br", "img") for found in _TAG.finditer(text))


def entities(text: str) -> str:
    """Replaces HTML entities, but only whole ones: "R&D" and "a&copy" stay."""
    from html import unescape

    def replaced(found: re.Match[str]) -> str:
        if (known := unescape(found[0])) or not (number := re.fullmatch(r"&#(?:(\d+)|[xX](\w+));", found[0])):
            return known
        return control_in(chr(int(number[1] or number[2], 10 if number[1] else 16)))  # which `unescape` drops

    return re.sub(r"&#?\w{1,32};", replaced, text)


class _Opened(NamedTuple):
    name: str
    style: Style
    start: int
    """How many runs stand before it."""
    margin: float = 0


def from_html(html: str, keep_lines: bool = False) -> Plain:
    """Turns HTML into text with its styles.

    `keep_lines` is for formats in which a line break in the source is one on the screen.
    """
    runs: list[Run] = []
    pictures: list[str] = []
    lists: list[int | None] = []
    opened = [_Opened("", PLAIN, 0)]
    at, columns, hidden, html = 0, 1, False, _FORMULA.sub(_formula_as_text, html)
    for tag in (*_TAG.finditer(html), None):
        between, style = html[at : tag.start() if tag else None], opened[-1].style
        if between and not hidden:
            if not any(each.name in ("pre", "code") for each in opened):
                between = _INDENT.sub(_unbreakable, between) if keep_lines else re.sub("[ \t\n]+", " ", between)
            if opened[-1].margin > 0 and between.strip() and _starts_line(runs):
                runs.append(Run(_STEP * round(min(opened[-1].margin, 400) / 4), style))
            runs.append(Run(entities(between), style))
        if tag is None:
            break
        at, closes, name = tag.end(), bool(tag[1]), (tag[2] or "").lower()
        if name in ("script", "style"):
            hidden = not closes
        elif name == "br":
            runs.append(Run("\n"))
        elif name == "img" and (found := _SOURCE.search(tag[3])):
            pictures.append(entities(found[1] or found[2] or found[3] or ""))
        elif name in ("td", "th") and closes:
            runs += runs_of(BETWEEN_CELLS) * columns
        elif name in ("td", "th"):
            columns = int(wide[1]) if (wide := re.search(r"colspan\W{1,3}([1-9]\d?)", tag[3], re.I)) else 1
        elif _BLOCK.fullmatch(name):
            runs.append(Run(_SOFT_BREAK + _list_mark(name, closes, lists)))
        if closes or name in ("rt", "rp", "rb"):  # those three need no closing tag
            _close(opened, runs, (name,) if closes else ("rt", "rp"))
        if not closes and name not in _NEVER_CLOSED and len(opened) <= limits.NESTING and tag[0][-2] != "/":
            margin = opened[-1].margin + margin_of(tag[3])
            opened.append(_Opened(name, with_tag(opened[-1].style, name, tag[3]), len(runs), margin))
    text = re.sub(r"\| *+\ufdd1", _SOFT_BREAK, re.sub("[ \t]+", " ", styled(runs)))
    text = re.sub(r"(\ufdd1(?:•|\d+\.) )[\ufdd1 ]+", r"\1", text)
    text = tidy(re.sub(r"\n? ?\ufdd1(?:[^\S\n]*+[\ufdd1\n])*+ *", "\n", text))
    original = styled(Run(run.text.replace(_SOFT_BREAK, "\n"), run.style) for run in runs)
    text = _with_margins(restyled(text, original))
    if control := control_in(original):  # it stays until the question is added, which knows the place to warn of
        text = listing("", [text, control])
    return Plain(text, tuple(filter(None, pictures)))


def _close(opened: list[_Opened], runs: list[Run], names: tuple[str, ...]) -> None:
    """Closes the last tag of such a name, and those that were left open within it."""
    last = next((index for index in range(len(opened) - 1, 0, -1) if opened[index].name in names), len(opened))
    while len(opened) > last:
        name, _, start, _ = opened.pop()
        if name == "rp":
            del runs[start:]
        elif name == "tr":
            runs[start:] = _on_one_line(runs[start:])
        elif name == "rt":
            _put_ruby(runs, opened[-1].start, start)
        elif name in ("sub", "sup") and any(each.name in ("sub", "sup") for each in opened):
            inner = shifted("".join(run.text for run in runs[start:]), name == "sup")  # a style has only one level
            runs[start:] = [Run(inner, opened[-1].style)]


def _on_one_line(row: list[Run]) -> list[Run]:
    """A table's row, without the breaks in its cells. One that only frames a text or a program keeps them."""
    if sum(run.style.parts_cells for run in row) < 2 or any(run.style.code and "\n" in run.text for run in row):
        return row
    return [*(Run(re.sub(f"[\n\ufdd1{_STEP}]", " ", run.text), run.style) for run in row), Run(_SOFT_BREAK)]


def _starts_line(runs: list[Run]) -> bool:
    return next((run.text for run in reversed(runs) if run.text.strip(" ")), "\n")[-1] in "\n\ufdd1"


def _with_margins(text: str) -> str:
    """Margins become the indents of a program, and mean nothing in other text."""
    if _STEP not in text:
        return text
    lines = lines_of(text)
    margins = [line.count(_STEP) for line in lines]
    lines = [substituted(re.compile(f"{_STEP}+ ?"), lambda _: "", line) for line in lines]
    return listing("\n", with_indents(lines, margins))


def _put_ruby(runs: list[Run], first: int, start: int) -> None:
    """Puts the runs from `start` on above those before them that have no reading yet."""
    first = next((index + 1 for index in range(start - 1, first - 1, -1) if runs[index].style.ruby), first)
    base, reading = (" ".join("".join(run.text for run in part).split()) for part in (runs[first:start], runs[start:]))
    if base:
        runs[first:] = [Run(base, runs[first].style._replace(ruby=Ruby(len(base), reading) if reading else None))]


def _formula_as_text(found: re.Match[str]) -> str:
    """Keeps MathML whole, and gives the formulas of Anki's and Canvas's editors as LaTeX."""
    if found["mathml"]:
        from html import escape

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
