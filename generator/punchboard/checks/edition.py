"""Reads an edition, and checks its words against its cards and its source."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import zip_longest

from punchboard.checks.findings import Findings, repeats, wording
from punchboard.checks.messages import check_begun, check_messages, check_stale
from punchboard.checks.questions import check_questions
from punchboard.checks.segments import all_segments, check_segment
from punchboard.core.diagnostics import InputError, Place, Problems, did_you_mean, error
from punchboard.core.languages import PSEUDO
from punchboard.core.wording import Phrase
from punchboard.core.words import Words, card_subject
from punchboard.model.cards import CardSpec, CardWords
from punchboard.model.game import Edition, Game
from punchboard.model.questions import Question
from punchboard.model.segments import Segment, with_segments
from punchboard.model.spec import GameSpec
from punchboard.model.stand_ins import (
    bracketed_segment,
    filled_in,
    lacking_beside_pictures,
    pseudo_edition,
    pseudo_segment,
)
from punchboard.model.styled import printed_form
from punchboard.model.translation import Text
from punchboard.reading.edition import read_cards_alone, read_edition, read_source, with_english_labels
from punchboard.reading.topics import printable_messages
from punchboard.reading.translation.segments import check_ids
from punchboard.reading.translation.texts import read_translation


def checked_edition(game: Game[GameSpec], lang: str, draft: bool, problems: Problems) -> Edition:
    """Gives the words to print. A `draft` shows the source's where it has none."""
    if lang == PSEUDO:
        edition = pseudo_edition(checked_edition(game, game.spec.source_language, True, problems))
        return with_segments(edition, game, {each: pseudo_segment(each) for each in all_segments(game, Problems())})
    try:
        source = edition = read_edition(game, lang, problems)
    except InputError:
        if lang == game.spec.source_language and not draft:  # its cards can be checked without its messages
            problems.extend(_check_card_words(game, read_cards_alone(game, lang)))
        raise
    if draft or lang != game.spec.source_language:
        with problems.collecting():
            source = read_source(game)
    if lang != game.spec.source_language:
        edition = _translated(game, edition, source, draft, problems)
    elif game.spec.pieces or game.spec.rulebook:
        edition = replace(edition, messages=with_english_labels(game, edition.messages, problems))
    if draft:
        edition = filled_in(edition, source, game.cards)
    problems.extend([*_check_card_words(game, edition), *_check_captions(game, edition, source)])
    problems.extend(check_messages(edition.messages, source.messages))
    return edition


def _translated(game: Game[GameSpec], edition: Edition, source: Edition, draft: bool, problems: Problems) -> Edition:
    """Checks how far an edition is, and gives it the words of its segments. Raises InputError if it lacks much."""
    segments, texts, found = all_segments(game, Problems()), list[Text](), Problems()
    with found.collecting():
        translation = read_translation(game, edition.lang, found, segments)
        edition = replace(edition, translation=translation)
        texts = [text for text in translation.texts.values() if text.segment]
        found.extend(() if draft else check_stale(translation))
    if draft and not segments:
        return edition
    if not draft:
        lacking = [text.key for text in texts if text.state == "missing"]
        if unfinished := list(
            check_begun(edition, source, game.cards, printable_messages(game, source.messages), lacking)
        ):
            raise InputError(*check_ids(game), *unfinished)
    problems.extend([*check_ids(game), *found])
    return with_segments(edition, game, _segment_words(texts, edition.lang, draft, problems))


def _segment_words(texts: Iterable[Text], lang: str, draft: bool, problems: Problems) -> dict[Segment, Words]:
    """Leaves out a translation with a fault, so that drawing does not report that again."""
    words = {}
    for text, segment in ((text, text.segment) for text in texts if text.segment):
        (written,), place = text.translation.forms, text.translation.place
        if written:
            faults = list(check_segment(segment, written, place))
        else:
            faults = [error("missing-translation", place, subject=segment.subjects[0], lang=lang, at=segment.place)]
        if not faults:
            words[segment] = Words(written, place)
        elif draft and text.state != "done":
            words[segment] = bracketed_segment(segment)
        else:
            problems.extend(faults)
    return words


def _check_card_words(game: Game[GameSpec], edition: Edition) -> Findings:
    """Checks that every card has its words in an edition, and that no two cards are the same."""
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
    keys = (((wording(w.text), (c.picture, c.count) if c.task else c.pictures_of_options), (c, w)) for c, w in written)
    for (first, first_words), (card, words) in repeats(keys):
        subject, same_as = card_subject(card.id), card_subject(first.id)
        yield error("duplicate-card.game", words.place, subject=subject, same_as=same_as, other=first_words.place)
    asked = [_question(card, words) for card, words in written if words.answer and not (card.effect or card.task)]
    subjects: dict[Place | None, Phrase] = {words.place: card_subject(card.id) for card, words in written}
    for found in check_questions(asked, edition.lang):
        yield found if found.code == "lopsided-answers" else found.with_values(subject=subjects[found.place])


def _check_captions(game: Game[GameSpec], edition: Edition, source: Edition) -> Findings:
    for card in game.cards:
        if (words := (edition.cards or {}).get(card.id)) and (original := (source.cards or {}).get(card.id)):
            for quote in lacking_beside_pictures(card, words, original):
                yield error("missing-text.caption", words.place, subject=card_subject(card.id), quote=quote)


def _question(card: CardSpec, words: CardWords) -> Question:
    right = words.right_options
    return Question(words.text, words.answer, words.place, words.options, right, category=card.deck)


def _is_action(game: Game[GameSpec], card: CardSpec) -> bool | None:
    """Whether the card is an action. None if it does not suit its deck, which has an error of its own."""
    kind = game.spec.deck_kinds.get(card.deck) if game.spec.family else "questions"
    return None if kind and (kind == "actions") != bool(card.effect) else bool(card.effect)


def _check_card(card: CardSpec, words: CardWords, is_action: bool | None) -> Findings:
    subject, place, is_answered = card_subject(card.id), words.place, words.answer or card.answer_picture
    if not words.text:
        yield error("missing-text.action" if card.effect else "missing-text.question", place, subject=subject)
    if is_action and words.answer:
        yield error("unused-answer", place, subject=subject)
    if is_action is False and card.task != "act" and not (is_answered or card.option_pictures):
        yield error("missing-answer.card", place, subject=subject)
    if len(words.options) != card.options:
        yield error("option-count.edition", place, subject=subject, expected=card.options, found=len(words.options))
    if card.option_pictures and words.answer:
        yield error("unused-answer.pictured", place, subject=subject)
    elif not card.option_pictures and words.options and is_answered and not words.right_options:
        yield error("answer-not-an-option", place, subject=subject, quote=words.answer)
    offered = zip_longest(words.options, card.pictures_of_options[: len(words.options)])
    for _, option in repeats(((printed_form(text), picture), text or picture) for text, picture in offered):
        yield error("duplicate-option.game", place, subject=subject, quote=option)
    if card.task == "count" and words.answer.isdecimal() and words.answer != str(card.count):
        yield error("wrong-count-answer", place, subject=subject, expected=card.count, quote=words.answer)
