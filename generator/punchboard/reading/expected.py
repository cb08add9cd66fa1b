"""Says what a key expects in an author's words, as the validator's own speak of tuples and instances."""

import re

from pydantic_core import ErrorDetails

from punchboard.core.diagnostics import did_you_mean

_COLOUR = 'write a colour as six hex digits in straight quotes, as in "#f986b8"'
_POSITION = "write two numbers in brackets, as in [190, 42.5]"
_SPAN = "write the least and the most in brackets, as in [2, 4]"
_LISTS = {
    **dict.fromkeys(("at", "start", "star", "card_places"), _POSITION),
    **dict.fromkeys(("players", "minutes", "tiles"), _SPAN),
    "size": "write the width and the height in brackets, as in [380, 500]",
    "holes": "write one or more cells as [column, row], as in [[0, 0], [2, 1]]",
    "die": "write its six faces in brackets, as in [1, 2, 3, 4, 5, 6]",
}
_SHAPES = ("tuple_type", "too_short", "too_long", "missing")


def expected(fault: ErrorDetails) -> str:
    """The hint for a value that was refused."""
    about, value, kind = fault.get("ctx", {}), fault["input"], fault["type"]
    keys = [key for key in fault["loc"] if isinstance(key, str)]
    name = "card_places" if keys[-2:-1] == ["card_places"] else "".join(keys[-1:])
    if kind in _SHAPES and name in _LISTS and about.get("field_type", "Tuple") == "Tuple":
        return _LISTS[name]
    match kind:
        case "string_pattern_mismatch":
            return _COLOUR if "#" in about["pattern"] else _plain_name(name, value)
        case "string_type":
            return _COLOUR if name == "colour" or "palette" in keys else "write one word after the colon"
        case "int_parsing" | "int_type" | "int_from_float":
            return "write a whole number, in digits alone"
        case "float_parsing" | "float_type" | "finite_number":
            return "write a number in digits alone, as in 32 or 0.5"
        case "bool_parsing" | "bool_type":
            return "write true or false"
        case "literal_error" if choices := re.findall("'([^']*)'", about["expected"]):
            return str(did_you_mean(str(value).lower(), choices))
        case "model_type" if about["class_name"] == "Effect":
            return f"write an effect as {{do: {value[:40] if isinstance(value, str) else 'score'}}}"
        case "model_type" | "dict_type":
            return "write “key: value” pairs, indented under it or in {braces}, with no dashes"
        case "tuple_type":
            return "write a list: in [brackets], or with “- ” before each entry"
        case "too_short":
            return f"give it at least {about['min_length']}; it has {about['actual_length']}"
        case "too_long":
            return f"give it at most {about['max_length']}"
        case "greater_than_equal":
            return f"make it {about['ge']:g} or more"
        case "less_than_equal":
            return f"make it {about['le']:g} or less"
    return fault["msg"].removeprefix("Value error, ").replace("Input should", "it should")


def _plain_name(key: str, value: str) -> str:
    if key.endswith("language"):
        return "write a language's code, as in en or pt-BR"
    stem = re.sub(r"(?i)^.*[/\\]|\.(svg|png|jpe?g)$", "", value[:60])
    plain = re.sub(r"[\s_]+", "-", stem.strip().lower())
    example = f", as in “{plain}”" if re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", plain) else ""
    if stem != value[:60]:
        return f"name art without its folder and ending{example}"
    return f"use only small Latin letters, digits and hyphens{example}"
