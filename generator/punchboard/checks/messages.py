"""An edition has every message of its source, up to date, with the same placeholders and every plural form."""

from collections.abc import Collection, Iterable, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from punchboard.checks.findings import Findings
from punchboard.core.diagnostics import Place, Problems, error, warning
from punchboard.core.plurals import Plurals, plurals_of
from punchboard.core.system import shell_word
from punchboard.core.wording import and_more
from punchboard.core.words import message_subject
from punchboard.model.cards import CardSpec
from punchboard.model.game import Edition
from punchboard.model.messages import PLACEHOLDER, Message, Messages, placeholders
from punchboard.model.stand_ins import is_written
from punchboard.model.translation import Translation

_WORTH_LISTING = 30
_KEYS_NAMED = 3
_NAMED_BY_THE_AUTHOR = ("deck.", "space.", "friend.", "variant.", "topic.", "pieces.")
_ALIKE = 0.9


def check_messages(messages: Messages, source: Messages) -> Findings:
    missing = Problems()
    for key in _missing(messages, source):
        messages.report_missing(key, missing)
    yield from missing
    for key, message in messages.by_key.items():
        if messages.has(key):
            yield from check_message(key, message, source.by_key.get(key, message), messages.lang)


def check_begun(
    edition: Edition, source: Edition, cards: Iterable[CardSpec], needed: Iterable[str], segments: Sequence[str] = ()
) -> Findings:
    """Gives one error in place of hundreds, if an edition lacks much.

    `needed` are the keys of its messages, and `segments` those of the segments that it lacks.
    """
    lacking = [*_missing(edition.messages, source.messages), *segments]
    if edition.cards is not None:
        written = (card for card in cards if card.id in (source.cards or {}))
        lacking += [card.id for card in written if not is_written(card, edition.cards.get(card.id))]
    if lacking:  # common messages alone may be ones that this build does not print
        lacking += [key for key in needed if not edition.messages.has(key) and key not in lacking]
    if len(lacking) > _WORTH_LISTING:
        key = "unfinished-edition.cards" if set(lacking) & set(source.cards or ()) else "unfinished-edition"
        yield error(
            "unfinished-edition.texts" if segments else key,
            edition.messages.place,
            lang=edition.lang,
            count=len(lacking),
            keys=tuple(lacking[:_KEYS_NAMED]),
        )


def check_stale(translation: Translation, *, common: bool = False) -> Findings:
    """Warns of the edition's own texts whose source has changed or, with `common`, of the common messages."""
    texts = [
        text
        for text in translation.texts.values()
        if text.is_in_doubt and (Path(text.translation.place.file).parent != translation.folder) == common
    ]
    if stale := [text for text in texts if not text.to_review]:
        named = _first_of(translation, [text.key for text in stale])
        yield warning("stale-translation", stale[0].translation.place, lang=translation.lang, **named)
    if adapted := [text for text in texts if text.to_review]:
        named = _first_of(translation, translation.to_review)
        yield warning("review-adapted", adapted[0].translation.place, lang=translation.lang, **named)


def _first_of(translation: Translation, keys: list[str]) -> dict[str, Any]:
    """Names the first keys for the message, and with the game's folder for the commands in the hint."""
    more = and_more(len(keys) - _KEYS_NAMED)
    first, game = tuple(keys[:_KEYS_NAMED]), shell_word(translation.folder.parent)
    return {"keys": first, "more": more, "game": game, "names": " ".join(map(shell_word, first))}


def check_misspelt_keys(messages: Messages, common: Collection[str]) -> Findings:
    """Warns of a key that is nearly that of a common message. A game's templates may print other keys of their own."""
    for key, message in messages.by_key.items():
        if key in common or key.startswith(_NAMED_BY_THE_AUTHOR) or message.place.file != messages.place.file:
            continue
        if close := get_close_matches(key, common, 1, _ALIKE):
            yield warning("misspelt-message", message.place, subject=message_subject(key), meant=close[0])


def _missing(messages: Messages, source: Messages) -> list[str]:
    """The keys of the game's own messages that the edition lacks. Drawing reports a common one, if it is printed."""
    own = (key for key, original in source.by_key.items() if source.is_own(original))
    return [key for key in own if not messages.has(key)]


def check_message(key: str, message: Message, original: Message, lang: str) -> Findings:
    plurals, place = plurals_of(lang), message.place
    if original.plural or message.plural:
        forms = [*message.forms, *[""] * plurals.count][: plurals.count]
        if "" in forms:
            lacking = forms.index("")
            yield error(
                "missing-plural" if message.plural else "missing-plural.singular",
                place,
                subject=message_subject(key),
                lang=lang,
                expected=plurals.count,
                form=lacking,
                examples=plurals.examples(lacking),
            )
    known = sorted(placeholders(" ".join((*original.forms, "{n}" * message.plural))))
    faults = [
        *message.unknown_placeholders(key, known),
        *_check_placeholders(key, [form for form in message.forms if form], original, place),
        *_check_numbers(key, message, original, plurals),
    ]
    yield from faults[:1]  # a misspelt placeholder is also a lost one


def _check_numbers(key: str, message: Message, original: Message, plurals: Plurals) -> Findings:
    """Reports a plural form that serves several numbers and lacks {n}.

    French counts 0 with 1, but no game prints a count of none.
    """
    if message.plural and "n" in original.placeholders:
        for index, (form, numbers) in enumerate(zip(message.forms, plurals.numbers, strict=False)):
            if form and "n" not in placeholders(form) and len(set(numbers) - {0}) > 1:
                subject, examples = message_subject(key), plurals.examples(index)
                yield error("bad-placeholder.number", message.place, subject=subject, form=index, examples=examples)


def _check_placeholders(key: str, forms: list[str], original: Message, place: Place) -> Findings:
    wanted = set.intersection(*map(placeholders, original.forms))
    # A form may spell its number out, as in "one card", so long as some form shows it.
    lost = {name for form in forms for name in wanted - placeholders(form) - {"n"}}
    lost |= original.placeholders - placeholders(" ".join(forms))
    if any(brace in PLACEHOLDER.sub("", form) for form in forms for brace in "{}"):
        yield error("bad-placeholder.broken", place, subject=message_subject(key))
    elif lost:
        yield error("bad-placeholder.lost", place, subject=message_subject(key), name=min(lost))
