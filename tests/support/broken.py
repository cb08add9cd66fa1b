"""A built-in game with one edit, and the diagnostic that it must give."""

import json
import re
from pathlib import Path
from typing import NamedTuple

import pytest

import punchboard
from punchboard.core.data import TEMPLATES


class Break(NamedTuple):
    code: str
    pattern: str | None
    """What is replaced. None writes a new file."""
    replacement: str
    file: str = "game.yaml"
    at: str | None = None
    """Matches the line that the diagnostic must name, if that is not the edited one."""
    at_file: str | None = None
    also: str = ""
    """The other codes that follow from the same edit."""
    built_in: str | None = None
    """The template that `file` is a copy of."""


def each_of(errors, warnings=()):
    cases = [(case, "error") for case in errors] + [(case, "warning") for case in warnings]
    return pytest.mark.parametrize(("case", "severity"), cases, ids=[case.code for case, _ in cases])


def assert_found(game, case, severity="error"):
    if case.built_in:
        game.write(case.file, (TEMPLATES / case.built_in).read_text(encoding="utf-8"))
    line = game.edit(case.file, case.pattern, case.replacement) if case.pattern else 1
    if not case.pattern:
        game.write(case.file, case.replacement)
    path = game.path / (case.at_file or case.file)
    if case.at:
        text = path.read_text(encoding="utf-8")
        line = text.count("\n", 0, re.search(case.at, text, re.MULTILINE).start()) + 1

    folder = Path(case.file).parts[0]
    found = punchboard.check(game.path, lang=folder if folder in ("de", "ru") else "en")

    told = "\n".join(map(str, found))
    assert (severity, case.code, str(path), line) in {(d.severity, d.code, d.file, d.line) for d in found}, told
    assert {each.code for each in found} == {case.code, *case.also.split()}, told
    assert all(each.file and each.line and each.message and each.hint for each in found), told
    assert all(json.loads(json.dumps(each.values, allow_nan=False)) == each.values for each in found), told
