"""Shows a number as a spreadsheet does under a format code: 25%, 007, 1/2, 3,5."""

import math
import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import cache

from punchboard.reading.tables.date_format import locale_of, shown_date

_BUILT_IN = {
    **{1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?"},
    **{13: "# ??/??", 14: "[date]", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM", 19: "h:mm:ss AM/PM"},
    **{20: "h:mm", 21: "h:mm:ss", 22: "[date] h:mm", 45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0", 48: "##0.0E+0"},
    **dict.fromkeys((5, 6, 42), '"$"#,##0;("$"#,##0)'),
    **dict.fromkeys((7, 8, 44), '"$"#,##0.00;("$"#,##0.00)'),
    **dict.fromkeys((37, 38, 41), "#,##0;(#,##0)"),
    **dict.fromkeys((39, 40, 43), "#,##0.00;(#,##0.00)"),
    **{32: "h:mm:ss", 33: "h:mm:ss"},
    **dict.fromkeys((*range(27, 32), *range(34, 37), *range(50, 59)), "[date]"),
}
_TOKEN = re.compile(r'"[^"]*"|\[[^]]*\]|[\\_*].|general|am/pm|a/p|e[+-]|a{3,}|g+|e+|b+|y+|m+|d+|h+|s+|.', re.I | re.S)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?\d+(?:\.\d+)?)\]")
_COMPARE = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}
_DIGITS = ("0", "#", "?")
_EXACT = Context(prec=1_000, rounding=ROUND_HALF_UP)


def shown_number(value: float, code: str | int, lang: str = "en", since_1904: bool = False) -> str:
    if not math.isfinite(value):
        return str(value)
    tokens, sign = _section(_code(code, lang) if is_understood(code) else "General", value)
    if any(re.fullmatch(r"[ymdhs]+|a{3,}|g+|e+|b+|\[(?:h+|m+|s+|date)\]", token, re.I) for token in tokens):
        return shown_date(value + 1462 * since_1904, value, tokens, list(map(_literal, tokens)), lang) or _general(
            value, lang
        )
    if not any(token in _DIGITS for token in tokens):
        number = _general(abs(value), lang)
        return sign + "".join(number if token.lower() in ("general", "@") else _literal(token) for token in tokens)
    exact = Decimal(f"{abs(value):.15g}").scaleb(2 * tokens.count("%"))
    text = _fraction(exact, tokens) or _scientific(exact, tokens, lang) or _fixed(exact, tokens, lang)
    return (sign if re.search("[1-9]", text) else "") + text.strip()


@cache
def is_understood(code: str | int) -> bool:
    """False for a format that asks for other numerals or calendars, or has a letter whose meaning is not known."""
    if isinstance(code, int):
        return code in _BUILT_IN or code in (0, 49)
    tokens = _TOKEN.findall(code[:255])
    other = re.search(r"\[(?:DBNum|NatNum)|\[\$[^]-]*-(?!0?[01]?0[0137][\da-f]{4}\])[\da-f]{5,8}\]|^B2", code, re.I)
    return not other and not any(re.fullmatch("[acfijklnopqrtuvwxz]", token, re.I) for token in tokens[: _unit(tokens)])


def _unit(tokens: list[str]) -> int:
    """Where the letters begin that follow a number's digits: some programs write a unit without quotes."""
    return next((index for index, token in enumerate(tokens) if token in _DIGITS), len(tokens))


def _code(code: str | int, lang: str) -> str:
    """A format's code. The built-in currency formats show the money of the computer's country."""
    if isinstance(code, str):
        return code[:255]
    known = _BUILT_IN.get(code, "General")
    if "$" not in known:
        return known
    from babel.core import get_global
    from babel.numbers import get_currency_symbol, get_territory_currencies

    locale = locale_of(lang)
    country = locale.territory or get_global("likely_subtags").get(locale.language, "US").rpartition("_")[2]
    sign = get_currency_symbol(next(iter(get_territory_currencies(country)), "USD"), locale)
    if locale.currency_formats["standard"].pattern.startswith("¤"):
        return known.replace("$", sign)
    return known.partition(";")[0].replace('"$"', "") + f'" {sign}"'


@cache
def _separators(lang: str) -> tuple[str, str]:
    if lang == "en":
        return ".", ","
    symbols = locale_of(lang).number_symbols["latn"]
    return symbols["decimal"], symbols["group"]


