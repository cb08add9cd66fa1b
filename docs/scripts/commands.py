"""Rewrites the tables of docs/cli.md from the commands' own help."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import typer

from punchboard.cli.main import app

PAGE = Path(__file__).parent.parent / "cli.md"
MARK = "<!-- From here on, this page is written by docs/scripts/commands.py. -->\n"


def commands(group: Any = None, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, command in (group or typer.main.get_command(app)).commands.items():
        yield from commands(command, f"{name} ") if hasattr(command, "commands") else [(prefix + name, command)]


def row(flag: Any) -> str:
    value = "" if flag.is_flag else f" {flag.metavar or flag.name.upper()}"
    default = f" Default: {flag.default}." if flag.default not in (None, False) else ""
    cells = f"`{' / '.join([*flag.opts, *flag.secondary_opts])}{value}`", f"{flag.help}{default}"
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def table(rows: list[str]) -> list[str]:
    return ["| Flag | Meaning |", "|---|---|", *rows, ""] if rows else []


def listed(names: tuple[str, ...]) -> str:
    return f"{', '.join(names[:-1])} and {names[-1]}"


def page() -> str:
    """Four or more flags that the same commands share stand once, in a table of their own."""
    users: dict[str, list[str]] = defaultdict(list)
    for name, command in commands():
        for flag in command.params:
            if flag.param_type_name == "option":
                users[row(flag)].append(name)
    groups: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for line, names in users.items():
        groups[tuple(names)].append(line)
    shared = {names: rows for names, rows in groups.items() if len(names) > 1 and len(rows) > 3}
    lines = [""]
    for name, command in commands():
        arguments = [word.metavar or word.name.upper() for word in command.params if word.param_type_name == "argument"]
        text = re.split(r"\n\s*Example:", command.help)[0]
        lines += [f"## {' '.join([name, *arguments])}", "", text.strip(), ""]
        lines += table([line for line, names in users.items() if name in names and tuple(names) not in shared])
        for names in (names for names in shared if name in names):
            anchor = listed(names).replace(",", "").replace(" ", "-")
            lines += [f"It also takes the [flags of {listed(names)}](#flags-of-{anchor}).", ""]
    for names, rows in shared.items():
        lines += [f"## Flags of {listed(names)}", "", *table(rows)]
    return PAGE.read_text(encoding="utf-8").partition(MARK)[0] + MARK + "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
