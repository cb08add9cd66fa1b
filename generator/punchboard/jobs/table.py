"""The studio's table as questions. Each row goes through the reader of `deck`, so that an export reads back alike."""

from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from punchboard.authoring.drafts import Drafts
from punchboard.components.deck.numbered import numbered
from punchboard.components.deck.options import DeckOptions
from punchboard.components.deck.shuffling import shuffled
from punchboard.components.workshop import Workshop
from punchboard.core.diagnostics import Place, Problem, Problems
from punchboard.core.wording import phrase
from punchboard.jobs.deck.kit import draw_deck, shuffle_seed, with_advice
from punchboard.jobs.deck.workshop import deck_workshop
from punchboard.jobs.preview_kit import PrintChoices
from punchboard.model.draft import MOST_ROWS, Draft, Row
from punchboard.model.questions import Picture, Question
from punchboard.reading.questions.entries import RawQuestion, add_entries
from punchboard.reading.questions.keys import LATIN
from punchboard.reading.questions.language import guess_language
from punchboard.reading.questions.options import ReadOptions
from punchboard.reading.questions.source import Source, folded, tidy
from punchboard.targets.registry import choose_target

TABLE = "table"
"""In a diagnostic, the file's name. Its line is the row's place in the draft, from 1."""


@dataclass(frozen=True)
class Table:
    draft: Draft
    questions: tuple[Question, ...]
    """One for each row that is to be printed, also if it has a problem."""
    problems: tuple[Problem, ...]
    lang: str

    @property
    def options(self) -> DeckOptions:
        chosen = self.draft.choices
        same = chosen.model_dump(include={"answers", "size", "large_print", "sets", "shuffle"})
        return DeckOptions(title=tidy(chosen.title), **same)

    @property
    def printing(self) -> dict[str, object]:
        return PrintChoices(**self.draft.choices.model_dump(include={"paper", "ink", "duplex"})).settings()

    def as_printed(self, question: Question, seed: int | None) -> Question:
        return question if seed is None else shuffled(question, seed)

    def workshop(self, problems: Problems) -> Workshop:
        return deck_workshop(self.lang, self.options, choose_target("home", self.printing).style(), problems)


def read_table(drafts: Drafts, draft: Draft, usual_lang: str) -> Table:
    questions, problems, spellings = [], list[Problem](), dict[str, str]()
    for line, row in enumerate(draft.rows, 1):
        if row.is_blank or not row.copies:
            continue
        question, faults = _question(row, line, drafts.stored(row.picture) if row.picture else None)
        category = spellings.setdefault(folded(question.category), question.category)
        questions.append(question if category == question.category else replace(question, category=category))
        problems += faults
    if not any(question.answer or question.options for question in questions):  # cards to talk about
        problems = [replace(found, severity="warning") if found.code == "no-answer" else found for found in problems]
    lang = draft.choices.lang or guess_language((q.question for q in questions[:60]), usual_lang) or usual_lang
    return Table(draft, tuple(questions), tuple(problems), lang)


def check_table(drafts: Drafts, draft: Draft, usual_lang: str) -> list[Problem]:
    """Lays out every card, as the download will."""
    table, problems = read_table(drafts, draft, usual_lang), Problems()
    problems.extend(table.problems)
    workshop, seed = table.workshop(problems), shuffle_seed(table.questions, table.options)
    entries = numbered([table.as_printed(question, seed) for question in table.questions], problems)
    with problems.collecting():
        draw_deck(TABLE, entries, table.options, workshop)
    return list(with_advice(entries, table.options, workshop))


def key_of(row: Row) -> str:
    """What stands in a spreadsheet's answer column."""
    if not row.options:
        return tidy(row.answer)
    right = [index for index, option in enumerate(row.options) if index in row.right and tidy(option)]
    if right and right[-1] >= len(LATIN):
        return "\n".join(tidy(row.options[index]) for index in right)
    return ", ".join(LATIN[index].upper() for index in right)


@lru_cache(maxsize=2 * MOST_ROWS)
def _question(row: Row, line: int, file: Path | None) -> tuple[Question, tuple[Problem, ...]]:
    place, picture = Place(TABLE, line), Picture("picture", file) if file else None
    text, key, category, options = tidy(row.question), key_of(row), tidy(row.category), list(map(tidy, row.options))
    source = Source(TABLE, b"", None, ReadOptions(), Problems())
    entry = RawQuestion(place, text, key, options, category=category, picture=picture or "", copies=str(row.copies))
    with source.problems.collecting():
        add_entries(source, [entry])
    if row.remark:
        said, no_advice = phrase("verbatim", text=row.remark.message), phrase("verbatim", text="")
        source.problems.extend([Problem(row.remark.severity, row.remark.code, said, place, no_advice)])
    if source.questions:
        return source.questions[0], tuple(source.problems)
    offered = tuple(filter(None, options))
    unfinished = Question(text, "" if options else key, place, offered, category=category, picture=picture)
    return unfinished, tuple(source.problems)
