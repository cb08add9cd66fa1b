"""Results go to standard output; messages and progress go to standard error."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from punchboard.core.diagnostics import Diagnostic, InputError, Problem, UsageError, worded
from punchboard.core.terminal import guard_streams, harmless, on_one_line, unguarded
from punchboard.core.wording import counted

if TYPE_CHECKING:
    from punchboard.jobs.build import BuiltFile
    from punchboard.model.questions import Question
    from punchboard.targets.output import OutputFile

_MANY_PICTURES = 5


def say(result: str, *more: str) -> None:
    """Prints a line, and indents any further ones. A line feed within one came from a file, and is spelled out."""
    typer.echo("\n  ".join(map(on_one_line, (result, *more))))


def tell(message: str) -> None:
    typer.echo(on_one_line(message), err=True)


def show_diagnostics(problems: Iterable[Problem | Diagnostic]) -> None:
    for diagnostic in worded(problems):
        head, _, rest = str(diagnostic).partition(": ")
        files, *names = map(diagnostic.values.get, ("files", "file", "folder", "name"))
        for name in (diagnostic.file, *names, *(files if isinstance(files, list) else ())):
            if isinstance(name, str) and name.strip():
                rest = rest.replace(name, on_one_line(name))
        head = typer.style(head, fg="red" if diagnostic.severity == "error" else "yellow", bold=True)
        typer.echo(f"{head}: {harmless(rest)}", file=unguarded(sys.stderr))


def show_table(rows: Sequence[Sequence[str]], indent: str = "  ") -> None:
    rows = [[harmless(cell).replace("\n", " ") for cell in row] for row in rows]  # before they are measured
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        typer.echo((indent + "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True))).rstrip())


def show_files(written: "Mapping[Path, OutputFile | BuiltFile]") -> None:
    """Lists files for a home printer, with the paper that each takes."""
    sides = ("one-sided", "two-sided")
    show_table(
        [
            (on_one_line(str(path)), counted(f.sheets, f.unit), f.stock, sides[f.two_sided])
            for path, f in written.items()
        ]
    )


@contextmanager
def exit_statuses() -> Iterator[None]:
    """Shows a refusal and exits: with 1 if the input has errors, and with 2 for a wrong call."""
    try:
        yield
    except InputError as failure:
        show_diagnostics(failure.problems)
        raise typer.Exit(1) from None
    except UsageError as failure:
        tell(f"Error: {failure}")
        raise typer.Exit(2) from None


def progress_with_pictures(questions: "Sequence[Question]") -> AbstractContextManager[Callable[[str], None]]:
    """Shows progress if there are enough pictures for a wait. Any other deck is done before that could be read."""
    count = len({picture for question in questions for picture in question.pictures})
    return progress(f"Working on {count} pictures") if count >= _MANY_PICTURES else nullcontext(lambda step: None)


@contextmanager
def progress(subject: str) -> Iterator[Callable[[str], None]]:
    """Shows a spinner with the current step on a terminal, and one line in a log."""
    if not sys.stderr.isatty():
        tell(f"{subject} ...")
        yield lambda step: None
        return
    from rich.console import Console
    from rich.text import Text

    streams = sys.stdout, sys.stderr
    try:
        with Console(file=unguarded(sys.stderr)).status(Text(harmless(subject))) as status:
            guard_streams()  # the spinner has put its own in their place
            yield lambda step: status.update(Text(harmless(f"{subject}: {step}")))
    finally:
        sys.stdout, sys.stderr = streams
