"""Every card has its words in an edition, and no two cards are the same."""

from punchboard.checks.findings import Findings, folded, repeats
from punchboard.checks.questions import check_questions
from punchboard.core.diagnostics import Place, did_you_mean, error
from punchboard.families.track.spec import TrackSpec
from punchboard.model.cards import CardSpec, CardWords
from punchboard.model.game import Edition, Game
from punchboard.model.questions import Question
from punchboard.model.spec import GameSpec


def check_card_words(game: Game[GameSpec], edition: Edition) -> Findings:
    if edition.cards is None:
        return
    cards = {card.id: card for card in game.cards}
    previous = Place(str(edition.folder / "cards.csv"), 1)
    for card in cards.values():
        if words := edition.cards.get(card.id):
            previous = words.place
            yield from _check_card(card, words, _is_action(game, card))
        else:
            message = f"card {card.id} has no row in the {edition.lang} edition"
            yield error("missing-card", message, previous, "add its row after this line, or remove it from cards.yaml")
    for card_id, words in edition.cards.items():
        if card_id not in cards:
            unused = cards.keys() - edition.cards.keys()
            hint = did_you_mean(card_id, unused) if unused else "add it to cards.yaml, or remove the row"
            yield error("unknown-card", f"there is no card {card_id} in cards.yaml", words.place, hint)
    originals = (card for card in cards.values() if not card.repeats)
    written = [(card, words) for card in originals if (words := edition.cards.get(card.id)) and words.text]
    # Cards for small children may ask the same thing about different pictures.
    keys = (((folded(w.text), (c.picture, c.count) if c.task else None), (c, w)) for c, w in written)
    for (first, first_words), (card, words) in repeats(keys):
        message = f"card {card.id} says the same as card {first.id} on line {first_words.place.line}"
        yield error("duplicate-card", message, words.place, "write another text for one of them")
    asked = [_question(card, words) for card, words in written if not (card.effect or card.task)]
    yield from check_questions(asked, edition.lang)


def _question(card: CardSpec, words: CardWords) -> Question:
    right = words.right_options
    return Question(words.text, words.answer, words.place, words.options, right, category=f"deck {card.deck}")


def _is_action(game: Game[GameSpec], card: CardSpec) -> bool | None:
    """None for a card that does not suit its deck. That has its own error, and either could be meant."""
    deck = game.spec.decks.get(card.deck) if isinstance(game.spec, TrackSpec) else None
    return None if deck and (deck.kind == "actions") != bool(card.effect) else bool(card.effect)


def _check_card(card: CardSpec, words: CardWords, is_action: bool | None) -> Findings:
    name, place = f"card {card.id}", words.place
    if not words.text:
        what = "action" if card.effect else "question"
        yield error("missing-text", f"{name} has no {what}", place, "write it in the column “text”")
    if is_action and words.answer:
        yield error("unused-answer", f"{name} is an action, and prints no answer", place, "empty the column “answer”")
    if is_action is False and card.task != "act" and not words.answer:
        yield error("missing-answer", f"{name} has no answer", place, "write it in the column “answer”")
    if len(words.options) != card.options:
        message = f"{name} has {len(words.options)} options here, and {card.options} in cards.yaml"
        yield error("option-count", message, place, "fill in as many option columns as cards.yaml says, or change it")
    if words.options and words.answer and words.right_option is None:
        message = f"the answer of {name}, “{words.answer[:40]}”, is not one of its options"
        yield error("answer-not-an-option", message, place, "repeat the right option, or give its letter")
    for _, option in repeats((option.strip(), option) for option in words.options):
        yield error("duplicate-option", f"{name} offers “{option[:40]}” twice", place, "replace one of them")
    if card.task == "count" and words.answer.isdecimal() and words.answer != str(card.count):
        message = f"{name} shows {card.count} things, and its answer is {words.answer}"
        yield error("wrong-count-answer", message, place, "correct the answer, or `count` in cards.yaml")
