"""Each limit stands once in the code, in core/limits.py, and once in the manual, in limits.md."""

import ast
import re
from pathlib import Path

import pytest

from punchboard.core import limits

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/limits.md").read_text(encoding="utf-8")
ROW = re.compile(r"\| [^|\d]+ \| ([\d,.]+)( MB| s| mm|) <!-- (\w+) --> \|")
LIMITS = {name: value for name, value in vars(limits).items() if name.isupper()}
SOURCES = {path: path.read_text(encoding="utf-8") for path in (ROOT / "generator/punchboard").rglob("*.py")}


def stated(page):
    """The name and number of each row, in order."""
    rows = re.findall(r"(?m)^\| (?!What \|).*", page.partition("\n## Limits\n")[2].partition("\n## ")[0])
    cells = [ROW.fullmatch(row) or pytest.fail(row) for row in rows]
    return [(cell[3], float(cell[1].replace(",", "")) * (10**6 if cell[2] == " MB" else 1)) for cell in cells]


def own_numbers(source):
    """The limits that a module names in a refusal, but sets or works out itself."""
    tree = ast.parse(source)
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    named = [call.args[1] for call in calls if ast.unparse(call.func).endswith("too_big")]
    named += [word.value for call in calls for word in call.keywords if word.arg == "limit"]
    texts = (ast.unparse(node).removesuffix(" // 1000000") for node in named)  # in megabytes
    return [text for text in texts if re.search(r"(?<![\w.\[])(\d|[A-Z_]{2,}\b(?!\[))", text)]


def test_the_page_has_a_row_for_each_limit_with_its_number():
    assert stated(PAGE) == list(LIMITS.items())


def test_each_limit_is_used():
    assert LIMITS.keys() - re.findall(r"limits(?:\.| import )(\w+)", "".join(SOURCES.values())) == set()


def test_no_module_has_a_limit_of_its_own():
    found = {path.name: own_numbers(text) for path, text in SOURCES.items() if re.search(r"too_big\(|\blimit=", text)}
    assert {name: numbers for name, numbers in found.items() if numbers} == {}


@pytest.mark.parametrize("number", ["500", "_MOST", "MOST_ROWS", "2 * limits.ROWS"])
def test_such_a_limit_would_be_found(number):
    assert own_numbers(f"limits.too_big('rows', {number}, None); phrase('x', limit={number})") == [number] * 2


def test_no_other_page_states_a_limit():
    """Small numbers mean too many things, so this knows only the large ones."""
    counts = "|".join(f"{value:,}" for value in LIMITS.values() if value > 1_000)
    sizes = "|".join(f"{value // 10**6:,}" for name, value in LIMITS.items() if name.endswith("BYTES"))
    repeated = re.compile(
        rf"(?i)\| at most \||(at most|up to|more than|holds?|under)\s({counts})(?!,?\d)|\b({sizes}) MB"
    )
    pages = {path.name: path.read_text(encoding="utf-8") for path in (ROOT / "README.md", *ROOT.glob("docs/*.md"))}
    del pages["limits.md"], pages["speed.md"]  # whose megabytes are measured
    assert {name: found[0] for name, text in pages.items() if (found := repeated.search(text))} == {}
