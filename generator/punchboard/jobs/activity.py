"""Questions become a classroom activity: its pieces, its solution and a page for the teacher."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from punchboard.checks.deck import check_repeats
from punchboard.checks.resolution import check_resolution
from punchboard.components.activities.lesson import Activity, Lesson
from punchboard.components.activities.options import AT_A_TABLE, KINDS, ActivityOptions, check_kind
from punchboard.components.activities.versions import swapped
from punchboard.components.deck.numbered import NumberedQuestion, numbered
from punchboard.components.deck.workshop import deck_workshop
from punchboard.components.workshop import Kit
from punchboard.core.diagnostics import Problem, Problems, UsageError
from punchboard.core.files import OUTPUT
from punchboard.core.languages import require_language_code
from punchboard.core.settings import flag_name
from punchboard.core.wording import counted
from punchboard.jobs.deck.write import write_folder
from punchboard.model.questions import Question
from punchboard.targets.base import Progress
from punchboard.targets.origins import Origin
from punchboard.targets.output import OutputFile
from punchboard.targets.registry import HOME, choose_target


@dataclass(frozen=True)
class MadeActivity:
    """A finished activity, not yet on the disk."""

    name: str
    kind: str
    lang: str
    summary: list[str]
    files: tuple[OutputFile, ...]
    advice: list[str]
    warnings: tuple[Problem, ...]


def make_activity(
    kind: str,
    questions: Sequence[Question],
    lang: str,
    options: ActivityOptions,
    problems: Problems,
    *,
    name: str = "activity",
    progress: Progress = lambda step: None,
    **settings: object,
) -> MadeActivity:
    """Deals, proves and draws an activity, and makes its files.

    Raises InputError with every problem, also those that reading left in `problems`. `settings` are those of `home`.
    """
    check_kind(kind)
    require_language_code(lang)
    options = options.for_class(kind)
    maker = choose_target(HOME, settings, whole_kit=False)
    workshop = deck_workshop(lang, options, maker.style(), problems)
    entries = [entry for entry in numbered(questions, workshop, True, progress) if entry.question.copies]
    problems.raise_errors()
    for setting in options.unused_by(kind):
        takers = tuple(each for each in KINDS if setting in KINDS[each])
        problems.warning("no-effect.activity", None, flag=flag_name(setting), activity=kind, takers=takers)
    if kind == "test":  # a game of pairs turns its rows round, leaves repeated ones out, and says so itself
        entries = swapped(entries, problems) if options.swap else entries
        problems.extend(check_repeats([entry.question for entry in entries]))
    place = questions[0].place._replace(line=None) if questions else None
    lesson = Lesson(kind, entries, options, workshop, place, maker.ink)
    with problems.collecting():
        activity: Activity = import_module(f"punchboard.components.activities.{kind}").make(lesson)
        problems.raise_errors()
        problems.extend(_too_coarse(entries, activity))
        prepared = maker.prepare(Kit(name, lesson.title, tuple(activity.components), workshop), progress)
    problems.raise_errors()
    summary = activity.summary
    if options.pupils and kind in AT_A_TABLE:
        summary += f"; {counted(options.sets, 'set')} for {counted(options.pupils, 'pupil')}"
    return MadeActivity(
        name, kind, lang, [summary, *activity.remarks], tuple(prepared.finish()), prepared.advice, tuple(problems)
    )


def _too_coarse(entries: Sequence[NumberedQuestion], activity: Activity) -> Iterator[Problem]:
    """Warns of pictures with too few pixels. All sets show the same items, so each is looked at once."""
    items = {id(item): item for part in activity.components for piece in part.pieces for item in piece.front}
    for entry in (entry for entry in entries if entry.pictures):
        yield from check_resolution(entry, list(items.values()))


def write_activity(made: MadeActivity, out: Path | None, source: Origin, problems: Problems) -> dict[Path, OutputFile]:
    """Writes the PDFs and their manifest into a folder, and returns each PDF by its path."""
    folder = out or Path(OUTPUT, f"{made.name}-{made.kind}")
    if folder.suffix.lower() == ".pdf":
        raise UsageError("an activity has several files, so --out must name a folder")
    about = {"game": made.name, "activity": made.kind, "lang": made.lang, "target": HOME}
    return write_folder(folder, made.files, about, source, problems)
