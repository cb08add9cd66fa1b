"""Finds the formulas in a text. It is light to import, as most texts have none."""

import re
from typing import NamedTuple

_GROUP = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\}"
_FORMULA = rf"""(?xs)
    (?<!\\) \\\( (?P<inline> (?: [^\\] | \\[^()] )*+ ) \\\)
  | (?<!\\) \\\[ (?P<display> (?: [^\\] | \\[^][] )*+ ) \\\]
  | (?P<mathml> <(?:\w+:)?math(?:\s[^<>]*+)?> \s*+ <(?!/) .*? </(?:\w+:)?math\s*> )
  | \[\$\$?\] (?P<anki> .+? ) \[/\$\$?\]
  | (?P<chemistry> \\ce{_GROUP} )
  | (?<![\\$]) \$\$ (?P<dollars> (?: [^\\$] | \\[^()] )++ ) \$\$ (?![$0-9])
  | (?<![\\$A-Za-z0-9]) \$ (?P<dollar> (?: [^\\$\n] | \\[^()] )++ ) \$ (?![$0-9])
"""
_LATEX = r"\\[A-Za-z]{2}|\\[{%,|_$]|[_^]\{"
_PLAIN_MATHS = r"[\w\s.,:;?+*/=<>|!'^%(){}\[\]’–−×÷·±≤≥≠≈°√∞-]*[\w)}\]|!?'%°∞.]"
_WORD = r"[^\W\d_A-Zα-ωΑ-Ω]{3}|\w\s+[^\W\d_]{2}|[^\W\d_]{2}\s+\w|[\u0590-\u1fff\u3000-\ud7ff]"
_UNMARKED = r"\\(?:[dt]?frac|sqrt|ce|vec|overline|mathrm|begin)\{|\\[(\[].*?(?:\\[A-Za-z]{2}|\^)|<math[\s>].*<m[ino]>"


class Formula(NamedTuple):
    source: str
    """As it was typed, with its delimiters."""
    body: str
    """LaTeX, or a whole <math> element."""
    display: bool = False
    """Whether it stands on a line of its own, with fractions and sums at full size."""
    is_mathml: bool = False


def may_have_formulas(text: str) -> bool:
    return "\\" in text or "$" in text or "math" in text


def split(text: str) -> list[str | Formula]:
    """Cuts a text into formulas and what lies between them, with nothing left out."""
    parts, end, at = list[str | Formula](), 0, 0
    while may_have_formulas(text) and (found := re.compile(_FORMULA).search(text, at)):
        kind, body, at = found.lastgroup, found[found.lastgroup or 0], found.start() + 1
        following = text[found.end() : found.end() + 3]
        if body.strip() and (kind not in ("dollar", "dollars") or _is_maths(body, kind == "dollars", following)):
            display = kind in ("display", "dollars") or bool(re.match(r"""<[^>]*display=["']block""", found[0]))
            parts += [text[end : found.start()], Formula(found[0], body, display, kind == "mathml")]
            end = at = found.end()
    return [part for part in (*parts, text[end:]) if part]


def unmarked_formula(text: str) -> str | None:
    """Finds what looks like the source of a formula, in a text that `split` has left between formulas."""
    found = re.search(_UNMARKED, text) if may_have_formulas(text) else None
    return text[found.start() :][:30] if found else None


def _is_maths(body: str, doubled: bool, following: str) -> bool:
    """Tells a formula between dollar signs from the text between two prices, or two variables of a program."""
    if re.search(_LATEX, body):
        return not re.match(r"[\d.,]+ [^\W\d_]{2}.*\s$", body)
    if not doubled and (
        re.fullmatch(r"\d.*\s|[\d.,]+[,;] [\d.,]+", body) or re.match(r"(?!th\b)[A-Za-z_{(]", following)
    ):
        return False
    if not re.fullmatch(_PLAIN_MATHS, body.strip()):
        return False
    if body != body.strip() and not re.search(r"[=^+<>]|_\d|^\s*\w\s*$" if doubled else r"\^|[a-z]\s*=", body):
        return False
    # Letters in a row are a product, as in V = lwh, only where a sign shows that this is no sentence.
    return not re.search(_WORD, re.sub(r"[a-z]{1,4}\b(?! [a-z])", "a", body) if re.search(r"[=^]", body) else body)
