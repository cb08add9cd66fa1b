"""The pages' fields for settings. Their kinds, defaults, choices and ranges are read from the settings' dataclasses."""

import re
from collections.abc import Collection, Mapping
from functools import cache
from typing import Any, NamedTuple, get_args

from punchboard.components.activities.options import ActivityOptions
from punchboard.components.deck.options import DeckOptions
from punchboard.core.diagnostics import UsageError
from punchboard.core.settings import check_choice, check_range, flag_name, settings_of
from punchboard.core.sizes import HOME_PAPERS, paper_title
from punchboard.model.printer import Printer
from punchboard.reading.precut import built_in_stock
from punchboard.studio.desk import DRAWING
from punchboard.studio.texts import page_text, texts
from punchboard.targets.home.settings import Options as HomeOptions
from punchboard.targets.press.settings import Options as PressOptions
from punchboard.targets.registry import HOME, target_names
from punchboard.text.fonts import family_names

_KINDS = (Printer, PressOptions, ActivityOptions, HomeOptions, DeckOptions)  # of two with one name, the later counts
_DECLARED = {declared.name: (declared, about) for kind in _KINDS for declared, about in settings_of(kind)}
_LONGEST_LIST = 25
_NUMBER = re.compile(r"[-+]?(?:\d{1,9}\.?\d{0,9}|\.\d{1,9})")
_SIGNS = str.maketrans(",٫−–", "..--")

VENDORS = [name for name in target_names() if name not in (HOME, "tts")]  # Tabletop Simulator's files name their folder
SHEETS = ("paper", "duplex", "ink", "guides", "stock", "cut")
GAME = (*SHEETS, "players", "quick", "sets", "left_out", "board", "booklet", "tuck_box", "blank_cards", "magnets")


class Control(NamedTuple):
    type: type
    default: Any
    choices: Mapping[str, str]
    """Each value with its label, which is empty if the page's texts have it."""
    span: tuple[float, float] | None


@cache
def control(name: str) -> Control:
    declared, about = _DECLARED[name]
    kind = next(kind for kind in (bool, str, float, int) if kind in (declared.type, *get_args(declared.type)))
    choices = _open_choices(name) or dict.fromkeys(about.choices, "")
    if kind is int and about.span and about.span[1] <= _LONGEST_LIST:
        choices = {str(n): str(n) for n in range(int(about.span[0]), int(about.span[1]) + 1)}
    return Control(kind, declared.default, choices, about.span)


def _open_choices(name: str) -> dict[str, str]:
    """Gives the choices of a setting for which the command line also takes a measure or a file."""
    if name == "stock":
        return {
            key: f"{stock.title} · {stock.cell.width:.0f} × {stock.cell.height:.0f} mm · {paper_title(stock.sheet)}"
            for key, stock in built_in_stock().items()
        }
    if name == "typeface":
        with DRAWING:
            return {family: family for family in family_names()}
    return dict.fromkeys(HOME_PAPERS, "") if name == "paper" else {}


def read_form(form: Mapping[str, object], names: Collection[str]) -> dict[str, Any]:
    """Gives the named settings of a form. One that is empty is left out, and so keeps its default."""
    given = {name: str(form[name]).strip() for name in names if form.get(name) is not None}
    return {name: _value(name, text) for name, text in given.items() if text}


def _value(name: str, text: str) -> object:
    kind, _, choices, span = control(name)
    if kind is bool:
        return text.lower() != "false"
    if kind is str:
        if choices and name != "paper":  # a request must not name a file; a paper can only be a name or a measure
            check_choice(flag_name(name), text, choices)
        return text
    if not _NUMBER.fullmatch(text := text.translate(_SIGNS)) or (kind is int and not float(text).is_integer()):
        raise UsageError(f"--{flag_name(name)} cannot be “{text}”; use a number", name, span=span)
    if span:
        check_range(flag_name(name), float(text), span)
    return kind(float(text))


def refused(cause: UsageError) -> dict[str, object]:
    """Gives the values with which the page words a refusal of settings."""
    settings, span = cause.settings, cause.span
    keys = [f"calibrate.{name}" if name in ("across", "down") else name for name in settings]
    if not keys or not all(key in texts("en") for key in keys):
        return {"case": settings[0]} if settings else {}
    if len(keys) > 1:
        return {"case": "clash", "one": page_text(keys[0]), "other": page_text(keys[1])}
    if span:
        return {"case": "range", "quote": page_text(keys[0]), "least": span[0], "most": span[1]}
    return {
        "case": settings[0] if f"problem.usage.{settings[0]}" in texts("en") else "value",
        "quote": page_text(keys[0]),
    }
