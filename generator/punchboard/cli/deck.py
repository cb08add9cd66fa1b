"""`punchboard deck`."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from punchboard.cli.console import exit_statuses, progress_with_pictures, say, show_diagnostics, show_files, tell
from punchboard.cli.flags import LabelLanguage, QuestionsFile, TargetName, taken, with_flags, with_target_flags
from punchboard.components.deck.options import DeckOptions, LayoutOptions
from punchboard.core.diagnostics import Problems
from punchboard.core.terminal import harmless, unguarded
from punchboard.core.wording import counted
from punchboard.reading.questions.options import ReadOptions
from punchboard.targets.registry import HOME

if TYPE_CHECKING:
    from punchboard.jobs.deck.make import Deck
    from punchboard.model.questions import Question, QuestionFile
    from punchboard.targets.output import OutputFile


@with_target_flags(for_deck=True)
@with_flags(DeckOptions, LayoutOptions, ReadOptions)
def deck(
    file: QuestionsFile,
    out: Annotated[
        Path | None, typer.Option(help="The PDF to write; a folder for other targets. Default: output/FILE.pdf.")
    ] = None,
    lang: LabelLanguage = None,
    target: TargetName = HOME,
    as_json: Annotated[bool, typer.Option("--json", help="Print what was read as JSON, and write nothing.")] = False,
    **settings: Any,
) -> None:
    """Make printable cards from a file of questions, or from any table and your own layout.

    Example: punchboard deck questions.xlsx --title "Class 4b" --answers back

    Example: punchboard deck cards.xlsx --layout card.svg --back back.png
    """
    from punchboard.cli.asking import read_or_ask

    problems, chosen = Problems(), taken(settings, DeckOptions)
    with exit_statuses():
        reading = ReadOptions(lang=lang, **taken(settings, ReadOptions))
        if drawings := taken(settings, LayoutOptions):
            _own_deck(file, out, target, as_json, LayoutOptions(**drawings), reading, chosen, settings)
            return
        found = read_or_ask(file, reading, problems)
        if as_json:
            problems.raise_errors()
            show_diagnostics(problems)
            _show_json(found)
            return
        from punchboard.jobs.deck.make import deck_language, make_deck

        options, lang = DeckOptions(**chosen), deck_language(found)
        with progress_with_pictures(questions := found.questions) as step:
            made = make_deck(
                questions, lang, options, problems, name=file.stem, target=target, progress=step, **settings
            )
        _write(made, out, file, reading)


def _own_deck(
    file: Path,
    out: Path | None,
    target: str,
    as_json: bool,
    drawings: LayoutOptions,
    reading: ReadOptions,
    chosen: dict[str, Any],
    settings: dict[str, Any],
) -> None:
    from punchboard.cli.asking import read_or_ask
    from punchboard.components.deck.own_layout import OwnLayout
    from punchboard.jobs.deck.own import OwnTable, check_flags, make_own_deck, read_table

    problems, options, own = Problems(), DeckOptions(**chosen), OwnLayout(drawings, file)
    check_flags(own, chosen | settings)
    if table := read_table(file, own, reading, options, problems):
        tell(f"{file.name}: {table.understood}")
    found = table or read_or_ask(file, reading, problems)
    if not as_json:
        made = make_own_deck(found, own, options, problems, name=file.stem, target=target, **settings)
        _write(made, out, file, reading, own.drawings)
        return
    problems.raise_errors()
    show_diagnostics(problems)
    if isinstance(found, OwnTable):
        _print_json(found.cards)
    else:
        _show_json(found)


def _show_json(found: "QuestionFile") -> None:
    cards = [
        {
            "question": question.question,
            "answer": question.answer,
            "options": question.options,
            "category": question.category,
            "picture": question.picture and question.picture.name,
            "right": question.right,
            "answer_picture": question.answer_picture and question.answer_picture.name,
            "option_pictures": [each and each.name for each in question.option_pictures],
            "copies": question.copies,
            "line": question.place.line,
            **_with_tags(question),
        }
        for question in found.questions
    ]
    _print_json(cards)


def _with_tags(question: "Question") -> dict[str, object]:
    """The texts once more, with their styles as tags, if any has one."""
    from punchboard.model.styled import Styled
    from punchboard.model.tagged import tagged

    if Styled not in map(type, texts := (question.question, question.answer, *question.options)):
        return {}
    text, answer, *options = map(tagged, texts)
    return {"styled": {"question": text, "answer": answer, "options": options}}


def _print_json(cards: Sequence[object]) -> None:
    # As bytes, so that a console's code page cannot change a character.
    text = harmless(json.dumps({"cards": cards}, ensure_ascii=False, indent=2))
    typer.echo(text.encode(errors="replace"), file=unguarded(sys.stdout))  # in UTF-8, whatever the console has


def _write(made: "Deck", out: Path | None, file: Path, reading: ReadOptions, drawings: Sequence[Path] = ()) -> None:
    from punchboard.jobs.deck.write import write_deck
    from punchboard.targets.origins import Origin

    show_diagnostics(made.warnings)
    written = write_deck(made, out, Origin(file, reading.sheet), problems := Problems(), drawings)
    show_diagnostics(problems)
    _show_summary(made, written)


def _show_summary(made: "Deck", written: "dict[Path, OutputFile]") -> None:
    for note in made.notes:
        tell(note)
    if made.target == HOME:
        say(f"{counted(made.cards, 'card')} ({made.lang})")
        show_files(written)
    else:
        path, file = next(iter(written.items()))
        folder = path.parents[len(Path(file.name).parts) - 1]
        say(f"{counted(made.cards, 'card')} ({made.lang}): {counted(len(written), 'file')} in {folder}")
    say(f"  {made.advice[0]}", *made.advice[1:])
