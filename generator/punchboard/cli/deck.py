"""`punchboard deck`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from punchboard.cli.console import exit_statuses, show_diagnostics, show_table, tell
from punchboard.cli.flags import with_flags
from punchboard.cli.flags.common import TargetName
from punchboard.cli.flags.deck import DeckFlags
from punchboard.cli.flags.home import SheetFlags
from punchboard.cli.flags.press import PressFlags
from punchboard.cli.flags.reading import ReadFlags
from punchboard.core.counting import counted
from punchboard.core.diagnostics import Problems

if TYPE_CHECKING:
    from punchboard.jobs.deck.make import Deck
    from punchboard.model.questions import QuestionFile
    from punchboard.targets.output import OutputFile


@with_flags(DeckFlags, ReadFlags, SheetFlags, PressFlags)
def deck(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A spreadsheet, a quiz tool's export or a typed list.")],
    out: Annotated[
        Path | None, typer.Option(help="The PDF to write; a folder for other targets. Default: output/FILE.pdf.")
    ] = None,
    lang: Annotated[
        str | None, typer.Option(help="The language of labels and hyphenation. Default: that of the questions.")
    ] = None,
    target: TargetName = "home",
    as_json: Annotated[bool, typer.Option("--json", help="Print what was read as JSON, and write nothing.")] = False,
    **settings: Any,
) -> None:
    """Make printable cards from a file of questions.

    Example: punchboard deck questions.xlsx --title "Class 4b" --answers back
    """
    from punchboard.reading.questions.files import read_questions
    from punchboard.reading.questions.options import ReadOptions

    problems, chosen = Problems(), _taken(settings, DeckFlags)
    with exit_statuses():
        found = read_questions(file, ReadOptions(lang=lang, **_taken(settings, ReadFlags)), problems)
        tell(f"{file.name}: {found.understood}")
        if as_json:
            problems.raise_errors()
            show_diagnostics(problems)
            _show_json(found)
            return
        from punchboard.jobs.deck.make import DeckOptions, deck_language, make_deck
        from punchboard.jobs.deck.write import write_deck

        options, lang = DeckOptions(**chosen), deck_language(found)
        made = make_deck(found.questions, lang, options, problems, name=file.stem, target=target, **settings)
        show_diagnostics(made.warnings)
        _show_summary(made, write_deck(made, out, file))


def _taken(settings: dict[str, Any], group: type) -> dict[str, Any]:
    """Removes the group's flags from the settings, and returns those that were given."""
    values = {name: settings.pop(name, None) for name in group.__annotations__}
    return {name: tuple(v) if isinstance(v, list) else v for name, v in values.items() if v is not None}


def _show_json(found: "QuestionFile") -> None:
    cards = [
        {
            "question": question.question,
            "answer": question.answer,
            "options": question.options,
            "category": question.category,
            "picture": question.picture and question.picture.name,
            "copies": question.copies,
            "line": question.place.line,
        }
        for question in found.questions
    ]
    # As bytes, so that a console's code page cannot change a character.
    typer.echo(json.dumps({"cards": cards}, ensure_ascii=False, indent=2).encode(errors="replace"))


def _show_summary(made: "Deck", written: "dict[Path, OutputFile]") -> None:
    for note in made.notes:
        tell(note)
    if made.target == "home":
        typer.echo(f"{counted(made.cards, 'card')} ({made.lang})")
        rows = [
            (str(path), counted(f.sheets, "sheet"), f.stock, "two-sided" if f.two_sided else "one-sided")
            for path, f in written.items()
        ]
        show_table(rows)
    else:
        path, file = next(iter(written.items()))
        folder = path.parents[len(Path(file.name).parts) - 1]
        typer.echo(f"{counted(made.cards, 'card')} ({made.lang}): {counted(len(written), 'file')} in {folder}")
    typer.echo(f"  {made.advice}")
