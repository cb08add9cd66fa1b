"""A question file becomes cards for any target, and perhaps an answer key and a worksheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from punchboard.checks.deck import check_colours, check_repeats
from punchboard.checks.resolution import check_resolution
from punchboard.components.deck.kit import deck_kit
from punchboard.components.deck.larger_size import with_long_cards_apart, with_ways_on
from punchboard.components.deck.looks import describe_looks
from punchboard.components.deck.numbered import NumberedQuestion, categories_of, numbered
from punchboard.components.deck.options import DeckOptions
from punchboard.components.deck.shuffling import shuffle_seed, shuffled
from punchboard.components.deck.workshop import deck_workshop
from punchboard.components.sorts import Card
from punchboard.components.workshop import Kit, Workshop
from punchboard.core.diagnostics import InputError, Problem, Problems, UsageError
from punchboard.core.languages import closest_language, require_language_code
from punchboard.core.records import record
from punchboard.core.system import system_locale
from punchboard.model.questions import Question, QuestionFile
from punchboard.reading.labels import label_languages
from punchboard.targets.base import BaseTarget, Progress
from punchboard.targets.output import OutputFile
from punchboard.targets.registry import HOME, choose_target

if TYPE_CHECKING:
    from punchboard.jobs.deck.own import OwnTable

_CARDS = (Card(), Card(has_two_faces=True))


@record
class Deck:
    """A finished deck, not yet on the disk."""

    name: str
    lang: str
    target: str
    cards: int
    files: tuple[OutputFile, ...]
    """The target's files: for `home`, cards.pdf."""
    papers: tuple[OutputFile, ...]
    """key.pdf and worksheet.pdf, if they were asked for."""
    notes: tuple[str, ...]
    """What was decided for the user."""
    advice: list[str]
    warnings: tuple[Problem, ...]

    @property
    def in_one_folder(self) -> list[OutputFile]:
        """All its files, for a target other than `home`: the papers lie apart from what is sent off."""
        return [*self.files, *(replace(paper, name=f"info/{paper.name}") for paper in self.papers)]


def deck_language(found: "QuestionFile | OwnTable") -> str:
    return found.lang or closest_language(system_locale(), label_languages()) or "en"


def make_deck(
    questions: Sequence[Question],
    lang: str,
    options: DeckOptions,
    problems: Problems,
    *,
    name: str = "deck",
    target: str = "home",
    progress: Progress = lambda step: None,
    **settings: object,
) -> Deck:
    """Checks and draws a deck, and makes its files.

    Raises InputError with every problem, also those that reading left in `problems`. `settings` are the target's.
    """
    maker = choose_target(target, settings, whole_kit=False)
    require_language_code(lang)
    notes = describe_looks(categories_of(questions))
    questions = in_printed_order(questions, options, notes)
    workshop = deck_workshop(lang, options, maker.style(), problems)
    entries = numbered(questions, workshop, target == HOME, progress)
    notes += entries[0].kind.notes(options) if entries else ()
    kit = built_in_cards(name, entries, options, workshop, target)
    return finished_deck(kit, entries, options, maker, target, notes, progress)


def built_in_cards(
    name: str, entries: Sequence[NumberedQuestion], options: DeckOptions, workshop: Workshop, target: str
) -> Kit:
    """Raises InputError, with ways to make long cards fit."""
    if options.long_cards == "apart" and target != HOME:
        raise UsageError(f"--long-cards apart is for home printing; the target {target} needs one --size for all cards")
    workshop.problems.extend(check_repeats([entry.question for entry in entries]))
    kit, entries = deck_kit(name, entries, options, workshop, target == HOME and options.long_cards != "refuse")
    kit = with_long_cards_apart(kit, entries, options) if target == HOME else kit
    check_pictures(kit, entries, options)
    if workshop.problems.has_errors:
        raise InputError(*with_ways_on(entries, options, workshop, may_part=target == HOME))
    return kit


def in_printed_order(questions: Sequence[Question], options: DeckOptions, notes: list[str]) -> Sequence[Question]:
    """Shuffles the options, if that is asked for or called for."""
    if (seed := shuffle_seed(questions, options)) is not None:
        questions = [shuffled(question, seed) for question in questions]
        if not options.shuffle and options.seed is None:
            notes.append("The right option never moved, so the options are shuffled. --no-shuffle keeps them.")
    return questions


def finished_deck(
    kit: Kit,
    entries: Sequence[NumberedQuestion],
    options: DeckOptions,
    maker: BaseTarget,
    target: str,
    notes: Sequence[str],
    progress: Progress = lambda step: None,
) -> Deck:
    """Makes the files of a drawn deck. Raises InputError."""
    name, lang, problems = kit.game, kit.workshop.lang, kit.workshop.problems
    if maker.ink == "mono":
        problems.extend(check_colours([entry.question for entry in entries]))
    with problems.collecting():
        prepared = maker.prepare(kit, progress)
        papers = tuple(_papers(kit, entries, options, maker.ink))
    problems.raise_errors()
    files = tuple(prepared.finish())
    printed = {(entry.kind, entry.id) for file in files for entry in file.entries}
    cards = len(printed & {(piece.kind, piece.id) for piece in kit.pieces if piece.sort in _CARDS})
    advice = list(prepared.advice)
    if apart := [paper.name.removesuffix(".pdf") for paper in papers if paper.stock != "paper"]:
        advice.append(f"Print the {' and the '.join(apart)} on {papers[0].stock}.")
    return Deck(name, lang, target, cards, files, papers, tuple(notes), advice, tuple(problems))


def check_pictures(kit: Kit, entries: Sequence[NumberedQuestion], options: DeckOptions) -> None:
    """Warns the kit's workshop of pictures that are blurred, or cannot be read, at the size that they have got."""
    if any(entry.question.pictures for entry in entries):
        from punchboard.components.deck.diagrams import pictured_cards, small_diagrams

        for entry, items in pictured_cards(kit, entries):
            kit.workshop.problems.extend(check_resolution(entry, items))
        kit.workshop.problems.extend(small_diagrams(kit, entries, options))


def _papers(kit: Kit, entries: Sequence[NumberedQuestion], options: DeckOptions, ink: str) -> Iterator[OutputFile]:
    wanted = {"key": options.answer_key or options.answers == "key", "worksheet": options.worksheet}
    for name in filter(wanted.get, wanted):
        from punchboard.targets.home.deck_papers import paper_file

        yield paper_file(name, kit, entries, options, ink)
