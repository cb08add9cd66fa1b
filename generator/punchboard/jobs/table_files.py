"""What can be downloaded from the studio's table: cards, key, worksheet, a whole game, or the table itself."""

import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from punchboard.art.raster import decode_raster
from punchboard.authoring.drafts import Drafts
from punchboard.authoring.spreadsheet import xlsx_bytes
from punchboard.core.diagnostics import InputError, Place, Problem, Problems, error
from punchboard.core.files import read_bytes
from punchboard.core.languages import closest_language
from punchboard.jobs.deck.kit import shuffle_seed
from punchboard.jobs.deck.make import make_deck
from punchboard.jobs.load import load
from punchboard.jobs.new.game import new
from punchboard.jobs.new.questions import piles_of
from punchboard.jobs.new.theme import load_theme
from punchboard.jobs.preview_kit import WHOLE_KIT, PrintChoices, hold_kit
from punchboard.jobs.table import TABLE, Table, key_of, read_table
from punchboard.model.draft import Draft, Row
from punchboard.model.piles import Pile
from punchboard.reading.questions.source import tidy
from punchboard.reading.questions.table import OWN_SHEET, column_name
from punchboard.scene.items import Raster

HEADERS = ("question", "answer", "option", "category", "copies", "picture")
_GAME, _THEME = "gift-tree", "classroom"
_THUMBNAIL = 96  # pixels


@dataclass(frozen=True)
class Download:
    data: bytes
    warnings: Sequence[Problem] = ()
    """Those that concern no row, as the table shows the others."""
    piles: Sequence[Pile] = ()
    """A game's question decks."""
    other_lang: str = ""
    """A game's language, if it has no edition in that of the questions."""


def table_pdf(drafts: Drafts, draft: Draft, usual_lang: str, what: str) -> Download:
    """`what` is cards, key, worksheet or game. Raises InputError while any row has an error."""
    table, problems = read_table(drafts, draft, usual_lang), Problems()
    problems.extend(table.problems)
    if not table.questions:
        raise InputError(error("empty-table", "the table has no questions", None, "add one"))
    if what == "game":
        problems.raise_errors()
        return _game(drafts, table, problems)
    options = replace(table.options, answer_key=what == "key", worksheet=what == "worksheet")
    deck = make_deck(table.questions, table.lang, options, problems, **table.printing)  # type: ignore[arg-type]
    data = {file.name: file.data for file in (*deck.files, *deck.papers)}[f"{what}.pdf"]
    return Download(data, [found for found in problems if what == "cards" and not found.file])


def _game(drafts: Drafts, table: Table, problems: Problems) -> Download:
    seed, title = shuffle_seed(table.questions, table.options), table.options.title or None
    questions = [table.as_printed(question, seed) for question in table.questions]
    with drafts.scratch() as scratch:
        folder = scratch / "quiz"
        new(folder, _GAME, questions=questions, lang=table.lang, title=title, theme=_THEME, problems=problems)
        kit = hold_kit(folder, table.lang, PrintChoices(**table.printing))  # type: ignore[arg-type]
    data, warnings = kit.printable()[WHOLE_KIT].data, [found for found in kit.problems if not found.file]
    piles = piles_of(load_theme(_THEME, load(_GAME)), kit.lang, questions, table.lang)
    return Download(data, warnings, piles, "" if closest_language(table.lang, [kit.lang]) else kit.lang)


def table_xlsx(drafts: Drafts, draft: Draft, headers: Mapping[str, str]) -> bytes:
    """Every row, finished or not. `headers` has a word that `deck` knows for each of HEADERS."""
    rows = [row for row in draft.rows if not row.is_blank]
    most = max((len(row.options) for row in rows), default=0)
    width = most and max(most, 2)  # a lone column of options would be read as a list in one cell
    head = [headers["question"], headers["answer"]]
    head += [f"{headers['option']} {column_name(n) if width <= 10 else n + 1}" for n in range(width)]
    cells = [[*head, headers["category"], headers["copies"]]]
    for row in rows:
        options = [*map(tidy, row.options), *[""] * (width - len(row.options))]
        cells.append([tidy(row.question), key_of(row), *options, tidy(row.category), str(row.copies)])
    pictured = any(row.picture for row in rows)
    cells = [[*each, "" if line else headers["picture"]] for line, each in enumerate(cells)] if pictured else cells
    with drafts.scratch():
        data = xlsx_bytes(cells, OWN_SHEET)
        return _with_pictures(data, drafts, rows, len(cells[0])) if pictured else data


def _with_pictures(data: bytes, drafts: Drafts, rows: list[Row], column: int) -> bytes:
    from openpyxl import load_workbook
    from openpyxl.drawing.image import Image

    book = load_workbook(io.BytesIO(data))
    for line, row in enumerate(rows, 2):
        if row.picture:
            (raster,) = decode_raster(read_bytes(drafts.stored(row.picture)), Place(TABLE), 1600).items
            assert isinstance(raster, Raster)
            image = Image(io.BytesIO(raster.data))
            scale = _THUMBNAIL / max(image.width, image.height)
            image.width, image.height = round(image.width * scale), round(image.height * scale)
            book.worksheets[0].add_image(image, f"{column_name(column - 1)}{line}")
            book.worksheets[0].row_dimensions[line].height = _THUMBNAIL * 0.8
    book.save(saved := io.BytesIO())
    return saved.getvalue()
