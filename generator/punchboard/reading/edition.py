"""Reads one language's folder."""

import os
from dataclasses import replace
from pathlib import Path

from punchboard.core.diagnostics import Problems
from punchboard.core.files import inside
from punchboard.model.cards import CardWords
from punchboard.model.edition_files import SETTINGS_FILE, EditionSettings
from punchboard.model.game import Edition, Game
from punchboard.model.spec import GameSpec
from punchboard.reading.card_words import read_card_words
from punchboard.reading.game import existing
from punchboard.reading.messages import read_messages
from punchboard.reading.validation import read_versioned, validate

_LAST_RESORT = "en"


def read_edition(game: Game[GameSpec], lang: str, problems: Problems) -> Edition:
    """Reads an edition's cards, fonts and messages.

    Raises InputError if the messages cannot be read, as nothing can be drawn without them.
    """
    cards = _read_cards(game, lang, problems)
    fonts: dict[str, Path] = {}
    with problems.collecting():
        fonts = _read_fonts(game.folder, lang, problems)
    messages = read_messages(lang, existing(game.folder, f"{lang}/messages.po"), problems)
    return Edition(lang, game.folder / lang, messages, cards, fonts)


def read_cards_alone(game: Game[GameSpec], lang: str) -> Edition:
    """Reads an edition whose own messages cannot be read, with the common ones in their place."""
    return Edition(
        lang, game.folder / lang, read_messages(lang, None, Problems()), _read_cards(game, lang, Problems()), {}
    )


def read_source(game: Game[GameSpec]) -> Edition:
    """What is translated from: the source edition and, where its language lacks a common message, the English one.

    Its own faults are left to its own check.
    """
    source = read_edition(game, game.spec.source_language, Problems())
    written = {key: message for key, message in source.messages.by_key.items() if any(message.forms)}
    by_key = {**read_messages(_LAST_RESORT, None, Problems()).by_key, **written}
    return replace(source, messages=replace(source.messages, by_key=by_key))


def _read_cards(game: Game[GameSpec], lang: str, problems: Problems) -> dict[str, CardWords] | None:
    with problems.collecting():
        return read_card_words(existing(game.folder, f"{lang}/cards.csv"), lang, problems) if game.cards else {}
    return None


def _read_fonts(folder: Path, lang: str, problems: Problems) -> dict[str, Path]:
    path = inside(folder, f"{lang}/{SETTINGS_FILE}")
    if not path.exists():
        return {}
    data, places = read_versioned(path, problems)
    fonts = {}
    for face, name in validate(EditionSettings, data, places).fonts.model_dump(exclude_none=True).items():
        place = places.of("fonts", face)
        with problems.collecting():
            font = inside(folder, name.replace("\\", "/"), place)
            if os.path.isfile(font):  # noqa: PTH113 - unlike Path's, it copes with a name that is too long
                fonts[face] = font
            else:
                problems.error("missing-file.edition-font", place, name=name[:80])
    return fonts
