"""Prints the studio's table as cards, a key, a worksheet or a whole game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from punchboard.authoring.drafts import Drafts
from punchboard.authoring.new_game.questions import piles_of
from punchboard.authoring.table.draft import Draft
from punchboard.components.deck.shuffling import shuffle_seed
from punchboard.core.diagnostics import Problem, Problems
from punchboard.core.languages import closest_language
from punchboard.jobs.deck.make import make_deck
from punchboard.jobs.load import load
from punchboard.jobs.new import load_theme, new
from punchboard.jobs.preview_kit import hold_kit
from punchboard.jobs.table.check import Table, table_to_print
from punchboard.model.piles import Pile
from punchboard.reading.questions.own_sheet import with_own_truths
from punchboard.targets.output import WHOLE_KIT

_GAME, _THEME = "gift-tree", "classroom"


@dataclass(frozen=True)
class Download:
    data: bytes
    warnings: Sequence[Problem] = ()
    """Those that concern no row, as the table shows the others."""
    piles: Sequence[Pile] = ()
    """A game's question decks."""
    other_lang: str = ""
    """A game's language, if it has no edition in that of the questions."""


def game_languages() -> tuple[str, ...]:
    return load(_GAME).languages


def table_pdf(drafts: Drafts, draft: Draft, usual_lang: str, what: str) -> Download:
    """Makes `what`: cards, key, worksheet or game. Raises InputError while any row has an error."""
    table, problems = table_to_print(drafts, draft, usual_lang)
    if what == "game":
        problems.raise_errors()
        return _game(drafts, table, problems)
    options = draft.choices.worksheet_options() if what == "worksheet" else table.options
    options = replace(options, answer_key=what == "key")
    deck = make_deck(table.questions, table.lang, options, problems, **draft.choices.home_settings())
    data = {file.name: file.data for file in (*deck.files, *deck.papers)}[f"{what}.pdf"]
    return Download(data, [found for found in problems if what == "cards" and not found.file])


def _game(drafts: Drafts, table: Table, problems: Problems) -> Download:
    seed, title = shuffle_seed(table.questions, table.options), table.options.title or None
    lang = table.draft.choices.game_lang or table.lang
    questions = with_own_truths((table.as_printed(question, seed) for question in table.questions), lang)
    with drafts.scratch() as scratch:
        folder = scratch / "quiz"
        new(folder, _GAME, questions=questions, lang=lang, title=title, theme=_THEME, problems=problems)
        kit = hold_kit(folder, lang, table.draft.choices.home_settings())
    data, warnings = kit.printable()[WHOLE_KIT].data, [found for found in kit.problems if not found.file]
    piles = piles_of(load_theme(_THEME, load(_GAME)), kit.lang, questions, lang)
    return Download(data, warnings, piles, "" if closest_language(lang, [kit.lang]) else kit.lang)
