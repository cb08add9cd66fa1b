"""Reads MathML, and rewrites it as the plainer MathML that ziamath sets as TeX would."""

import html
import re
import unicodedata
from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element, ParseError, fromstring

from ziamath import operators

from punchboard.text.formulas.faults import FormulaError

TRUE_EM = 0.75
"""In ziamath's ems, which are a third too long."""

_TOKENS = ("mi", "mn", "mo", "mtext", "ms")
_ROWS = ("math", "mrow", "mstyle", "mtd", "msqrt", "menclose", "mpadded", "mphantom", "none")
_PARTS = dict.fromkeys(("mfrac", "mroot", "msub", "msup", "munder", "mover"), 2) | {"msubsup": 3, "munderover": 3}
_OTHERS = ("mtable", "mtr", "mspace", "mmultiscripts", "mprescripts", "lines")
_LIMITS = {"msub": "munder", "msup": "mover", "msubsup": "munderover"}
_ENCLOSURES = "box roundedbox circle top bottom left right actuarial horizontalstrike verticalstrike"
_STRIKES = "updiagonalstrike downdiagonalstrike"
_VARIANTS = {"double-struck": "double", "sans-serif": "sans", "monospace": "mono", "-": " "}
_INHERITED = ("mathvariant", "mathcolor")
_NOT_PRINTED = ("style", "class", "id", "xmlns", "display", "rowspacing")
_SPELLINGS = str.maketrans(
    {"-": "−", "–": "−", "'": "′", "’": "′", "*": "∗", "·": "⋅"} | dict.fromkeys("\u2061\u2062\u2063\u2064\u200b")
)
_ACCENTS = {"^": "\u0302", "ˆ": "\u0302", "~": "\u0303", "˜": "\u0303", "→": "\u20d7", "¯": "―", "‾": "―", "_": "―"}
_THIN, _MEDIUM, _THICK = (f"{eighteenths / 18 * TRUE_EM}em" for eighteenths in (3, 4, 5))
_TIGHT = {"lspace": "0", "rspace": "0"}
_BINARY = frozenset("+−±∓×÷⋅∗∘∙∪∩∧∨∖⊕⊗")
_OPENING, _CLOSING = "([{⟨⌊⌈", ")]}⟩⌋⌉"
_BARS = "|‖∣∥"
_ORDINARY = frozenset("/%°′″‴!.…∠△□∂∇∀∃¬∞∅?$#_" + _OPENING + _CLOSING + "|‖")
"""No space is put round these."""


def read_mathml(source: str) -> Element:
    """Raises FormulaError."""
    bare = re.sub(r"""(?<=[<])(/?)\w+:|\s(?:xmlns|\w+:\w+)\s*=\s*(?:"[^"]*"|'[^']*')""", r"\1", source)
    try:
        return fromstring(re.sub(r"&\w+;", lambda entity: html.escape(html.unescape(entity[0])), bare))
    except ParseError:
        raise FormulaError("malformed") from None


def plainer(source: Element, display: bool, inherited: Mapping[str, str]) -> Element:
    """Gives a new tree. Raises FormulaError for what ziamath would leave out."""
    tag, children = source.tag, list(source)
    if tag in ("semantics", "maction") and children:
        return plainer(children[0], display, inherited)
    own = {name: _true_ems(value) for name, value in source.attrib.items() if name not in _NOT_PRINTED}
    inherited = {**inherited, **{name: own.pop(name) for name in _INHERITED if name in own}}
    display = own.get("displaystyle", str(display).lower()) == "true"
    if tag in _TOKENS and not children:
        return _token(tag, source.text or "", own | inherited)
    if tag == "mfenced":
        tag, children = "mrow", _fenced(source)
    _check(tag, source)
    at_full_size = len(children) if tag in _ROWS else 1 if tag != "mfrac" else 0
    children = [plainer(each, display and i < at_full_size, inherited) for i, each in enumerate(children)]
    if tag in _ROWS:
        children = list(_spaced(children))
    if tag in ("math", "mrow", "mstyle", "none"):
        tag = "mrow"
        if not children:
            return Element("mspace")
        if len(children) == 1 and not own:  # ziamath sets all that is in a row twice
            return children[0]
    element = Element(tag, own | {name: inherited[name] for name in inherited.keys() & {"mathcolor"}})
    element[:] = children or ([Element("mspace")] if tag in _ROWS else [])
    if tag == "mtable":
        _find_lines(element)
    elif tag in _PARTS and tag not in ("mfrac", "mroot"):
        _attach(element, display)
    return element


def _true_ems(value: str) -> str:
    return re.sub(r"\d*\.?\d+(?=em)", lambda ems: f"{float(ems[0]) * TRUE_EM:g}", value)


def _check(tag: str, source: Element) -> None:
    if tag not in (*_ROWS, *_PARTS, *_OTHERS):
        raise FormulaError("element", element=tag)
    if len(source) != _PARTS.get(tag, len(source)):
        raise FormulaError("incomplete")
    if any((text or "").strip() for text in (source.text, *(child.tail for child in source))):
        raise FormulaError("malformed")
    for notation in source.get("notation", "longdiv").split() if tag == "menclose" else ():
        if notation not in f"{_ENCLOSURES} {_STRIKES}".split():
            raise FormulaError("element", element=f"menclose notation={notation}")
    if "mathbackground" in source.attrib and tag != "mspace":
        raise FormulaError("background")


