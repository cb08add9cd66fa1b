"""Pairs every text that a game can print with an edition's translation of it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from punchboard.core.data import COMMON_MESSAGES, is_built_in
from punchboard.core.diagnostics import Place, Problems
from punchboard.core.files import inside
from punchboard.core.plurals import plurals_of
from punchboard.model.edition_files import RECORD_FILE, TranslationRecord
from punchboard.model.game import Edition, Game
from punchboard.model.messages import Message
from punchboard.model.segments import KINDS, Segment, Stored
from punchboard.model.spec import GameSpec
from punchboard.model.tagged import tagged
from punchboard.model.translation import UNSURE, State, Text, Translation, exact_fingerprint, fingerprint
from punchboard.reading.card_words import OPTION_COLUMNS, read_card_rows
from punchboard.reading.edition import read_source
from punchboard.reading.messages import read_messages
from punchboard.reading.topics import is_optional, translatable_messages
from punchboard.reading.translation.pairing import paired
from punchboard.reading.translation.segments import catalogue_path, read_stored
from punchboard.reading.translation.sources import read_sources
from punchboard.reading.validation import read_versioned, validate


@lru_cache(maxsize=256)
def _folder_of(file: str) -> Path:
    return Path(file).parent


def read_translation(
    game: Game[GameSpec], lang: str, problems: Problems, segments: Sequence[Segment] = ()
) -> Translation:
    """Reads every text of an edition, with its source and its state.

    Raises InputError if the edition's files cannot be read.
    """
    source, folder = read_source(game), game.folder / lang
    records = {
        folder: _read_record(inside(game.folder, f"{lang}/{RECORD_FILE}")),
        COMMON_MESSAGES / lang: _read_record(COMMON_MESSAGES / lang / RECORD_FILE),
    }
    texts = [*_messages(game, source, lang, problems), *_cards(game, source, lang, problems)]
    english = read_messages("en", None, Problems()).by_key
    judged = [replace(text, state=_state(text, source, folder, records, english)) for text in texts]
    judged = list(_with_history(judged, records))
    stored, of_segments = {}, list[Text]()
    for kind in KINDS:
        if some := [segment for segment in segments if segment.kind == kind]:
            stored[kind] = read_stored(path := catalogue_path(game, lang, kind), lang, problems)
            of_segments += _segments(some, stored[kind], path)
    # A translator starts with what is the game's own.
    first = [text for text in judged if source.messages.is_own(text.original)] if segments else []
    by_key = {text.key: text for text in (*first, *of_segments, *judged)}
    return Translation(game.id, source.lang, lang, folder, by_key, records, stored)


def _segments(segments: Sequence[Segment], stored: Sequence[Stored], path: Path) -> Iterator[Text]:
    pairs, blanks, keys = paired(segments, stored), {entry.source: entry.place for entry in stored}, set[str]()
    for segment in segments:
        entry, key = pairs.get(segment), _key(segment)
        while key in keys:  # two texts of a layout may differ in their spaces alone
            key += "+"
        keys.add(key)
        place = entry.place if entry else blanks.get(segment.source, Place(str(path), 1))
        original = Message((segment.source,), False, segment.place)
        translation = Message((entry.translation if entry else "",), False, place, fuzzy=bool(entry and entry.unsure))
        earlier = (entry.source,) if entry and fingerprint([entry.source]) != fingerprint(original.forms) else ()
        state: State = "missing" if entry is None else "stale" if entry.unsure or earlier else "done"
        yield Text(key, original, translation, state, path, segment=segment, stored=entry, earlier=earlier)


def _with_history(texts: Sequence[Text], records: Mapping[Path, TranslationRecord]) -> Iterator[Text]:
    """Finds the adapted texts whose source has changed, and gives them and the stale ones their earlier source."""
    sources_in = cache(read_sources)
    for text in texts:
        if text.state not in ("stale", "adapted"):
            yield text
            continue
        home, now = _folder_of(text.translation.place.file), fingerprint(text.original.forms)
        then = records.get(home, TranslationRecord()).sources.get(text.key, now).partition("-")[0]
        earlier = sources_in(home).get(text.key, ()) if then != now else ()
        is_known = fingerprint(earlier) != now and then in (UNSURE, fingerprint(earlier))
        yield replace(text, to_review=text.state == "adapted" and then != now, earlier=earlier if is_known else ())


def _key(segment: Segment) -> str:
    """Names a segment for people: by its first cell, or by its first words."""
    if segment.kind == "tables":
        return segment.spots[0]
    start = "-".join(re.findall(r"\w+", segment.source.lower())[:3])[:30]
    return f"{segment.kind}/{start}-{exact_fingerprint([segment.source])[:6]}"


def _read_record(path: Path) -> TranslationRecord:
    return validate(TranslationRecord, *read_versioned(path)) if path.exists() else TranslationRecord()


def _messages(game: Game[GameSpec], source: Edition, lang: str, problems: Problems) -> Iterator[Text]:
    """The game's messages as texts.

    Only a built-in game adds to the common messages. Any other keeps all its translations in its own folder.
    """
    own = inside(game.folder, f"{lang}/messages.po")
    messages, shares = read_messages(lang, own if own.exists() else None, problems), is_built_in(game.folder)
    common = cache(lambda file: COMMON_MESSAGES / lang / Path(file).name)
    for key, original in translatable_messages(game, source.messages).items():
        found = messages.by_key.get(key) or Message((), original.plural, Place(str(own), 1))
        plural = original.plural or found.plural
        count = plurals_of(lang).count if plural else 1
        forms = (*found.forms, *[""] * count)[:count]
        translation = (
            found if (forms, plural) == (found.forms, found.plural) else replace(found, forms=forms, plural=plural)
        )
        is_own = source.messages.is_own(original) or (found.forms and found.place.file == str(own))
        file = common((found if found.forms else original).place.file) if shares and not is_own else own
        yield Text(key, original, translation, "missing", file, optional=is_optional(key, original))


def _cards(game: Game[GameSpec], source: Edition, lang: str, problems: Problems) -> Iterator[Text]:
    path = inside(game.folder, f"{lang}/cards.csv")
    rows = read_card_rows(path, lang, problems) if game.cards and path.exists() else {}
    for card in game.cards:
        if words := (source.cards or {}).get(card.id):
            cells, place = rows.get(card.id) or ({}, Place(str(path), 1))
            originals = {"text": words.text, **dict(zip(OPTION_COLUMNS, words.options, strict=False))}
            for column, text in {**originals, "answer": words.answer}.items():
                if text:
                    original, translation = (
                        Message((tagged(text) if game.spec.format > 1 else text,), False, words.place),
                        Message((cells.get(column, ""),), False, place),
                    )
                    yield Text(f"{card.id}/{column}", original, translation, "missing", path, card)


def _state(
    text: Text, source: Edition, folder: Path, records: Mapping[Path, TranslationRecord], english: Mapping[str, Message]
) -> State:
    if not all(text.translation.forms):
        return "missing"
    if text.card and text.card.id in records[folder].adapted:
        return "adapted"
    home, now = _folder_of(text.translation.place.file), fingerprint(text.original.forms)
    recorded = records[folder].sources.get(text.key)
    if home == folder:
        return "stale" if text.translation.fuzzy or recorded not in (None, now) else "done"
    if recorded == f"{now}-{fingerprint(text.translation.forms)}":
        return "done"
    if source.messages.is_own(text.original):
        return "stale"  # the game has its own wording, and this edition still has the common one
    now = fingerprint(english.get(text.key, text.original).forms)  # whatever the game's source is, that is theirs
    # A common message is usually edited in several languages at once: one that was edited too has kept up.
    then, _, translated = records.get(home, TranslationRecord()).sources.get(text.key, now).partition("-")
    return "stale" if then != now and translated == fingerprint(text.translation.forms) else "done"
