"""Reads the studio's table as a deck, and checks it."""

from dataclasses import dataclass

from punchboard.authoring.drafts import Drafts
from punchboard.authoring.table.draft import Draft
from punchboard.authoring.table.questions import TABLE, questions_of
from punchboard.checks.deck import check_repeats
from punchboard.components.deck.kit import deck_kit
from punchboard.components.deck.larger_size import with_advice, with_long_cards_apart
from punchboard.components.deck.numbered import numbered
from punchboard.components.deck.options import DeckOptions
from punchboard.components.deck.shuffling import shuffle_seed, shuffled
from punchboard.components.deck.workshop import deck_workshop
from punchboard.components.workshop import Workshop
from punchboard.core.diagnostics import InputError, Problem, Problems, error
from punchboard.jobs.deck.make import check_pictures
from punchboard.model.questions import Question
from punchboard.reading.questions.language import guess_language
from punchboard.reading.questions.own_sheet import with_own_truths
from punchboard.targets.registry import HOME, choose_target


@dataclass(frozen=True)
class Table:
    """A draft, with its rows read as questions."""

    draft: Draft
    questions: tuple[Question, ...]
    """One for each row that is to be printed, also if it has a problem."""
    problems: tuple[Problem, ...]
    lang: str

    @property
    def options(self) -> DeckOptions:
        return self.draft.choices.deck_options()

    def as_printed(self, question: Question, seed: int | None) -> Question:
        return question if seed is None else shuffled(question, seed)

    def workshop(self, problems: Problems) -> Workshop:
        style = choose_target(HOME, self.draft.choices.home_settings()).style()
        return deck_workshop(self.lang, self.options, style, problems)


def read_draft(drafts: Drafts, draft: Draft, usual_lang: str) -> Table:
    questions, problems = questions_of(draft.rows, drafts)
    lang = draft.choices.lang or guess_language((q.question for q in questions[:60]), usual_lang) or usual_lang
    return Table(draft, tuple(with_own_truths(questions, lang)), tuple(problems), lang)


def table_to_print(drafts: Drafts, draft: Draft, usual_lang: str) -> tuple[Table, Problems]:
    """Gives the table with its problems so far. Raises InputError if it has no question."""
    if not (table := read_draft(drafts, draft, usual_lang)).questions:
        raise InputError(error("empty-table", None))
    return table, Problems(table.problems)


def check_table(drafts: Drafts, draft: Draft, usual_lang: str) -> tuple[list[Problem], str]:
    """Finds every problem by laying out every card, as the download will. Also gives the questions' language."""
    table = read_draft(drafts, draft, usual_lang)
    problems = Problems(table.problems)
    workshop, seed = table.workshop(problems), shuffle_seed(table.questions, table.options)
    entries = numbered([table.as_printed(question, seed) for question in table.questions], workshop, True)
    with problems.collecting():
        workshop.problems.extend(check_repeats([entry.question for entry in entries]))
        kit = with_long_cards_apart(*deck_kit(TABLE, entries, table.options, workshop), table.options)
        check_pictures(kit, entries, table.options)
    return list(with_advice(entries, table.options, workshop)), table.lang
