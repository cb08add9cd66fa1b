"""Diagnostics as the page gets them: on their rows, and with the values that its own wording of them needs."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from punchboard.core.diagnostics import Diagnostic, Problem, worded
from punchboard.jobs.table import TABLE
from punchboard.model.draft import Row
from punchboard.studio.texts import page_language, say, texts

Shown = list[dict[str, Any]]

_LIMITS = {"pixels": "limit-pixels", "characters": "limit-characters", "copies|cards|pieces": "limit-cards"}


def shown(problems: Iterable[Problem], rows: Sequence[Row] = ()) -> Shown:
    return [_shown(found, rows) for found in worded(problems)]


def _shown(found: Diagnostic, rows: Sequence[Row]) -> dict[str, Any]:
    line = found.line if found.file == TABLE else None
    code, values = found.code, dict[str, object]()
    message = found.message
    if sheet := re.search(" of sheet “(.*?)”", message):
        values["sheet"], message = sheet[1], message.replace(sheet[0], "", 1)
    if quote := re.search("“(.*)”", message, re.DOTALL):
        values["quote"] = quote[1]
    if other := re.search(rf"(?:in {TABLE}:|on line )(\d+)(?:, with [\w ]+)?$", found.message):
        values["row"] = other[1]
    if code == "missing-glyph":
        values["quote"] = " ".join(chr(int(point, 16)) for point in re.findall(r"U\+(\w{4,5}) ", found.message)[:3])
    if code == "text-overflow":
        excess, size = re.search(r"about (\d+)", found.hint), re.search(r"--size ([\w-]+)", found.hint)
        values["n"] = int(excess[1]) if excess else 5
        if found.message.startswith("the title"):
            code = "long-title"
        elif size and f"size.{size[1]}" in texts(page_language()):
            code, values["size"] = "text-overflow-or-size", say(f"size.{size[1]}")
    code = code if rows else found.code
    if code == "limit" and (limit := re.match(r"more than (\d[\d,]*) (.*)", message)):
        values["limit"] = int(limit[1].replace(",", ""))
        code = next((own for words, own in _LIMITS.items() if re.search(words, limit[2])), code)
    row = rows[line - 1].id if line and line <= len(rows) else None
    return asdict(found) | {"code": code, "row": row, "values": values}
