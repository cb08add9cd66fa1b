"""Writes a deck of the studio as a workbook that `deck` and the studio read, with its pictures, styles and look."""

import base64
import hashlib
import io
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PIL import Image

from punchboard.art.pictures import decode_picture, picture_bytes
from punchboard.art.svg.document import Surroundings
from punchboard.authoring.drafts import Drafts
from punchboard.authoring.spreadsheet import in_a_cell, put_text, workbook_bytes, workbook_of
from punchboard.authoring.table.draft import FORMAT, Choices, Draft, Row
from punchboard.authoring.table.questions import TABLE, key_of, options_of, text_of
from punchboard.components.deck.numbered import LONGEST_SIDE
from punchboard.core import limits
from punchboard.core.diagnostics import Place, Problem, UsageError, warning
from punchboard.model.styled import runs_of
from punchboard.reading.questions.column_roles import LOOK_SHEET, OWN_SHEET
from punchboard.reading.tables.table import Table, cell, column_name
from punchboard.reading.text import tidy
from punchboard.render.pixels import render_clear
from punchboard.scene.items import Raster
from punchboard.scene.rasters import look_of, raster_of

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

HEADERS = ("question", "answer", "option", "category", "copies", "marks", "working", "picture", "answer-picture")
_THUMBNAIL = 96  # pixels
_PICTURES_SHARE = 0.9  # of the largest file that is read
_TEXTS = ("question", "question_styles", "answer", "answer_styles", "options", "option_styles")
_BEYOND_CELLS = {*_TEXTS, "right", "remark"}
_ROW = "row "
_SHARP = 650  # pixels: 300 dpi across a playing card


class HiddenSheet(NamedTuple):
    choices: Choices
    originals: dict[str, str]
    """The name under which each picture was stored, by the SHA-256 of its copy in the workbook."""
    rows: dict[tuple[object, ...], Row]
    """The rows that have more than cells can hold, by what their cells show."""

    def restored(self, read: Row) -> Row:
        """Gives a row its readings, tables and remark back, unless its words have been edited in the workbook."""
        kept = self.rows.get(_letters(read)) if self.rows else None
        return read.model_copy(update={name: getattr(kept, name) for name in _BEYOND_CELLS}) if kept else read


class _Cell(NamedTuple):
    text: str = ""
    picture: str | None = None


def table_xlsx(drafts: Drafts, draft: Draft, headers: Mapping[str, str]) -> tuple[bytes, list[Problem]]:
    """Writes every row, finished or not, and gives the warnings. `headers` has a word that `deck` knows for each."""
    columns = list(_columns([row for row in draft.rows if not row.is_blank], headers))
    lying = [
        (line, column, each.picture)
        for column, (_, cells) in enumerate(columns)
        for line, each in enumerate(cells, 2)
        if each.picture
    ]
    texts = [[title, *(each.text for each in cells)] for title, cells in columns]
    book = workbook_of(list(zip(*texts, strict=True)), OWN_SHEET)
    originals, warnings = {}, list[Problem]()
    for line, column, name in lying:
        room = int(_PICTURES_SHARE * limits.FILE_BYTES / len(lying))
        data, is_blurred = _for_a_spreadsheet(drafts.stored(name), Place(TABLE, line - 1), room)
        _put_picture(book.worksheets[0], line, column, data)
        originals[hashlib.sha256(data).hexdigest()] = name
        warnings = [warning("smaller-pictures", None)] if is_blurred else warnings
    hidden = book.create_sheet(LOOK_SHEET)
    hidden.sheet_state = "hidden"
    entries = {"format": FORMAT} | draft.choices.model_dump() | originals
    for line, (name, value) in enumerate([*entries.items(), *_beyond_cells(draft.rows)], 1):
        put_text(hidden, line, 1, name)
        put_text(hidden, line, 2, json.dumps(value))
    with drafts.scratch():
        return workbook_bytes(book), warnings


def hidden_sheet_in(tables: Iterable[Table]) -> HiddenSheet | None:
    """Reads what `table_xlsx` has put on its hidden sheet. A choice that is not known here keeps its default."""
    rows = [row for table in tables if table.sheet == LOOK_SHEET for row in table.rows]
    choices, originals, parts, kept = Choices(), {}, defaultdict[str, str](str), {}
    for name, value in ((cell(row, 0), cell(row, 1)) for row in rows):
        if name in Choices.model_fields:
            with suppress(ValueError, UsageError, RecursionError):
                choices = Choices.model_validate(choices.model_dump() | {name: json.loads(value)})
        elif name.startswith(_ROW):
            parts[name] += value.strip('"')
        elif len(stored := value.strip('"')) == len(name) and set(stored) <= set("0123456789abcdef"):
            originals[name] = stored
    for encoded in parts.values():
        with suppress(ValueError):
            row = Row.model_validate_json(base64.b64decode(encoded))
            kept[_letters(row)] = row
    return HiddenSheet(choices, originals, kept) if rows else None


