"""Turns LaTeX into MathML. latex2mathml does the work; this refuses, or mends, what it would get wrong in silence."""

import html
import re
import unicodedata
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element
from latex2mathml.symbols_parser import convert_symbol
from latex2mathml.tokenizer import UNITS

from punchboard.text.formulas import chemistry
from punchboard.text.formulas.faults import FormulaError

_TEXTS = dict.fromkeys(("text", "textrm", "textnormal", "textup", "textsf", "mbox", "hbox"), "normal")
_TEXTS |= {"textbf": "bold", "textit": "italic", "emph": "italic", "texttt": "monospace"}
_NAMES = "tg ctg cotg arctg arcctg arccot arg sh ch th cth sen cosec sgn lcm"
_MEANINGS = {name: rf"\operatorname{{{name}}}" for name in _NAMES.split()} | {
    **{letter: rf"\mathbb{{{letter}}}" for letter in "NZQRC"},
    **{"degree": "°", "textdegree": "°", "celsius": r"\text{°C}", "euro": r"\text{€}", "permil": "‰", "ohm": "Ω"},
    **{
        "dots": "…",
        "ldots": "…",
        "cdot": "⋅",
        "lvert": "|",
        "rvert": "|",
        "square": "□",
        "Box": "□",
        "cfrac": r"\dfrac",
    },
}
_ENVIRONMENTS = {"aligned": "align*", "align": "align*", "eqnarray": "align*", "dcases": "cases"}
_ENVIRONMENTS |= dict.fromkeys(("gather", "gathered", "equation"), "matrix")
_ENVIRONMENTS |= {f"{fence}matrix": f"{fence}matrix" for fence in ("", "p", "b", "B", "v", "V", "small")}
_ENVIRONMENTS |= {name: name for name in ("cases", "array", "split")}
_REFUSED = frozenset(
    {"def", "let", "newcommand", "renewcommand", "newenvironment", "DeclareMathOperator", "href", "class", "style"}
)
"""The converter knows these. But a macro can grow without end, and the others mean nothing on paper."""
_TOKEN = re.compile(
    r"(?s)\\(?P<edge>begin|end)\s*\{(?P<name>[^{}]*)\}|\\(?P<command>[A-Za-z]+)|\\\\\[[^]]*\]|\\.|__+"
    r"|(?P<number>(?<![\d^_])(?<!\d[,.])(?:\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+,\d+)(?![,.]?\d|,\S))|."
)
_UNIT = re.compile(rf"\s*(?:{'|'.join(UNITS)})")
_LENGTH = re.compile(r"\\(?:[hm]space|m?kern|[hm]skip|rule(?:\{[^}]*\})?|raise|lower|above)[\s{*\d.-]*$")
_FIRST_HELD = 0xF0000
"""Characters for private use stand for the parts that the converter is not trusted with."""


def read_latex(source: str, display: bool) -> Element:
    """Raises FormulaError."""
    held: list[Element] = []
    prepared = _prepared(source, held)
    try:
        root = convert_to_element(prepared, display="block" if display else "inline")
    except RecursionError:
        raise FormulaError("too-large") from None
    except Exception:  # its many errors have no common class
        raise FormulaError("incomplete") from None
    for element in list(root.iter()):
        text = element.text = html.unescape(element.text or "")
        if re.match(r"\\.", text):
            raise FormulaError("command", command=text)
        if len(text) == 1 and 0 <= (index := ord(text) - _FIRST_HELD) < len(held):
            element.tag, element.text, element[:] = "mrow", "", [held[index]]
        elif text in ("(", ")") and not element.attrib and "pmatrix" not in source:
            element.set("stretchy", "false")  # those of \pmod
    return root


