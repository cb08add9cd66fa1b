"""Reads a game folder's language-free files."""

import re
from collections.abc import Callable
from pathlib import Path

from punchboard.core.data import PLAIN_THEME
from punchboard.core.diagnostics import InputError, Place, Problems, did_you_mean, error
from punchboard.core.files import inside
from punchboard.core.named_files import NamedFiles, lookalike
from punchboard.core.wording import phrase
from punchboard.model.cards import CardList, CardSpec
from punchboard.model.game import Game
from punchboard.model.places import Places
from punchboard.model.rulebook import Rulebook
from punchboard.model.spec import GAME_FORMAT, LANGUAGE_PATTERN, OWN_KEYS, GameSpec, family_names
from punchboard.reading.pieces import named_file, read_pieces
from punchboard.reading.validation import read_versioned, validate

SpecOf = Callable[[str | None], type[GameSpec]]
"""Gives the model of game.yaml for a rule family's name, or for none."""


def read_game(folder: Path, spec_of: SpecOf) -> Game[GameSpec]:
    """Reads a game. Raises InputError with the faults of both game.yaml and cards.yaml."""
    problems = Problems()
    with problems.collecting():
        spec, places = _read_spec(existing(folder, "game.yaml"), spec_of)
    with problems.collecting():
        cards, card_places = _read_cards(inside(folder, "cards.yaml"))
    problems.raise_errors()
    if spec.deck_kinds:
        existing(folder, "cards.yaml")
    languages = _languages(folder, spec.format == 1 or bool(cards))
    if spec.format > 1 and not spec.family and not cards:  # all its words can stand in its tables and layouts
        languages = tuple(sorted({*languages, spec.source_language}))
        spec = spec if "theme" in spec.model_fields_set else spec.model_copy(update={"theme": PLAIN_THEME})
    if spec.source_language not in languages:
        place = Place(str(folder / spec.source_language))
        raise InputError(error("missing-edition.source", place, lang=spec.source_language))
    records = read_pieces(folder, spec, places, of_tables := Problems())
    rulebook = _read_rulebook(folder, spec, places, of_tables)
    return Game(folder, spec, places, cards, card_places, languages, records, tuple(of_tables), rulebook)


def _read_rulebook(folder: Path, spec: GameSpec, places: Places, problems: Problems) -> Rulebook | None:
    if spec.rulebook:
        from punchboard.reading.rulebook.document import read_rulebook

        with problems.collecting():
            path = named_file(NamedFiles(folder), spec.rulebook, places.of("rulebook"))
            return read_rulebook(path, spec.source_language, problems)
    return None


def existing(folder: Path, name: str) -> Path:
    """Finds a file that the game needs. If it is missing, the hint names one that was probably meant to be it."""
    path = inside(folder, name)
    try:
        if path.exists():
            return path
    except OSError:  # reading it will name the cause
        return path
    other = lookalike(path.name, [path.parent])
    is_foreign = other and other.suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers", ".docx", ".rtf", ".mo")
    advice = (
        phrase("save-as-text" if is_foreign else "rename-file", found=other.name, wanted=path.name) if other else None
    )
    raise InputError(error("missing-file", Place(str(path)), advice))


def _read_spec(path: Path, spec_of: SpecOf) -> tuple[GameSpec, Places]:
    data, places = read_versioned(path, newest=GAME_FORMAT)
    if data["format"] == 1 and (key := next((key for key in OWN_KEYS if key in data), None)):
        raise InputError(error("bad-value.needs-format", places.of(key), name=key, known=GAME_FORMAT))
    family, known, place = str(data.get("family") or ""), family_names(), places.of("family")
    if family and family not in known:
        raise InputError(error("bad-value.family", place, did_you_mean(family.lower(), known), quote=family))
    model = spec_of(family or None)
    strange = () if family else data.keys() - model.model_fields.keys()
    # Else each of a family's keys would be an error of its own.
    if any(key in spec_of(name).model_fields for key in strange for name in known):
        raise InputError(error("bad-value.no-family", place, did_you_mean("", known)))
    return validate(model, data, places), places


def _read_cards(path: Path) -> tuple[tuple[CardSpec, ...], Places]:
    if not path.exists():
        return (), Places(str(path), {})
    data, places = read_versioned(path)
    return validate(CardList, data, places).cards, places


def _languages(folder: Path, has_cards: bool) -> tuple[str, ...]:
    """In a game without question cards, csv/cards.csv is a table of pieces, and no edition."""
    signs = ("messages.po", "cards.csv") if has_cards else ("messages.po",)
    names = {path.parent.name for name in signs for path in folder.glob(f"*/{name}")}
    return tuple(sorted(name for name in names if re.match(LANGUAGE_PATTERN, name)))
