"""Problems as the page gets them: on their rows, and with the values that its own wording of them needs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict
from pathlib import PurePath
from typing import Any

from punchboard.authoring.table.draft import Row
from punchboard.authoring.table.questions import TABLE
from punchboard.core.diagnostics import Diagnostic, Place, Problem, worded
from punchboard.core.words import TITLE
from punchboard.studio.texts import page_language, page_text, texts

Shown = dict[str, Any]

_LIMITS = {"pixels": "limit-pixels", "characters": "limit-characters", "copies": "limit-cards", "cards": "limit-cards"}
"""The page's code for a limit, by a word of its case."""
_COUNTS = ("rows", "least", "used", "most")
_LONGEST_QUOTE = 60
_NAMES = (
    *("lang", "variant", "id", "ids", "key", "keys", "name", "names", "column", "sheet", "slot", "theme", "font"),
    *("deck", "ornament", "pattern", "space", "action", "effect", "side", "cell", "friend", "letter", "tag"),
    *("first", "second", "same_as", "alike", "farthest", "nearest", "editions", "quote"),
)
"""The values that hold the user's own names and words, which need no translation."""
_MOST_LISTED = 12


def shown(problems: Iterable[Problem | Diagnostic], rows: Sequence[Row] = ()) -> list[Shown]:
    """Turns problems into the page's JSON. Those that read the same are given once."""
    return [asdict(found) | _for_the_page(found, rows) | {"facts": _facts(found)} for found in worded(problems)]


def failure(code: str, message: str) -> Shown:
    """A request that failed, in the shape of a problem."""
    return asdict(Diagnostic("error", code, message, None, None, "")) | {"row": None}


def _for_the_page(problem: Diagnostic, rows: Sequence[Row]) -> Shown:
    code, given = problem.code, problem.values
    quote, other, case = given.get("quote"), _other_place(given), given.get("case")
    values = {
        "sheet": next(_all_called("sheet", given), None),
        "quote": quote and str(quote)[:_LONGEST_QUOTE],
        "row": other and str(other.line),
        "case": case,
    }
    values |= {name: given[name] for name in _COUNTS if isinstance(given.get(name), int)}
    if code == "missing-glyph":
        values["quote"] = " ".join(given.get("characters", "")[:3])
    if code == "text-overflow":
        values["n"], size = given.get("excess", 5), f"size.{given.get('card_size')}"
        if rows and given.get("subject") == {"kind": TITLE.key}:
            code = "long-title"
        elif rows and size in texts(page_language()):
            code, values["size"] = "text-overflow-or-size", page_text(size)
    if rows and code in ("text-overflow-or-size", "small-diagram") and f"size.{given.get('card_size')}" in texts("en"):
        values["card_size"] = given["card_size"]
    if code == "bad-picture" and case == "not-read":
        code, values["quote"] = "picture-format", given["format"]
    if code == "bad-formula" and "formula" in given:
        values["quote"] = given["formula"][:_LONGEST_QUOTE]
    if code == "guessed-encoding":
        values["quote"] = given["encoding"]
    if code == "limit":
        values["limit"] = given.get("limit")
        code = next((_LIMITS[word] for word in (case or "").split("-") if word in _LIMITS), code)
    line = problem.line if problem.file == TABLE else None
    row = rows[line - 1].id if line and line <= len(rows) else None
    return {"code": code, "row": row, "values": {name: value for name, value in values.items() if value is not None}}


def _facts(problem: Diagnostic) -> dict[str, list[str | float]]:
    """Lists the names and figures that a wording for the whole code cannot give. Each has a message `fact.NAME`."""
    given, other = problem.values, _other_place(problem.values)
    facts = {
        "names": [each for name in _NAMES for each in _all_called(name, given)],
        "expected": [*_all_called("expected", given), *_all_called("needed", given)],
        **{name: list(_all_called(name, given)) for name in ("found", "meant", "known", "excess")},
        "other": [str(other)] if other else [],
    }
    if problem.code == "playing-time":
        facts["minutes"] = [given.get("minutes") or f"{given['least']}-{given['most']}"]
    return {name: _listed(values) for name, values in facts.items() if values}


def _other_place(values: Mapping[str, Any]) -> Place | None:
    """Where the earlier occurrence stands. Some problems call a version or a language `other`."""
    match values.get("other"):
        case {"file": str(file), "line": int(line)}:
            return Place(PurePath(file).name, line)
    return None


def _listed(values: Iterable[Any]) -> list[str | float]:
    """A list of numbers is a cell of a maze, and stays together."""
    parts = (each if isinstance(each, list) and not isinstance(each[0], int) else [each] for each in values)
    plain = (one for part in parts for one in part if not isinstance(one, dict))
    short = (one if isinstance(one, int | float) else str(one)[:_LONGEST_QUOTE] for one in plain)
    distinct = list(dict.fromkeys(short))
    return distinct[:_MOST_LISTED] + ["…"] * (len(distinct) > _MOST_LISTED)


def _all_called(name: str, values: Mapping[str, Any]) -> Iterator[Any]:
    """Yields the values of this name, which the problem has itself or in a phrase such as its subject."""
    if values.get(name) not in (None, "", []):
        yield values[name]
    for inner in values.values():
        if isinstance(inner, dict) and "kind" in inner:
            yield from _all_called(name, inner)
