"""pyproject.toml declares every library that the source imports, and no other."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

ROOT = Path(__file__).parents[2]


def plain(requirement):
    return re.sub(r"[-_.]+", "-", re.match(r"[\w.-]+", requirement)[0]).lower()


def imported_packages():
    for path in (ROOT / "generator" / "punchboard").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def test_the_declared_libraries_are_those_that_are_imported():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    distributions = packages_distributions()
    libraries = set(imported_packages()) - sys.stdlib_module_names - {"punchboard"}
    imported = {plain(distributions.get(name, [name])[0]) for name in libraries}
    assert imported == set(map(plain, project["dependencies"]))
