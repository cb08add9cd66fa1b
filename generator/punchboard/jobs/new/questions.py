"""Makes read questions ready for a game's decks, and says what became of them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import cast

from punchboard.authoring.dealing import Pile, deal, describe_piles
from punchboard.checks.deck import check_repeats
from punchboard.components.deck.numbered import Pictures, categories_of, picture_of
from punchboard.components.deck.shuffling import always_first, shuffled
from punchboard.core import limits
from punchboard.core.diagnostics import InputError, Problems, UsageError, error
from punchboard.core.languages import closest_language
from punchboard.families.track.authoring import Origins, put_questions
from punchboard.families.track.spec import TrackSpec
from punchboard.jobs.deck.workshop import label_languages
from punchboard.model.cards import MOST_OPTIONS
from punchboard.model.game import Game
from punchboard.model.questions import Picture, Question
from punchboard.model.spec import GameSpec
from punchboard.reading.edition import read_edition
from punchboard.reading.messages import read_messages
from punchboard.scene.items import Raster

MOST_CARDS = 2000


def add_questions(
    files: dict[str, bytes],
    game: Game[GameSpec],
    edition: str,
    questions: Sequence[Question],
    lang: str,
    problems: Problems,
) -> tuple[Origins, list[str]]:
    """`lang` is that of the questions. One that cannot be a card is reported, and the rest go on to be tried."""
    decks = _question_decks(game)
    if not decks:
        raise UsageError(f"{game.id} has no question decks; start from a game that has, such as gift-tree")
    usable = list(_usable(questions, problems))
    if not usable:
        problems.raise_errors()
        place = questions[0].place._replace(line=None) if questions else None
        raise InputError(error("no-questions", "there is no question to print", place, "give one at least 1 copy"))
    if sum(question.copies for question in usable) > MOST_CARDS:
        place = usable[0].place._replace(line=None)
        raise limits.too_big("game-cards", MOST_CARDS, place)
    problems.extend(found for found in check_repeats(usable) if found.code == "duplicate-card")
    told = []
    if always_first(usable):
        usable = [shuffled(question, 1) for question in usable]
        told.append("The right option was always the first, so the options are shuffled.")
    piles = piles_of(game, edition, usable, lang)
    told += describe_piles(piles, len(categories_of(usable)))
    if len(piles) < len(decks):
        told.append("There are too few questions for every deck. A space without one asks everyone, from any deck.")
    by_deck = dict(zip(decks, piles, strict=False))
    words, images = read_edition(game, edition, problems), _images(usable, problems)
    return put_questions(files, cast(Game[TrackSpec], game), words, by_deck, images), told


def piles_of(game: Game[GameSpec], edition: str, questions: Sequence[Question], lang: str) -> list[Pile]:
    """What each of the game's question decks gets."""
    return deal(_labelled(questions, closest_language(lang, label_languages()) or edition), len(_question_decks(game)))


def _question_decks(game: Game[GameSpec]) -> list[str]:
    decks = game.spec.decks if isinstance(game.spec, TrackSpec) else {}
    return [name for name, deck in decks.items() if deck.kind == "questions"]


def _usable(questions: Sequence[Question], problems: Problems) -> Iterator[Question]:
    wanted = [question for question in questions if question.copies]
    if wanted and not any(question.answer for question in wanted):
        hint = "add a column of answers, or name it with --answer-column"
        problems.error("missing-answer", "a game needs answers, and these questions have none", wanted[0].place, hint)
        return
    for question in wanted:
        if len(question.options) > MOST_OPTIONS:
            message = f"this question has {len(question.options)} options, and a game's card holds {MOST_OPTIONS}"
            problems.error("option-count", message, question.place, "remove some wrong options")
        else:
            yield question


def _labelled(questions: Sequence[Question], lang: str) -> list[Question]:
    """With a category for each, and "True" and "False" in their language."""
    labels = read_messages(lang, None, Problems())
    unnamed, true, false = (labels.say(f"deck.{key}", Problems()).text for key in ("title", "true", "false"))

    def labelled(question: Question) -> Question:
        question = replace(question, category=" ".join(question.category.split()) or unnamed)
        if question.true_false:
            return replace(question, options=(true, false), answer=true if question.truth else false)
        return question

    return list(map(labelled, questions))


def _images(questions: Sequence[Question], problems: Problems) -> dict[Picture, bytes]:
    """As PNG or JPEG, upright, and no larger than a card can show."""
    known, images = Pictures(), {}
    for question in questions:
        if question.picture and (picture := picture_of(question, known, problems)):
            images[question.picture] = next(item.data for item in picture.items if isinstance(item, Raster))
    return images