def _beyond_cells(rows: Iterable[Row]) -> Iterator[tuple[str, str]]:
    """Yields each row with a remark, a reading or a table, in parts that fit a cell and that no reader tidies."""
    step = limits.CELL_CHARACTERS // 2
    for number, row in enumerate(rows, 1):
        styles = (row.question_styles, row.answer_styles, *row.option_styles)
        if row.remark or any(style.ruby or style.parts_cells for each in styles for _, style in each):
            encoded = base64.b64encode(row.model_dump_json(include=_BEYOND_CELLS).encode()).decode()
            yield from ((f"{_ROW}{number}", encoded[at : at + step]) for at in range(0, len(encoded), step))


def _letters(row: Row) -> tuple[object, ...]:
    """Gives the letters that a row's cells show, each with its style. What is read from those cells gives the same."""
    texts = (text_of(row.question, row.question_styles), key_of(row), *(text for text, _ in options_of(row)))
    return tuple(
        (column, letter, style.bold, style.italic, style.underline, style.strike, style.raised, style.lowered)
        for column, text in enumerate(texts)
        for own, style in runs_of(text)
        for letter in "".join(in_a_cell(own, style).split())
    )


def _columns(rows: list[Row], headers: Mapping[str, str]) -> Iterator[tuple[str, list[_Cell]]]:
    yield headers["question"], [_Cell(text_of(row.question, row.question_styles)) for row in rows]
    yield headers["answer"], [_Cell(key_of(row)) for row in rows]
    offered = [options_of(row) for row in rows]
    most = max(map(len, offered), default=0)
    for at in range(most and max(most, 2)):  # a lone column of options would be read as a list in one cell
        title = f"{headers['option']} {column_name(at) if most <= 10 else at + 1}"
        yield title, [_Cell(*options[at]) if at < len(options) else _Cell() for options in offered]
    yield headers["category"], [_Cell(tidy(row.category)) for row in rows]
    yield headers["copies"], [_Cell(str(row.copies)) for row in rows]
    if_used = {
        "marks": [_Cell("" if row.marks is None else f"{round(row.marks, 2):g}") for row in rows],
        "working": [_Cell(_working(row)) for row in rows],
        "picture": [_Cell(picture=row.picture) for row in rows],
        "answer-picture": [_Cell(picture=row.answer_picture) for row in rows],
    }
    yield from ((headers[role], cells) for role, cells in if_used.items() if any(map(any, cells)))


def _working(row: Row) -> str:
    if row.ruling is None or row.lines == 0:
        return "" if row.ruling is None else "0"
    return f"{row.ruling} {row.lines or ''}".strip() or "x"


def _put_picture(sheet: "Worksheet", line: int, column: int, data: bytes) -> None:
    from openpyxl.drawing.image import Image as Drawing

    image = Drawing(io.BytesIO(data))
    scale = _THUMBNAIL / max(image.width, image.height)
    image.width, image.height = round(image.width * scale), round(image.height * scale)
    sheet.add_image(image, f"{column_name(column)}{line}")
    sheet.row_dimensions[line].height = _THUMBNAIL * 0.8


def _for_a_spreadsheet(path: Path, place: Place, room: int) -> tuple[bytes, bool]:
    """Gives a picture as PNG or JPEG in sRGB, of at most `room` bytes, and whether that has cost its sharpness."""
    picture = decode_picture(picture_bytes(path), Surroundings(place), LONGEST_SIDE)
    match picture.items:
        case [Raster() as raster] if raster.box == picture.size.box:
            image = look_of(raster)
            data = raster.data if image.format else raster_of(image, raster.box, photo=True).data
        case _:
            data = raster_of(image := render_clear(picture, LONGEST_SIDE), picture.size.box).data
    whole = side = max(image.size)
    while len(data) > room and side > _THUMBNAIL / 4:
        smaller = image.convert("RGBA")
        smaller.thumbnail((side, side), Image.Resampling.LANCZOS)
        if smaller.getchannel("A").getextrema() == (255, 255):
            smaller.convert("RGB").save(saved := io.BytesIO(), "JPEG", quality=85)
        else:
            smaller.save(saved := io.BytesIO(), "PNG")
        if len(data := saved.getvalue()) > room:
            side = int(side * 0.95 * (room / len(data)) ** 0.5)
    return data, side < min(whole, _SHARP)
