"""Every problem that the source can raise has its wording, and the manual lists its code."""

import ast
import json
import re
from collections import Counter
from dataclasses import asdict, replace
from pathlib import Path

import pytest

import punchboard
from punchboard.core.diagnostics import Place, Problems, error
from punchboard.core.wording import catalogues, english, entries, filled, phrase
from support.wording import placeholders

PACKAGE = Path(punchboard.__file__).parent
DOCS = Path(__file__).parents[2] / "docs"
TREES = {path.relative_to(PACKAGE).as_posix(): ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py")}
NODES = [(file, node) for file, tree in TREES.items() for node in ast.walk(tree)]
TEXTS = {node.value for _, node in NODES if isinstance(node, ast.Constant) and isinstance(node.value, str)}
REPORTERS = ("error", "warning", "refusal", "bad")
"""The functions that take a problem's key first, and its values by name."""


def calls_of(*names):
    """Each call with a key that it is given. A conditional gives several."""
    for file, node in NODES:
        if (
            isinstance(node, ast.Call)
            and node.args
            and getattr(node.func, "attr", getattr(node.func, "id", "")) in names
        ):
            first = node.args[0]
            for key in (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,):
                if isinstance(key, ast.Constant) and re.fullmatch(r"[a-z0-9.-]+", str(key.value)):
                    yield f"{file}:{node.lineno}", key.value, node


def test_no_key_is_worded_twice():
    keys = Counter(key for path in catalogues() for key, _ in entries(path))
    assert [key for key, times in keys.items() if times > 1] == []


def test_every_call_has_a_wording_and_gives_the_values_that_it_needs():
    wordings, faults = english(), []
    for place, key, call in calls_of(*REPORTERS, "phrase", "amended"):
        hint = wordings.get(f"{key}/hint") or wordings.get(f"{key.partition('.')[0]}/hint", "")
        given = {"message", "hint", *(keyword.arg for keyword in call.keywords)}
        if key not in wordings and f"{key}/hint" not in wordings:
            faults.append(f"{place}: {key} has no wording")
        elif None not in given and (lacking := placeholders(wordings.get(key, "") + hint) - given):
            faults.append(f"{place}: {key} lacks {lacking}")
    faults += [f"{place}: {key}" for place, key, _ in calls_of("too_big") if f"limit.{key}" not in wordings]
    assert faults == []


def test_every_wording_is_used():
    """A key that is put together is used if its start stands in the source, up to a full stop."""
    starts = tuple(text for text in TEXTS if re.fullmatch(r"[a-z.-]+\.", text) and text != "limit.")
    keys = {key for key in english() if not key.endswith("/hint")}
    assert [key for key in keys if key.removeprefix("limit.") not in TEXTS and not key.startswith(starts)] == []


def test_the_manual_lists_every_code_once():
    tables = {name for path in catalogues() for name in re.findall(r"(?m)^\[([a-z0-9-]+)", path.read_text("utf-8"))}
    codes = tables - {"phrases", *(key for _, key, _ in calls_of("amended"))}
    page = (DOCS / "diagnostics.md").read_text("utf-8")
    assert sorted(re.findall(r"(?m)^\| `([a-z-]+)` \| (?:error|warning|either) ", page)) == sorted(codes)


def test_only_the_edges_put_problems_into_words():
    """The jobs that the Python interface offers are edges too, and so is the studio's stored remark."""
    wording = {file for file, node in NODES if getattr(node, "attr", getattr(node, "id", "")) == "worded"}
    assert {file.partition("/")[0] for file in wording} <= {"core", "jobs", "cli", "studio"}
    assert {file for file, node in NODES if getattr(node, "attr", "") == "diagnostics"} <= {
        file for file in TREES if file.startswith(("cli/", "jobs/", "studio/"))
    }


@pytest.mark.parametrize(
    ("template", "value", "words"),
    [
        ("{it} {it:card|cards}", 1, "1 card"),
        ("{it:,} {it:card|cards}", 5000, "5,000 cards"),
        ("{it:line|lines} {it}", (4, 5), "lines 4, 5"),
        ("“{it:…8}”", "one\ntwo three", "“one two…”"),
        ("line {it:line} of {it}", Place("a.csv", 3), "line 3 of a.csv:3"),
        ("none{it}", None, "none"),
        ("{{{it}}}", "{it} {0.__class__}", "{{it} {0.__class__}}"),
    ],
)
def test_a_value_is_written_as_its_placeholder_says(template, value, words):
    assert filled(template, {"it": value}) == words


def test_a_diagnostic_has_its_subject_and_values_as_plain_data():
    subject, advice = phrase("answer", of=phrase("card", id="tales-07")), phrase("shorten-by", excess=15)
    found = error("text-overflow", Place("cards.csv", 7), advice, subject=subject, size=8.0).worded()
    assert json.loads(json.dumps(asdict(found))) == {
        "severity": "error",
        "code": "text-overflow",
        "message": "the answer of card tales-07 does not fit, even at 8 pt",
        "file": "cards.csv",
        "line": 7,
        "hint": "shorten it by about 15 characters",
        "values": {"subject": {"kind": "answer", "of": {"kind": "card", "id": "tales-07"}}, "size": 8, "excess": 15},
    }


def test_a_program_can_still_make_and_raise_a_diagnostic_of_its_own():
    own = punchboard.Diagnostic("error", "mine", "it is late", "a.csv", 2, "sleep")
    assert punchboard.InputError(own, replace(own, line=3)).diagnostics[0] == own
    assert str(punchboard.InputError(own)) == "error[mine]: it is late\n  a.csv:2\n  hint: sleep"


def test_one_fault_is_told_once_though_it_is_met_again_or_with_other_advice():
    art, problems = phrase("art", name="pictures/moon"), Problems()
    checked = error("missing-art", Place("game.yaml", 4), phrase("did-you-mean", meant="moan"), subject=art)
    other = error("missing-art", None, subject=phrase("art", name="pictures/sun"))
    problems.extend([replace(checked, place=None), checked, replace(checked, advice=None), other])
    assert list(problems) == [checked, other]
