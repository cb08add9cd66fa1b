"""Word's equations, as LaTeX."""

from xml.etree.ElementTree import Element

from punchboard.reading.documents import latex
from punchboard.reading.tables.open_xml import is_on

_GROUPS = {"oMath", "oMathPara", "e", "num", "den", "sub", "sup", "deg", "lim", "fName", "box", "ins", "moveTo"}
_UNSEEN = {"del", "moveFrom", "bookmarkStart", "bookmarkEnd", "proofErr", "commentRangeStart", "commentRangeEnd"}
_SCRIPTS = {"double-struck": "mathbb", "script": "mathcal", "fraktur": "mathfrak"}


def to_latex(element: Element) -> str:
    """Raises UnknownPartError."""

    def part(name: str) -> str:
        return "".join(map(to_latex, element.iterfind(name)))

    def said(name: str, usual: str = "") -> str:
        found = element.find(f"{element.tag}Pr/{name}")
        return usual if found is None else found.get("val", "")

    match element.tag:
        case tag if tag in _GROUPS:
            return part("*")
        case tag if tag in _UNSEEN or tag.endswith("Pr"):
            return ""
        case "r":
            return _run(element)
        case "f" if said("type") in ("lin", "skw"):
            return "/".join(text if text.isalnum() else f"({text})" for text in (part("num"), part("den")))
        case "f" if said("type") == "noBar":
            return latex.matrix([[part("num")], [part("den")]])
        case "f":
            return f"\\frac{{{part('num')}}}{{{part('den')}}}"
        case "sSub" | "sSup" | "sSubSup":
            return latex.scripts(part("e"), part("sub"), part("sup"))
        case "sPre":
            return latex.scripts("", part("sub"), part("sup")) + part("e")
        case "rad":
            return latex.root(part("e"), part("deg"))
        case "d":
            inside = latex.signs(said("sepChr", "|")).join(map(to_latex, element.iterfind("e")))
            return latex.fenced(said("begChr", "("), inside, said("endChr", ")"))
        case "nary":
            return latex.scripts(latex.signs(said("chr", "∫")), part("sub"), part("sup")) + part("e")
        case "func":
            return part("fName") + part("e")
        case "acc":
            return latex.over(part("e"), said("chr", "\u0302"))
        case "bar" | "groupChr":
            sign = said("chr", "⏟" if element.tag == "groupChr" else "¯")
            if sign in "→←↔⇒⇐⇔":  # an arrow with a text on it, as in chemistry
                return latex.limit(latex.signs(sign), part("e"), said("pos") != "top")
            return (latex.over if said("pos") == "top" else latex.under)(part("e"), sign)
        case "limLow" | "limUpp":
            return latex.limit(part("e"), part("lim"), element.tag == "limUpp")
        case "m":
            return latex.matrix(map(to_latex, row.iterfind("e")) for row in element.iterfind("mr"))
        case "eqArr":  # an ampersand only lines the rows up
            return latex.matrix([to_latex(row).replace("\\&", "")] for row in element.iterfind("e"))
        case "borderBox":
            return f"\\boxed{{{part('e')}}}"
        case "phant":
            return part("e") if said("show") not in ("0", "off", "false") else ""
    raise latex.UnknownPartError


def _run(run: Element) -> str:
    text = "".join(found.text or "" for found in run.iterfind("t"))
    script = run.find("rPr/scr")
    if script is not None and (command := _SCRIPTS.get(script.get("val", ""))):
        return "".join(f"\\{command}{{{sign}}}" if sign.isalpha() else latex.signs(sign) for sign in text)
    upright = run.find("rPr/sty[@val='p']") is not None and text.isalpha() and len(text) > 1
    return latex.words(text) if upright or is_on(run.find("rPr/nor")) else latex.signs(text)