def _token(tag: str, text: str, attributes: dict[str, str]) -> Element:
    for name, ziamaths in _VARIANTS.items() if "mathvariant" in attributes else ():
        attributes["mathvariant"] = attributes["mathvariant"].replace(name, ziamaths)
    text = unicodedata.normalize("NFC", re.sub(r"[ \t\r\n]+", " ", text))
    if tag in ("mtext", "ms"):
        tag, text = "mtext", text.replace("-", "‐")  # ziamath draws a hyphen as a bar
    else:
        text = text.strip(" ").translate(_SPELLINGS)
        if re.fullmatch(r"[\d.,]*\d", text):
            tag = "mn"
        elif text.isalpha() and tag == "mo" and "movablelimits" not in attributes and text not in operators.names:
            tag = "mi"
        elif text in operators.names or text in _BINARY:
            tag = "mo"
        if tag == "mn" or (tag == "mi" and len(text) > 1 and "mathvariant" in attributes):
            tag = "mtext" if tag == "mi" else tag  # or it gets the spaces of a function's name
            attributes.setdefault("mathvariant", "normal")
    element = Element(tag if text else "mspace", attributes)
    element.text = text
    return element


def _fenced(source: Element) -> list[Element]:
    def sign(text: str) -> Element:
        return _token("mo", text, {})

    separators, parts = "".join(source.get("separators", ",").split()), list[Element]()
    for index, child in enumerate(source):
        parts += [sign(separators[min(index, len(separators)) - 1]), child] if index and separators else [child]
    return [sign(source.get("open", "(")), *parts, sign(source.get("close", ")"))]


def _spaced(row: list[Element]) -> Iterator[Element]:
    """Spaces signs as TeX does: not at all where one joins nothing, as the minus in x = −3. Only brackets grow."""
    for before, part, after in zip([None, *row], row, [*row[1:], None], strict=False):
        yield part
        if part.tag in (*_LIMITS, *_LIMITS.values()) and _is_function(part[0]) and after is not None:
            yield Element("mspace", width=_THIN)
        if part.tag != "mo" or not (sign := part.text):
            continue
        if sign not in _OPENING + _CLOSING + _BARS and "minsize" not in part.attrib and len(row) > 1:
            part.set("stretchy", "false")
        opens = (
            before is None
            or before.tag == "lines"
            or (before.tag == "mo" and (before.text or "") not in _CLOSING + "|‖!%°′″…□?")
        )
        if _is_function(part):
            left, right = "0" if opens else _THIN, _THIN
        elif sign in _ORDINARY or len(row) == 1 or (sign in _BINARY and (opens or after is None)):
            left = right = "0"
        elif sign in ",;":
            left, right = "0", _THIN
        else:
            left = right = _MEDIUM if sign in _BINARY else _THICK
        part.attrib.setdefault("lspace", "0" if before is None else left)
        part.attrib.setdefault("rspace", "0" if after is None else right)


def _is_function(token: Element) -> bool:
    """Tells whether a token is such as log, lim or ∑."""
    text = token.text or ""
    is_name = token.tag in ("mi", "mo") and len(text) > 1 and text[0].isalpha()
    return is_name or (token.tag == "mo" and "largeop" in operators.get_params(text, "prefix"))


def _attach(scripted: Element, display: bool) -> None:
    """Puts limits above and below only in a display, and gives accents the forms that fit their letters."""
    base, script = scripted[:2]
    takes_limits = base.tag == "mo" and (
        base.get("movablelimits", operators.get_params(base.text or "", "prefix").get("movablelimits")) == "true"
    )
    if takes_limits:
        base.set("movablelimits", "false")
        beside = {limits: side for side, limits in _LIMITS.items()}
        scripted.tag = (_LIMITS if display else beside).get(scripted.tag, scripted.tag)
    if base.tag == "mo":
        base.attrib = {"stretchy": "false", **base.attrib, **_TIGHT}
    if scripted.tag in ("mover", "munder") and script.tag == "mo" and script.text in _ACCENTS:
        script.text = _ACCENTS[script.text]
        script.attrib |= _TIGHT
        scripted.set("accent", "true")
        if len(base.text or "") == 1 and script.text != "―":
            script.tag = "mtext"  # or it grows wider than its letter
    if scripted.tag == "msup" and script.text in ("∘", "′", "″", "‴", "′′", "′′′"):  # these are raised already
        script.text = script.text.replace("∘", "°")
        script.attrib |= _TIGHT
        scripted.tag = "mrow"


def _find_lines(table: Element) -> None:
    """Notes before which rows and columns a table has lines, which ziamath does not draw."""
    rows, columns = list[int](), list[int]()
    for index, row in enumerate(list(table)):
        for cell in row:
            for mark in cell.findall("lines"):
                rows += [index] if mark.get("above") else []
                columns += map(int, mark.get("columns", "").split())
                mark.tag = "mspace"
        if index and index in rows and len(row) == 1 and len(row[0]) == 1:
            table.remove(row)  # it held only the last line
    width = max(map(len, table), default=0)
    for lines, name, count in ((rows, "rowlines", len(table)), (columns, "columnlines", width)):
        kinds = table.get(name, "none").split() or ["none"]
        lines += [edge for edge in range(1, count) if kinds[min(edge, len(kinds)) - 1] != "none"]
        lines += [0, count] if table.get("frame", "none") != "none" else []
    table.attrib |= {"rows": " ".join(map(str, rows)), "columns": " ".join(map(str, columns)), "rowspacing": "0.35em"}
    table.set("columnspacing", "0em 1em" if table.get("columnspacing", "").startswith("0em") else "0.6em")
