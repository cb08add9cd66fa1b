"""`punchboard activity`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from punchboard.cli.console import exit_statuses, progress_with_pictures, say, show_diagnostics, show_files
from punchboard.cli.flags import LabelLanguage, QuestionsFile, taken, with_flags, with_home_flags
from punchboard.components.activities.options import KINDS, ActivityOptions, check_kind
from punchboard.core.diagnostics import Problems
from punchboard.core.settings import one_of
from punchboard.reading.questions.options import ReadOptions


@with_home_flags(but=("blank_cards", "only", "tuck_box", "thickness"))
@with_flags(ActivityOptions, ReadOptions)
def activity(
    kind: Annotated[str, typer.Argument(metavar="KIND", help=f"{one_of(list(KINDS))}.")],
    file: QuestionsFile,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The folder for the PDFs. Default: output/FILE-KIND.")
    ] = None,
    lang: LabelLanguage = None,
    **settings: Any,
) -> None:
    """Make a classroom activity, such as bingo or dominoes, from a file of questions.

    Example: punchboard activity bingo words.xlsx --pupils 28

    Example: punchboard activity puzzle sums.csv --sets 7 --title "Class 4b"
    """
    from punchboard.cli.asking import read_or_ask, read_words_or_ask
    from punchboard.jobs.activity import make_activity, write_activity
    from punchboard.jobs.deck.make import deck_language
    from punchboard.targets.origins import Origin

    problems = Problems()
    with exit_statuses():
        check_kind(kind)
        options = ActivityOptions(**taken(settings, ActivityOptions))
        read = read_words_or_ask if kind == "bingo" else read_or_ask
        found = read(file, reading := ReadOptions(lang=lang, **taken(settings, ReadOptions)), problems)
        with progress_with_pictures(questions := found.questions) as step:
            lang = deck_language(found)
            made = make_activity(kind, questions, lang, options, problems, name=file.stem, progress=step, **settings)
        show_diagnostics(made.warnings)
        written = write_activity(made, out, Origin(file, reading.sheet), problems := Problems())
        show_diagnostics(problems)
        say(f"{kind} ({made.lang}): {made.summary[0]}", *made.summary[1:])
        show_files(written)
        say(f"  {made.advice[0]}", *made.advice[1:])
