"""Fills in the templates of a first game. A user's words stay text in each kind of file."""

import json
import math
import re
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from punchboard.authoring.first_game.looks import FOLDER

_YAML_WORDS = {"null", "true", "false", "yes", "no", "on", "off", "y", "n"}


def filled_in(name: str, /, **values: object) -> bytes:
    return _environment().get_template(f"{name}.j2").render(values).encode(errors="replace")


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(FOLDER),
        autoescape=lambda name: ".svg" in (name or ""),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=lambda value: f"{round(value, 3):.15g}" if isinstance(value, float) else value,
    )
    environment.filters |= {"yaml": _yaml, "markdown": _markdown, "literal": _literal}
    environment.globals["scalloped"] = _scalloped
    return environment


def _scalloped(x: float, y: float, radius: float, count: int) -> str:
    """Gives the path of a ring of arcs."""
    turns, inner = (2 * math.pi * index / count for index in range(count + 1)), radius * 0.93
    points = (f"{x + inner * math.sin(turn):.2f},{y - inner * math.cos(turn):.2f}" for turn in turns)
    arc = 1.3 * inner * math.sin(math.pi / count)
    return "M" + f"A{arc:.2f},{arc:.2f} 0 0 1 ".join(points) + "Z"


def _yaml(text: str) -> str:
    is_plain = re.fullmatch(r"[^\W\d]([\w./ -]*\w)?", text) and text.lower() not in _YAML_WORDS
    return text if is_plain else json.dumps(text, ensure_ascii=False)


def _markdown(text: str) -> str:
    return re.sub(r"[\\`*_{}\[\]<>#|:!~&]", r"\\\g<0>", text)


def _literal(text: str) -> str:
    """Keeps the braces in a layout's own words from naming a column."""
    return re.sub(r"[{}]", r"\g<0>\g<0>", text)
