"""Says what a key expects in an author's words, as the validator's own speak of tuples and instances."""

import re

from pydantic_core import ErrorDetails

from punchboard.core.diagnostics import did_you_mean
from punchboard.core.wording import Phrase, phrase

_LISTS = {
    **dict.fromkeys(("at", "start", "star", "card_places"), phrase("write-position")),
    **dict.fromkeys(("players", "minutes", "tiles"), phrase("write-span")),
    "size": phrase("write-size"),
    "holes": phrase("write-cells"),
    "die": phrase("write-faces"),
}
_SHAPES = ("tuple_type", "too_short", "too_long", "missing")


def expected(fault: ErrorDetails) -> Phrase:
    """The advice for a value that was refused. A validator gives its own as `ValueError(phrase(...))`."""
    about, value, kind = fault.get("ctx", {}), fault["input"], fault["type"]
    keys = [key for key in fault["loc"] if isinstance(key, str)]
    name = "card_places" if keys[-2:-1] == ["card_places"] else "".join(keys[-1:])
    if kind in _SHAPES and name in _LISTS and about.get("field_type", "Tuple") == "Tuple":
        return _LISTS[name]
    match kind:
        case "string_pattern_mismatch":
            return phrase("write-colour") if "#" in about["pattern"] else _plain_name(name, value)
        case "string_type":
            return phrase("write-colour" if name == "colour" or "palette" in keys else "write-word")
        case "int_parsing" | "int_type" | "int_from_float":
            return phrase("write-whole-number")
        case "float_parsing" | "float_type" | "finite_number":
            return phrase("write-number")
        case "bool_parsing" | "bool_type":
            return phrase("write-truth")
        case "literal_error" if choices := re.findall("'([^']*)'", about["expected"]):
            return did_you_mean(str(value).lower(), choices)
        case "model_type" if about["class_name"] == "Effect":
            return phrase("write-effect", example=value[:40] if isinstance(value, str) else "score")
        case "model_type" | "dict_type":
            return phrase("write-pairs")
        case "tuple_type":
            return phrase("write-list")
        case "too_short":
            return phrase("give-at-least", least=about["min_length"], count=about["actual_length"])
        case "too_long":
            return phrase("give-at-most", most=about["max_length"])
        case "greater_than_equal":
            return phrase("make-at-least", least=about["ge"])
        case "less_than_equal":
            return phrase("make-at-most", most=about["le"])
        case "value_error" if isinstance(advice := next(iter(about["error"].args), None), Phrase):
            return advice
    said = fault["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    return phrase("as-validator-says", advice=said)


def _plain_name(key: str, value: str) -> Phrase:
    if key.endswith("language"):
        return phrase("write-language")
    stem = re.sub(r"(?i)^.*[/\\]|\.(svg|png|jpe?g)$", "", value[:60])
    plain = re.sub(r"[\s_]+", "-", stem.strip().lower())
    example = phrase("as-in-name", name=plain) if re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", plain) else None
    return phrase("write-art-name" if stem != value[:60] else "write-plain-name", example=example)
