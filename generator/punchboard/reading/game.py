"""Reads a game folder's language-free files."""

import re
from pathlib import Path

from punchboard.core.diagnostics import InputError, Place, Problems, did_you_mean, error
from punchboard.core.files import inside
from punchboard.core.lookalikes import lookalike
from punchboard.families.specs import SPECS
from punchboard.families.track.spec import TrackSpec
from punchboard.model.cards import CardList, CardSpec
from punchboard.model.game import Game
from punchboard.model.places import Places
from punchboard.model.spec import LANGUAGE_PATTERN, GameSpec
from punchboard.reading.validation import read_versioned, validate


def read_game(folder: Path) -> Game[GameSpec]:
    """Raises InputError with the faults of both game.yaml and cards.yaml."""
    problems = Problems()
    with problems.collecting():
        spec, places = _read_spec(existing(folder, "game.yaml"))
    with problems.collecting():
        cards, card_places = _read_cards(inside(folder, "cards.yaml"))
    problems.raise_errors()
    if isinstance(spec, TrackSpec) and spec.decks:
        existing(folder, "cards.yaml")
    languages = _languages(folder)
    if spec.source_language not in languages:
        message = f"there is no {spec.source_language} edition, which is the game's source language"
        hint = f"add {spec.source_language}/messages.po, or set source_language in game.yaml"
        raise InputError(error("missing-edition", message, Place(str(folder / spec.source_language)), hint))
    return Game(folder, spec, places, cards, card_places, languages)


def existing(folder: Path, name: str) -> Path:
    """A file that the game needs. If it is missing, the hint names one that was probably meant to be it."""
    path = inside(folder, name)
    try:
        if path.exists():
            return path
    except OSError:  # reading it will name the cause
        return path
    other = lookalike(path.name, [path.parent])
    hint = f"rename {other.name} to {path.name}" if other else "check its name, or add it"
    if other and other.suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers", ".docx", ".rtf", ".mo"):
        hint = f"{other.name} is not read; save it as plain text (in Excel: “CSV UTF-8”), named {path.name}"
    raise InputError(error("missing-file", "there is no such file", Place(str(path)), hint))


def _read_spec(path: Path) -> tuple[GameSpec, Places]:
    data, places = read_versioned(path)
    family = str(data.get("family") or "")
    if family not in SPECS:
        message = f"“{family}” is not a rule family" if family else "“family” is missing"
        raise InputError(error("bad-value", message, places.of("family"), did_you_mean(family.lower(), SPECS)))
    return validate(SPECS[family], data, places), places


def _read_cards(path: Path) -> tuple[tuple[CardSpec, ...], Places]:
    if not path.exists():
        return (), Places(str(path), {})
    data, places = read_versioned(path)
    return validate(CardList, data, places).cards, places


def _languages(folder: Path) -> tuple[str, ...]:
    names = {path.parent.name for name in ("messages.po", "cards.csv") for path in folder.glob(f"*/{name}")}
    return tuple(sorted(name for name in names if re.match(LANGUAGE_PATTERN, name)))