def _general(value: float, lang: str) -> str:
    if value == int(value) and abs(value) < 1e15:
        return str(int(value))
    text = f"{value:.{max(10, min(15, len(str(int(abs(value))))))}G}"
    return (f"{Decimal(text):f}" if 1e-9 <= abs(value) < 1 else text).replace(".", _separators(lang)[0])


def _section(code: str, value: float) -> tuple[list[str], str]:
    """The part of the code that applies to the value, and the sign that it does not write itself."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    sign = "-" * (value < 0)
    if _CONDITION.search(code):
        for section in sections:
            found = _CONDITION.search("".join(section))
            if not found or _COMPARE[found[1]](value, float(found[2])):
                # A section that only negative numbers reach writes its own sign, or none.
                return section, "" if found and found[1] in ("<", "<=") and float(found[2]) <= 0 else sign
    if value < 0 and len(sections) > 1 and "@" not in sections[1]:
        return sections[1], ""
    return sections[2 if value == 0 and len(sections) > 2 else 0], sign


def _literal(token: str) -> str:
    if len(token) < 2:
        return token
    if token[0] == "[":
        return token[2:-1].partition("-")[0] if token[1] == "$" else ""
    return {'"': token[1:-1], "\\": token[1], "_": " ", "*": ""}.get(token[0], token)


def _fixed(value: Decimal, tokens: list[str], lang: str) -> str:
    point, group = _separators(lang)
    at = tokens.index(".") if "." in tokens else len(tokens)
    last = max((index for index, token in enumerate(tokens) if token in _DIGITS), default=0)
    thousands = len(re.split("[^,]", "".join(tokens[last + 1 :]))[0])
    places = [token for token in tokens[at:] if token in _DIGITS]
    rounded = value.scaleb(-3 * thousands).quantize(Decimal(1).scaleb(-len(places)), context=_EXACT)
    whole, _, decimals = f"{rounded:f}".partition(".")
    digits = list(whole.lstrip("0").zfill(tokens[:at].count("0")))
    if "," in tokens[: min(at, last)]:
        digits = [digit + group * (left > 0 and left % 3 == 0) for left, digit in enumerate(reversed(digits))][::-1]
    # Digits fill their places from the right; the leftmost place takes all that remain.
    first = next((index for index, token in enumerate(tokens[:at]) if token in _DIGITS), None)
    text = "".join(digits) if first is None else ""
    for index in reversed(range(at)):
        if tokens[index] in _DIGITS:
            text = ("".join(digits) if index == first else digits.pop() if digits else "") + text
        elif tokens[index] != ",":
            text = _literal(tokens[index]) + text
    rest = iter(decimals.rstrip("0").ljust("".join(places).rfind("0") + 1, "0"))
    after = (next(rest, "") if token in _DIGITS else _literal(token) for token in tokens[at + 1 :] if token != ",")
    return text + point * (at < len(tokens)) + "".join(after)


def _scientific(value: Decimal, tokens: list[str], lang: str) -> str:
    at = next((index for index, token in enumerate(tokens) if token.upper() in ("E+", "E-")), None)
    if at is None:
        return ""
    whole, _, places = "".join(token for token in tokens[:at] if token in (*_DIGITS, ".")).partition(".")
    step = len(whole) or 1
    rounded = Context(prec=step + len(places), rounding=ROUND_HALF_UP).plus(value)
    power = rounded.adjusted() // step * step if value else 0
    sign = "-" if power < 0 else tokens[at][1].strip("-")
    exponent = _fixed(Decimal(abs(power)), tokens[at + 1 :], lang)
    return _fixed(value.scaleb(-power), tokens[:at], lang) + tokens[at][0] + sign + exponent


def _fraction(value: Decimal, tokens: list[str]) -> str:
    shape = "".join(token if len(token) == 1 else " " for token in tokens)
    found = re.search(r"([#0?,]+ +)?[#0?]+ ?/ ?([1-9]\d{0,8}|[#0?]{1,9})", shape)
    if not found:
        return ""
    whole = int(value) if found[1] else 0
    if found[2][0] in _DIGITS:
        above, below = Fraction(value - whole).limit_denominator(10 ** len(found[2]) - 1).as_integer_ratio()
    else:
        below = int(found[2])
        above = int((value - whole) * below + Decimal("0.5"))
    text = f"{whole or ''} {above}/{below}".strip()
    if found[1] and above in (0, below):
        text = str(whole + above // below)
    return "".join([*map(_literal, tokens[: found.start()]), text, *map(_literal, tokens[found.end() :])])
