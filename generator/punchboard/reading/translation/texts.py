"""Pairs every text that a game can print with an edition's translation of it."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from punchboard.core.data import COMMON_MESSAGES, CONTENT
from punchboard.core.diagnostics import Place, Problems
from punchboard.core.files import inside
from punchboard.core.plurals import plurals_of
from punchboard.model.edition_files import RECORD_FILE, Record
from punchboard.model.game import Edition, Game
from punchboard.model.messages import Message
from punchboard.model.spec import GameSpec
from punchboard.model.translation import State, Text, Translation, fingerprint
from punchboard.reading.card_words import OPTION_COLUMNS, read_card_rows
from punchboard.reading.edition import read_source
from punchboard.reading.messages import read_messages
from punchboard.reading.topics import is_optional, translatable_messages
from punchboard.reading.validation import read_versioned, validate


def is_built_in(game: Game[GameSpec]) -> bool:
    return game.folder.resolve().parent == CONTENT.resolve()


def read_translation(game: Game[GameSpec], lang: str, problems: Problems) -> Translation:
    """Reads every text of an edition, with its source and its state.

    Raises InputError if the edition's files cannot be read.
    """
    source, folder = read_source(game), game.folder / lang
    records = {
        folder: _read_record(inside(game.folder, f"{lang}/{RECORD_FILE}")),
        COMMON_MESSAGES / lang: _read_record(COMMON_MESSAGES / lang / RECORD_FILE),
    }
    texts = [*_messages(game, source, lang, problems), *_cards(game, source, lang, problems)]
    judged = {text.key: replace(text, state=_state(text, source, folder, records)) for text in texts}
    return Translation(game.id, source.lang, lang, folder, judged, records)


def _read_record(path: Path) -> Record:
    return validate(Record, *read_versioned(path)) if path.exists() else Record()


def _messages(game: Game[GameSpec], source: Edition, lang: str, problems: Problems) -> Iterator[Text]:
    """The game's messages as texts.

    Only a built-in game adds to the common messages. Any other keeps all its translations in its own folder.
    """
    own = inside(game.folder, f"{lang}/messages.po")
    messages, shares = read_messages(lang, own if own.exists() else None, problems), is_built_in(game)
    for key, original in translatable_messages(game, source.messages).items():
        found = messages.by_key.get(key) or Message((), original.plural, Place(str(own), 1))
        plural = original.plural or found.plural
        count = plurals_of(lang).count if plural else 1
        translation = replace(found, forms=(*found.forms, *[""] * count)[:count], plural=plural)
        is_own = original.place.file == source.messages.place.file or (found.forms and found.place.file == str(own))
        topic = Path((found if found.forms else original).place.file).name
        file = COMMON_MESSAGES / lang / topic if shares and not is_own else own
        yield Text(key, original, translation, "missing", file, optional=is_optional(original))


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
                        Message((text,), False, words.place),
                        Message((cells.get(column, ""),), False, place),
                    )
                    yield Text(f"{card.id}/{column}", original, translation, "missing", path, card)


def _state(text: Text, source: Edition, folder: Path, records: Mapping[Path, Record]) -> State:
    if not all(text.translation.forms):
        return "missing"
    if text.card and text.card.id in records[folder].adapted:
        return "adapted"
    home, now = Path(text.translation.place.file).parent, fingerprint(text.original.forms)
    recorded = records[folder].sources.get(text.key)
    if home == folder:
        return "stale" if text.translation.fuzzy or recorded not in (None, now) else "done"
    if recorded == f"{now}-{fingerprint(text.translation.forms)}":
        return "done"
    if text.original.place.file == source.messages.place.file:
        return "stale"  # the game has its own wording, and this edition still has the common one
    # A common message is usually edited in several languages at once: one that was edited too has kept up.
    then, _, translated = records.get(home, Record()).sources.get(text.key, now).partition("-")
    return "stale" if then != now and translated == fingerprint(text.translation.forms) else "done"
