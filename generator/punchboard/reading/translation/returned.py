"""Reads the file that a translator sends back: a PO file, or a workbook in any form that a spreadsheet saves."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path

from punchboard.core.diagnostics import InputError, Place, Problems, error
from punchboard.core.files import read_bytes
from punchboard.model.translation import UNSURE, Returned, ReturnedFile
from punchboard.reading.po_file import check_format, parse_po
from punchboard.reading.questions.detection import format_of
from punchboard.reading.questions.formats import FORMATS
from punchboard.reading.questions.options import ReadOptions
from punchboard.reading.questions.source import Source
from punchboard.reading.questions.table import Table, cell
from punchboard.reading.text import decode

GAME_HEADER = "X-Punchboard-Game"

_STAMP = re.compile(r"\b[0-9a-f]{8}-[0-9a-f]{8}\b")
_TITLE = re.compile(r"(key|translation|status|stamp)\s*(?:\((.*)\))?", re.IGNORECASE)
_FORM = re.compile(r"(.*?)\s*\[(\d)\]")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_returned(path: Path, lang: str, problems: Problems) -> ReturnedFile:
    """Goes by the content, not by the name. Raises InputError."""
    data, file = read_bytes(path), str(path)
    source = Source(file, data, None, ReadOptions(lang=lang, verbatim=True), problems)
    if data.startswith(_WORKBOOKS):
        try:
            kind = format_of(source)
        except InputError:
            raise _not_an_export(file) from None
    elif re.search(r'(?:^|[\r\n])\s*msgid\s+"', text := decode(data, file, lang)):
        return _from_po(text, file, lang, problems)
    else:
        kind = "csv"
    sheets = [sheet for table in FORMATS[kind].load().tables(source) if (sheet := _from_table(table, source))]
    if not sheets:
        raise _not_an_export(file)
    return sheets[0]._replace(texts=[text for sheet in sheets for text in sheet.texts])


def _not_an_export(file: str) -> InputError:
    return InputError(error("not-an-export", Place(file)))


def _from_po(text: str, file: str, lang: str, problems: Problems) -> ReturnedFile:
    headers, entries = parse_po(text, file, lang, problems, key="msgctxt")
    texts = []
    for entry in entries:
        message, stamp = entry.message, _STAMP.search(entry.message.note)
        status = "adapted" if "adapted" in entry.comments else UNSURE if message.fuzzy else ""
        forms = dict(enumerate(message.forms))
        texts.append(Returned(entry.context or entry.ids[0], forms, message.place, stamp[0] if stamp else "", status))
    return ReturnedFile(headers.get(GAME_HEADER, ""), headers.get("Language", ""), texts)


def _from_table(table: Table, source: Source) -> ReturnedFile | None:
    """The header is looked for in every row, as sorting may have moved it."""
    for header in table.rows:
        plain = (unicodedata.normalize("NFKC", title) for title in header.cells)
        titles = [(index, found) for index, title in enumerate(plain) if (found := _TITLE.fullmatch(title))]
        columns = {found[1].lower(): index for index, found in titles}
        if {"key", "translation"} <= columns.keys():
            if len(columns) < len(titles):
                raise source.refusal("bad-header.title-twice", header.line)
            about = {found[1].lower(): (found[2] or "").strip() for _, found in titles}
            check_format(about.get("stamp", "").lower().removeprefix("format "), source.at(header.line))
            return ReturnedFile(about["key"], about["translation"], list(_rows(table, columns, source)))
    return None


def _rows(table: Table, columns: Mapping[str, int], source: Source) -> Iterator[Returned]:
    for row in table.rows:
        key, text, status, stamp = (cell(row, columns.get(name)) for name in ("key", "translation", "status", "stamp"))
        if what := table.unreadable.get((row.line, columns["translation"])):
            source.problems.error("unreadable-cell", source.at(row.line), key=key, content=what)
        elif not (_TITLE.fullmatch(key) and _TITLE.fullmatch(text)):
            key, form = found.groups() if (found := _FORM.fullmatch(key)) else (key, "0")
            yield Returned(key, {int(form): text}, source.at(row.line), stamp.lower(), status.lower())
