"""Reads an edition's cards.csv, as any spreadsheet may have saved it."""

import re
from collections.abc import Container, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from punchboard.core.diagnostics import InputError, Place, Problem, Problems, error
from punchboard.core.files import read_bytes
from punchboard.core.words import card_subject
from punchboard.model.cards import LETTERS, CardSpec, CardWords
from punchboard.model.tagged import CODE, untagged
from punchboard.reading.tables.files import read_tables
from punchboard.reading.tables.table import Row

OPTION_COLUMNS = tuple(f"option_{letter}" for letter in LETTERS)
COLUMNS = ("id", "text", *OPTION_COLUMNS, "answer")


class CardRow(NamedTuple):
    cells: Mapping[str, str]
    """By the name of their column."""
    place: Place


def read_card_words(
    path: Path, lang: str, problems: Problems, has_tags: bool = False, specs: Sequence[CardSpec] = ()
) -> dict[str, CardWords]:
    """Reads an edition's cards.csv. `has_tags` is for format 2, in which tags such as <u> give styles."""
    pictured = {card.id: card.option_pictures for card in specs}
    cards = {
        card: card_words(row, pictured.get(card, ())) for card, row in read_card_rows(path, lang, problems).items()
    }
    return {card: words.reworded(untagged) for card, words in cards.items()} if has_tags else cards


def card_words(row: CardRow, pictured: Container[str] = ()) -> CardWords:
    """Makes a card's words of its row.

    `pictured` are the letters of the options that have pictures, and so count without words.
    """
    options = {
        name[-1]: row.cells.get(name, "") for name in OPTION_COLUMNS if row.cells.get(name) or name[-1] in pictured
    }
    answer = _answer(row.cells.get("answer", ""), options)
    return CardWords(row.cells.get("text", ""), tuple(options.values()), answer, row.place)


def read_card_rows(path: Path, lang: str, problems: Problems) -> dict[str, CardRow]:
    cards, found = _parsed(read_bytes(path), str(path), lang)
    problems.extend(found)
    return dict(cards)


@lru_cache(maxsize=8)
def _parsed(data: bytes, file: str, lang: str) -> tuple[dict[str, CardRow], tuple[Problem, ...]]:
    """Reads a file once: an edition is read to be printed and to be compared, and so is its source."""
    problems = Problems()
    rows = read_tables(data, file, problems, lang, file_format="csv")[0].rows
    start = next((index for index, row in enumerate(rows) if {"id", "text"} <= set(_names(row))), None)
    if start is None:
        raise InputError(error("bad-header.no-id", Place(file, 1)))
    names = _names(rows[start])
    _check_header(names, Place(file, rows[start].line), problems)
    cards: dict[str, CardRow] = {}
    for row in rows[start + 1 :]:
        cells = [tidy_cell(cell) for cell in row.cells]
        place, values = Place(file, row.line), dict(zip(names, cells, strict=False))
        card = values.get("id", "").lower()
        if not any(cells) or (card == "id" and _names(row) == names):
            continue
        if any(cell for index, cell in enumerate(cells) if index >= len(names) or not names[index]):
            problems.error("extra-cells.card", place, subject=card_subject(card))
        if not card:
            problems.error("unknown-card.no-id", place)
        elif card in cards:
            problems.error("duplicate-id.row", place, subject=card_subject(card), other=cards[card].place)
        else:
            cards[card] = CardRow(dict.fromkeys(names, "") | values, place)
    return cards, tuple(problems)


def _names(row: Row) -> list[str]:
    return [re.sub(r"[\s_-]+", "_", cell.strip().lower()) for cell in row.cells]


def _check_header(names: Sequence[str], place: Place, problems: Problems) -> None:
    for index, name in enumerate(names):
        if name in COLUMNS and name in names[:index]:
            problems.error("bad-header.column-twice", place, column=name)
        elif name and name not in (*COLUMNS, "note", "notes"):
            problems.warning("unused-column.cards", place, column=name)


def tidy_cell(cell: str) -> str:
    """Trims lines and makes spaces single, except in code."""
    if cell.isprintable() and "  " not in cell:
        return cell.strip()
    parts = re.split(CODE, "\n".join(cell.strip().splitlines()))
    parts[::2] = (re.sub(r"[^\S\n]*+\n[^\S\n]*", "\n", re.sub(r"[ \t]+", " ", part)) for part in parts[::2])
    return "".join(parts)


def _answer(answer: str, options: Mapping[str, str]) -> str:
    """The answer's text. A letter stands for the option in that column, unless it is itself an option."""
    return answer if answer.casefold() in map(str.casefold, options.values()) else options.get(answer.lower()) or answer
