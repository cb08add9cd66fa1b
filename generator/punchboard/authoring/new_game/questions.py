"""Makes read questions ready for a game's decks, and says what became of them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from punchboard.art.pictures import picture_bytes, self_contained
from punchboard.art.svg.document import Surroundings
from punchboard.authoring.dealing import deal, describe_piles, mixed_in, shortened
from punchboard.checks.deck import check_repeats
from punchboard.checks.findings import folded
from punchboard.components.deck.numbered import LONGEST_SIDE, categories_of, pictures_of, with_hint
from punchboard.components.deck.shuffling import always_in_one_place, shuffled
from punchboard.core import limits
from punchboard.core.data import PICTURE_SUFFIXES
from punchboard.core.diagnostics import InputError, Place, Problems, UsageError, error
from punchboard.core.files import inside
from punchboard.core.languages import closest_language
from punchboard.core.wording import counted
from punchboard.model.game import Edition, Game
from punchboard.model.piles import Pile, Provenance
from punchboard.model.questions import Picture, Question
from punchboard.model.spec import GameSpec
from punchboard.play.family import Family
from punchboard.reading.edition import read_edition
from punchboard.reading.labels import label_languages
from punchboard.reading.messages import read_messages
from punchboard.text.fonts import FontSet


def add_questions(
    files: dict[str, bytes],
    family: Family[Any],
    game: Game[GameSpec],
    edition: str,
    questions: Sequence[Question],
    lang: str,
    problems: Problems,
    adding: bool = False,
) -> tuple[Provenance, list[str]]:
    """Puts questions that are in `lang` into a game's `files`: if `adding`, beside its own, and else in their place.

    One that cannot be a card is reported, and left out.
    """
    decks = _question_decks(game)
    if not decks:
        raise UsageError(f"{game.id} has no question decks; start from a game that has, such as gift-tree")
    usable = list(_usable(questions, problems))
    if not usable:
        problems.raise_errors()
        place = questions[0].place._replace(line=None) if questions else None
        raise InputError(error("no-questions.for-game", place))
    kept = sum(card.deck in decks for card in game.cards) if adding else 0
    if kept + sum(question.copies for question in usable) > limits.COUNT:
        place = usable[0].place._replace(line=None)
        raise limits.too_big("game-cards", limits.COUNT, place)
    problems.extend(found for found in check_repeats(usable) if found.code == "duplicate-card")
    told = []
    if always_in_one_place(usable):
        usable = [shuffled(question, 1) for question in usable]
        told.append("The right option never moved, so the options are shuffled.")
    words = read_edition(game, edition, problems)
    if adding:
        names = {deck: words.messages.say(f"deck.{deck}", problems).text for deck in decks}
        own = Counter(card.deck for card in game.cards if card.own)
        by_deck = mixed_in(_labelled(usable, lang, edition, needs_category=False), names, own)
        told += _describe_added(by_deck, game, words)
    else:
        piles = piles_of(game, edition, usable, lang)
        told += describe_piles(piles, len(categories_of(usable)))
        if len(piles) < len(decks):
            told.append("There are too few questions for every deck. A space without one asks everyone, from any deck.")
        by_deck = dict(zip(decks, piles, strict=False))
    return family.put_questions(files, game, words, by_deck, _images(usable, problems), adding), told


def _describe_added(piles: Mapping[str, Pile], game: Game[GameSpec], edition: Edition) -> Iterator[str]:
    yield "Your questions are mixed into the decks, and a kit for --players takes them first:"
    for deck, pile in piles.items():
        in_all = pile.cards + sum(card.deck == deck for card in game.cards)
        yield f"  “{pile.name}”: {counted(pile.cards, 'new card')}, {in_all} in all"
    known = {folded(words.text) for words in (edition.cards or {}).values()}
    if again := [each for pile in piles.values() for each in pile.questions if folded(each.question) in known]:
        yield f"The game already had {len(again)} of them, such as “{shortened(again[0].question)}”; it keeps both."


def piles_of(game: Game[GameSpec], edition: str, questions: Sequence[Question], lang: str) -> list[Pile]:
    """Deals the questions over the game's question decks."""
    return deal(_labelled(questions, lang, edition), len(_question_decks(game)))


def _question_decks(game: Game[GameSpec]) -> list[str]:
    return [name for name, kind in game.spec.deck_kinds.items() if kind == "questions"]


def _usable(questions: Sequence[Question], problems: Problems) -> Iterator[Question]:
    wanted = [question for question in questions if question.copies]
    if wanted and not any(question.has_answer for question in wanted):
        problems.error("missing-answer.for-game", wanted[0].place)
        return
    for question in wanted:
        if len(question.options) > limits.GAME_OPTIONS:
            problems.error(
                "option-count.for-game", question.place, options=len(question.options), most=limits.GAME_OPTIONS
            )
        elif question.option_pictures and not question.right:
            problems.error("missing-answer.for-game", question.place)
        else:
            yield question


def _labelled(questions: Sequence[Question], lang: str, edition: str, needs_category: bool = True) -> list[Question]:
    """Gives each question a category, and its labels, such as "True" and "False", in its language."""
    labels = read_messages(closest_language(lang, label_languages()) or edition, None, Problems())
    keys = ("title", "true", "false", "several")
    unnamed, true, false, several = (labels.say(f"deck.{key}", Problems()).text for key in keys)

    def labelled(question: Question) -> Question:
        question = replace(question, category=" ".join(question.category.split()) or unnamed * needs_category)
        if question.true_false:
            return replace(question, options=(true, false), answer=true if question.truth else false)
        if question.right[1:] and several not in question.question:
            return replace(question, question=with_hint(question.question, several))
        return question

    return list(map(labelled, questions))


def _images(questions: Sequence[Question], problems: Problems) -> dict[Picture, bytes]:
    """Makes a file of each picture that needs no other: a drawing as it is, pixels no more than a card can show."""
    images = {}
    for named in pictures_of(questions, problems, FontSet()):
        source = named.source
        data, file = (source, named.name) if isinstance(source, bytes) else (picture_bytes(source), str(source))
        images[named] = self_contained(data, Surroundings(Place(file), named.folder), LONGEST_SIDE)
    return images


def questions_in(game: Game[GameSpec], lang: str, problems: Problems) -> Iterator[Question]:
    """Reads the questions back out of a game's decks."""
    if not game.cards:
        return
    edition = read_edition(game, lang, problems)
    for card in game.cards:
        words = (edition.cards or {}).get(card.id)
        if words and game.spec.deck_kinds.get(card.deck) == "questions":
            category = edition.messages.say(f"topic.{card.topic}" if card.topic else f"deck.{card.deck}", problems).text
            names = (card.picture, card.answer_picture, *card.pictures_of_options)
            asked, shown, *offered = (_own_picture(game.folder, name) if name else None for name in names)
            right = card.right_options(words)
            answer = words.answer or "; ".join(filter(None, (words.options[index] for index in right)))
            question = Question(words.text, answer, words.place, words.options, right, None, category, asked)
            yield replace(question, answer_picture=shown, option_pictures=tuple(offered))


def _own_picture(folder: Path, name: str) -> Picture | None:
    paths = (inside(folder, f"art/pictures/{name}{suffix}") for suffix in PICTURE_SUFFIXES)
    return next((Picture(path.name, path, folder) for path in paths if path.is_file()), None)