def _prepared(source: str, held: list[Element]) -> str:
    """Checks that all that opens is closed, and rewrites the source for the converter."""

    def hold(element: Element) -> str:
        held.append(element)
        return f"{{{chr(_FIRST_HELD + len(held) - 1)}}}"

    parts, opened, at = list[str](), list[str](), 0
    while found := _TOKEN.match(source, at):
        token, command, at = found[0], found["command"], found.end()
        if command in _REFUSED:
            raise FormulaError("command", command=token)
        if token in ("{", r"\left") or found["edge"] == "begin":
            opened.append(token)
        elif token in ("}", r"\right") or found["edge"]:
            opener = {"}": "{", r"\right": r"\left"}.get(token, token.replace("end", "begin", 1))
            if opened[-1:] != [opener]:
                raise (
                    FormulaError("unclosed", token=opened[-1])
                    if opener in opened
                    else FormulaError("stray", token=token)
                )
            opened.pop()
        if found["edge"]:
            if not (name := _ENVIRONMENTS.get(found["name"].rstrip("*"))):
                raise FormulaError("command", command=token)
            token = rf"\{found['edge']}{{{name}}}"
            if token == r"\begin{array}":
                columns, at = _argument(source, at)
                if not re.fullmatch(r"[\s|]*[lcr][lcr\s|]*", columns):
                    raise FormulaError("command", command=rf"{token}{{{columns}}}")
                lines = (str(len(re.findall(r"\w", columns[: bar.start()]))) for bar in re.finditer(r"\|", columns))
                token += f"{{{re.sub('[^lcr]', '', columns)}}}" + hold(Element("lines", columns=" ".join(lines)))
            token = f"{{{token}" if found["edge"] == "begin" else f"{token}}}"  # so that its brackets fit it alone
        elif command == "not" and (negated := re.compile(r"\s*([=<>]|\\[A-Za-z]+)").match(source, at)):
            sign, at = convert_symbol(negated[1]), negated.end()
            if not sign:
                raise FormulaError("command", command=token + negated[1])
            token = unicodedata.normalize("NFC", chr(int(sign, 16)) + "\u0338")
        elif token.isdigit() and _UNIT.match(source, at) and not _LENGTH.search(source, 0, at):
            token += "{}"  # or 2cm and -3ex are taken for lengths
        elif command == "hline":
            token = hold(Element("lines", above="true"))
        elif command in _TEXTS:
            text, at = _argument(source, at)
            pieces = enumerate(re.split(r"(?<!\\)\$", text))
            inner = (_prepared(piece, held) if i % 2 else hold(_text(piece, _TEXTS[command])) for i, piece in pieces)
            token = f"{{{''.join(inner)}}}"
        elif command == "ce":
            text, at = _argument(source, at)
            token = f"{{{_prepared(chemistry.as_latex(text), held)}}}"
        elif command in ("pu", "si", "unit", "SI", "qty"):
            number, at = _argument(source, at) if command in ("SI", "qty") else ("", at)
            text, at = _argument(source, at)
            token = f"{{{_prepared(chemistry.quantity(f'{number} {text}'), held)}}}"
        elif found["number"] and not source[: found.start()].rstrip().endswith("frac"):
            token = hold(_token("mn", token))  # with no space after its comma
        elif token == "&" and not (opened and opened[-1].startswith(r"\begin")):
            raise FormulaError("stray", token=token)
        elif token.startswith("__"):  # a gap to fill in
            token = rf"\underline{{\hspace{{{len(token) / 2}em}}}}"
        elif token == "%":  # a teacher means per cent, and not that the rest is a comment
            token = r"\%"
        elif token == "\\":
            raise FormulaError("incomplete")
        parts.append(r"\\" if token.startswith("\\\\") else _MEANINGS.get(command, token))
    if opened:
        raise FormulaError("unclosed", token=opened[-1])
    return "".join(parts)


def _argument(source: str, at: int) -> tuple[str, int]:
    """Gives what stands in the braces that begin at a place, and where they end."""
    if not source[at:].lstrip().startswith("{"):
        raise FormulaError("incomplete")
    depth, start = 0, source.index("{", at)
    for found in re.compile(r"\\.|[{}]").finditer(source, start):
        if not (depth := depth + {"{": 1, "}": -1}.get(found[0], 0)):
            return source[start + 1 : found.start()], found.end()
    raise FormulaError("unclosed", token="{")


def _text(source: str, variant: str) -> Element:
    def plain(found: re.Match[str]) -> str:
        if found[1]:
            raise FormulaError("command-in-text", command=found[0])
        return " " if found[0] == "~" or found[2] in (",", ";", ":") else found[2] or ""

    return _token("mtext", re.sub(r"\\([A-Za-z]+)|\\(.)|[{}~]", plain, source), mathvariant=variant)


def _token(tag: str, text: str, **attributes: str) -> Element:
    (element := Element(tag, attributes)).text = text
    return element
