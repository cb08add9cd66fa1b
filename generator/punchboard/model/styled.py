"""Text with the styles that its author gave it, in a spreadsheet's cell or a document's paragraph."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from punchboard.model.notation import shifted


class Style(NamedTuple):
    bold: bool = False
    italic: bool = False
    underline: bool = False
    strike: bool = False
    raised: bool = False
    lowered: bool = False
    code: bool = False
    """Set in a monospaced font."""
    colour: str = ""
    """Such as "#c00000". Empty for black."""
    highlight: str = ""
    """The colour behind the letters. Empty for white or none."""


PLAIN = Style()


class Run(NamedTuple):
    text: str
    style: Style = PLAIN


class Styled(str):
    """A text that also knows its styles. As a string it is the plain text, with H₂O and x² in Unicode.

    It compares and hashes as that string, and every method of `str` returns a plain one.
    """

    runs: tuple[Run, ...]
    """With the author's own spaces and indents. The 2 of x² is a "2" that is raised."""
    fill: str
    """The colour of the cell or paragraph that it stands in. Empty for white or none."""


def styled(runs: Iterable[Run], fill: str = "", text: str | None = None) -> str:
    """The runs as a `Styled` text, or as a plain string if there is no style. `text` replaces their plain text."""
    joined = tuple(
        Run("".join(run.text for run in same), style)
        for style, same in groupby((run for run in runs if run.text), lambda run: run.style)
    )
    if text is None:
        text = "".join(map(_plain, joined))
    if not text or not (fill or any(run.style != PLAIN for run in joined)):
        return text
    result = Styled(text)
    result.runs, result.fill = joined, fill
    return result


def runs_of(text: str) -> tuple[Run, ...]:
    """The runs of any text, plain or styled."""
    return text.runs if isinstance(text, Styled) else (Run(text),)


def fill_of(text: str) -> str:
    return text.fill if isinstance(text, Styled) else ""


def _plain(run: Run) -> str:
    return shifted(run.text, run.style.raised) if run.style.raised or run.style.lowered else run.text
