"""Reads the size and the side that are asked for a picture, as in `{width=60mm right}`."""

import re
from dataclasses import replace

from punchboard.core.diagnostics import Problems
from punchboard.model.rulebook import Illustration, Length

_MILLIMETRES = {"mm": 1, "cm": 10, "in": 25.4, "pt": 25.4 / 72, "px": 25.4 / 96, "": 25.4 / 96}
_SETTING = re.compile(
    r"""(?:([\w-]+)\s*[=:]\s*)?["'“”„]?(\d[\d.,]* ?(?:mm|cm|in|pt|px|em|%)|[^\s"'“”;]+?)["'“”]?(?=[\s,;]|$)[,;]?"""
)
_SIDE_KEYS = ("", "align", "float", "side", "fig-align")


def with_settings(picture: Illustration, settings: str, problems: Problems) -> Illustration:
    for found in _SETTING.finditer(settings.lower()):
        key, value = found[1] or "", found[2].lstrip(".") if not found[1] else found[2]
        if key in ("", "width", "height") and (length := _length(value)):
            picture = replace(picture, height=length) if key == "height" else replace(picture, width=length)
        elif key in _SIDE_KEYS and value in ("left", "right"):
            picture = replace(picture, side="left" if value == "left" else "right")
        elif not key and value == "cover":
            picture = replace(picture, side="cover")
        elif not key and value == "back" and picture.target.startswith("piece:"):
            picture = replace(picture, target=f"{picture.target}/back")
        elif not (key in _SIDE_KEYS and value in ("centre", "center", "middle")) and value != "auto":
            problems.error("bad-markdown.picture-setting", picture.place, quote=found[0].rstrip(",;"))
    return picture


def _length(text: str) -> Length | None:
    """A bare number counts pixels, as on the web."""
    found = re.fullmatch(r"(\d{1,6}(?:[.,]\d+)?|\.\d+) ?(mm|cm|in|pt|px|em|%|)", text)
    if not found or not (amount := float(found[1].replace(",", "."))):
        return None
    if found[2] in _MILLIMETRES:
        return Length(amount * _MILLIMETRES[found[2]], "mm")
    return Length(amount, "%" if found[2] == "%" else "em")
