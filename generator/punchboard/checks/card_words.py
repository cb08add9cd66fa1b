"""Every card has its words in an edition, and no two cards are the same."""

from punchboard.checks.findings import Findings, folded, repeats
from punchboard.checks.questions import check_questions
from punchboard.core.diagnostics import Place, did_you_mean, error
from punchboard.core.wording import Phrase
from punchboard.core.words import card_subject
from punchboard.model.cards import CardSpec, CardWords
from punchboard.model.game import Edition, Game
from punchboard.model.questions import Question
from punchboard.model.spec import GameSpec


def check_card_ids(game: Game[GameSpec]) -> Findings:
    for first, index in repeats((card.id, index) for index, card in enumerate(game.cards)):
        subject, other = card_subject(game.cards[index].id), game.place_of_card(first)
        yield error("duplicate-id.card", game.place_of_card(index), subject=subject, other=other)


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
            yield error("missing-card", previous, subject=card_subject(card.id), lang=edition.lang)
    for card_id, words in edition.cards.items():
        if card_id not in cards:
            unused = cards.keys() - edition.cards.keys()
            advice = did_you_mean(card_id, unused) if unused else None
            yield error("unknown-card.not-listed", words.place, advice, subject=card_subject(card_id))
    originals = (card for card in cards.values() if not card.repeats)
    written = [(card, words) for card in originals if (words := edition.cards.get(card.id)) and words.text]
    # Cards for small children may ask the same thing about different pictures.
    keys = (((folded(w.text), (c.picture, c.count) if c.task else None), (c, w)) for c, w in written)
    for (first, first_words), (card, words) in repeats(keys):
        subject, same_as = card_subject(card.id), card_subject(first.id)
        yield error("duplicate-card.game", words.place, subject=subject, same_as=same_as, other=first_words.place)
    asked = [_question(card, words) for card, words in written if not (card.effect or card.task)]
    subjects: dict[Place | None, Phrase] = {words.place: card_subject(card.id) for card, words in written}
    for found in check_questions(asked, edition.lang):
        yield found if found.code == "lopsided-answers" else found.with_values(subject=subjects[found.place])


def _question(card: CardSpec, words: CardWords) -> Question:
    right = words.right_options
    return Question(words.text, words.answer, words.place, words.options, right, category=card.deck)


def _is_action(game: Game[GameSpec], card: CardSpec) -> bool | None:
    """Whether the card is an action. None if it does not suit its deck, which has an error of its own."""
    kind = game.spec.deck_kinds.get(card.deck) if game.spec.family else "questions"
    return None if kind and (kind == "actions") != bool(card.effect) else bool(card.effect)


def _check_card(card: CardSpec, words: CardWords, is_action: bool | None) -> Findings:
    subject, place = card_subject(card.id), words.place
    if not words.text:
        yield error("missing-text.action" if card.effect else "missing-text.question", place, subject=subject)
    if is_action and words.answer:
        yield error("unused-answer", place, subject=subject)
    if is_action is False and card.task != "act" and not words.answer:
        yield error("missing-answer.card", place, subject=subject)
    if len(words.options) != card.options:
        yield error("option-count.edition", place, subject=subject, expected=card.options, found=len(words.options))
    if words.options and words.answer and words.right_option is None:
        yield error("answer-not-an-option", place, subject=subject, quote=words.answer)
    for _, option in repeats((option.strip(), option) for option in words.options):
        yield error("duplicate-option.game", place, subject=subject, quote=option)
    if card.task == "count" and words.answer.isdecimal() and words.answer != str(card.count):
        yield error("wrong-count-answer", place, subject=subject, expected=card.count, quote=words.answer)
