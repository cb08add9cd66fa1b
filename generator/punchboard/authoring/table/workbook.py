"""Writes the studio's table as a workbook that `deck` reads, with each picture beside its question."""

import io
from collections.abc import Mapping
from pathlib import Path

from punchboard.art.pictures import decode_picture, picture_bytes
from punchboard.art.svg.document import Surroundings
from punchboard.authoring.drafts import Drafts
from punchboard.authoring.spreadsheet import xlsx_bytes
from punchboard.authoring.table.draft import Draft, Row
from punchboard.authoring.table.questions import TABLE, key_of
from punchboard.components.deck.numbered import LONGEST_SIDE
from punchboard.core.diagnostics import Place
from punchboard.reading.questions.column_roles import OWN_SHEET
from punchboard.reading.tables.table import column_name
from punchboard.reading.text import tidy
from punchboard.render.pixels import render_clear
from punchboard.scene.items import Raster
from punchboard.scene.rasters import look_of, raster_of

HEADERS = ("question", "answer", "option", "category", "copies", "picture")
_THUMBNAIL = 96  # pixels


def table_xlsx(drafts: Drafts, draft: Draft, headers: Mapping[str, str]) -> bytes:
    """Writes every row, finished or not. `headers` has a word that `deck` knows for each of HEADERS."""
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
            image = Image(io.BytesIO(_for_a_spreadsheet(drafts.stored(row.picture), Place(TABLE, line - 1))))
            scale = _THUMBNAIL / max(image.width, image.height)
            image.width, image.height = round(image.width * scale), round(image.height * scale)
            book.worksheets[0].add_image(image, f"{column_name(column - 1)}{line}")
            book.worksheets[0].row_dimensions[line].height = _THUMBNAIL * 0.8
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def _for_a_spreadsheet(path: Path, place: Place) -> bytes:
    """Gives a picture as PNG or JPEG in sRGB, which every spreadsheet program shows."""
    picture = decode_picture(picture_bytes(path), Surroundings(place), LONGEST_SIDE)
    match picture.items:
        case [Raster() as raster] if raster.box == picture.size.box:
            image = look_of(raster)
            return raster.data if image.format else raster_of(image, raster.box, photo=True).data
    return raster_of(render_clear(picture, LONGEST_SIDE), picture.size.box).data
