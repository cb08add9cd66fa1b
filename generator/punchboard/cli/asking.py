"""Reads a question file for a command. In a terminal, the user settles what is not sure."""

import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import typer

from punchboard.cli.console import tell
from punchboard.core.diagnostics import InputError, Problems, UsageError
from punchboard.model.questions import QuestionFile
from punchboard.reading.questions.asking import Unsure
from punchboard.reading.questions.files import read_questions
from punchboard.reading.questions.options import NONE, ReadOptions
from punchboard.text.rich import formula_faults

_COLUMNS = {
    "question_column": "The questions' column",
    "answer_column": "The column of the answers or keys, or none",
    "option_columns": "The options' columns, such as C-F, or none",
}


def read_or_ask(file: Path, options: ReadOptions, problems: Problems) -> QuestionFile:
    """Reads the file, and says what was understood."""
    try:
        found = read_questions(file, options, problems, ask=True, faults_in=formula_faults)
    except Unsure as unsure:
        if not in_terminal():
            raise
        return read_or_ask(file, _chosen(file, unsure, options), problems)
    tell(f"{file.name}: {found.understood}")
    return found


def read_words_or_ask(file: Path, options: ReadOptions, problems: Problems) -> QuestionFile:
    """Does the same, and takes a file that has no answers at all for a plain list of words."""
    try:
        read_questions(file, options, Problems(), ask=True)
    except Unsure as unsure:
        if all(way.options.answer_column == NONE for way in unsure.ways):
            options = unsure.ways[0].options
    except InputError as failure:
        if {found.code for found in failure.problems} == {"no-answer"}:
            options = replace(options, answer_column=NONE)
    return read_or_ask(file, options, problems)


def in_terminal() -> bool:
    return sys.stdin.isatty() and sys.stderr.isatty()


def _chosen(file: Path, unsure: Unsure, options: ReadOptions) -> ReadOptions:
    for found in unsure.problems:
        if found.severity == "error":
            first, *rows = found.worded().message.split("\n")
            for line in (f"{file.name}: {first}", *rows):
                tell(line)
    ways = {str(number): way for number, way in enumerate(unsure.ways, 1)}
    for number, way in ways.items():
        tell(f"  {number}  {way.outcome}")
    others = {"c": "Name the columns"} if unsure.doubt.code == "no-columns" else {}
    for letter, meaning in (others := others | {"q": "Stop"}).items():
        tell(f"  {letter}  {meaning}")
    while (answer := _asked("Which is right?", "1").lower()) not in ways | others:
        tell(f"Type one of {', '.join(ways | others)}.")
    if answer == "q":
        raise unsure
    if answer in ways:
        tell(f"Next time, add: {ways[answer].flags}")
        return ways[answer].options
    likeliest = unsure.ways[0].options
    options = replace(options, sheet=likeliest.sheet)
    for flag, question in _COLUMNS.items():
        default = getattr(likeliest, flag) or ("A" if flag == "question_column" else NONE)
        options = _with_column(file, options, flag, question, default)
    return options


def _with_column(file: Path, options: ReadOptions, flag: str, question: str, default: str) -> ReadOptions:
    """Asks until the answer names columns that the file has."""
    while True:
        answer: dict[str, Any] = {flag: _asked(question, default)}
        try:
            with suppress(InputError):  # the other columns are still to be named
                read_questions(file, replace(options, **answer), Problems())
        except UsageError as mistake:
            tell(str(mistake))
        else:
            return replace(options, **answer)


def _asked(question: str, default: str) -> str:
    return str(typer.prompt(question, default=default, err=True)).strip()
