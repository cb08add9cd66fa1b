"""MathML, in which OpenDocument keeps its formulas, as LaTeX."""

from xml.etree.ElementTree import Element

from punchboard.reading.documents import latex

_GROUPS = {"math", "semantics", "mrow", "mstyle", "mpadded", "mtd"}
_UNSEEN = {"annotation", "annotation-xml", "mphantom", "none", "mprescripts"}


def to_latex(element: Element) -> str:
    """Raises UnknownPartError."""
    text = element.text or ""
    if element.tag in _UNSEEN:
        return ""
    if element.tag == "mtable":
        rows = [[to_latex(cell) for cell in row] for row in element]
        return rows[0][0] if len(rows) == 1 == len(rows[0]) else latex.matrix(rows)
    parts = [to_latex(child) for child in element]
    match element.tag, parts:
        case "mrow", [_, *inside, _] if "true" in (element[0].get("fence"), element[-1].get("fence")):
            opens, closes = (element[end].get("fence") == "true" for end in (0, -1))
            opening, closing = (element[0].text or "") * opens, (element[-1].text or "") * closes
            return latex.fenced(opening, "".join([parts[0] * (not opens), *inside, parts[-1] * (not closes)]), closing)
        case tag, _ if tag in _GROUPS:
            return "".join(parts)
        case "mi" | "mn" | "mo", _:
            return latex.words(text) if text.isalpha() and len(text) > 2 else latex.signs(text.strip())
        case "mtext" | "ms", _:
            return latex.words(text)
        case "mspace", _:
            return "\\,"
        case "mfrac", [above, below]:
            has_bar = element.get("linethickness") != "0"
            return f"\\frac{{{above}}}{{{below}}}" if has_bar else latex.matrix([[above], [below]])
        case "msqrt", _:
            return latex.root("".join(parts))
        case "mroot", [inside, degree]:
            return latex.root(inside, degree)
        case "msub", [base, below]:
            return latex.scripts(base, below)
        case "msup", [base, above]:
            return latex.scripts(base, "", above)
        case "msubsup", [base, below, above]:
            return latex.scripts(base, below, above)
        case "mover" | "munder", [base, _] if element[1].tag == "mo":
            return (latex.over if element.tag == "mover" else latex.under)(base, element[1].text or "")
        case "mover" | "munder", [base, other]:
            return latex.limit(base, other, element.tag == "mover")
        case "munderover", [base, below, above]:
            return latex.limit(latex.limit(base, below, False), above, True)
        case "mmultiscripts", [base, *after, _, below, above] if element[-3].tag == "mprescripts":
            return latex.scripts("", below, above) + latex.scripts(base, *after[:2])
        case "mfenced", _:
            return latex.fenced(element.get("open", "("), ",".join(parts), element.get("close", ")"))
    raise latex.UnknownPartError
