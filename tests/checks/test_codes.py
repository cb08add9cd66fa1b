"""docs/diagnostics.md lists the codes that the source can give, and no others."""

import ast
import re
from pathlib import Path

import punchboard

DOCS = Path(__file__).parents[2] / "docs"
REPORTERS = {"error": 0, "warning": 0, "refusal": 0, "bad": 0, "Diagnostic": 1}
"""The functions that take a code, and which of their arguments it is."""


def codes_in_the_source():
    trees = (ast.parse(path.read_bytes()) for path in Path(punchboard.__file__).parent.rglob("*.py"))
    for call in (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)):
        position = REPORTERS.get(getattr(call.func, "attr", getattr(call.func, "id", None)))
        if position is not None and len(call.args) > position:
            texts = (node.value for node in ast.walk(call.args[position]) if isinstance(node, ast.Constant))
            yield from (
                text.partition(".")[0] for text in texts if isinstance(text, str) and re.fullmatch("[a-z.-]+", text)
            )


def test_the_page_lists_every_code_once():
    listed = re.findall(
        r"(?m)^\| `([a-z-]+)` \| (?:error|warning|either) ", (DOCS / "diagnostics.md").read_text("utf-8")
    )
    assert sorted(listed) == sorted({"cannot-write", *codes_in_the_source()})
