"""Reads the file that a translator sends back: a PO file, or a workbook in any form that a spreadsheet saves."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path

from punchboard.core.diagnostics import InputError, Place, Problems, error
from punchboard.core.files import read_bytes
from punchboard.core.wording import and_more
from punchboard.core.words import Emphasis, Span, Words
from punchboard.model.marked_cells import marked
from punchboard.model.segments import kind_of
from punchboard.model.styled import runs_of
from punchboard.model.translation import REVIEW, UNSURE, Returned, ReturnedFile
from punchboard.reading.po_file import check_format, parse_po
from punchboard.reading.tables.files import ZIP, read_tables, workbook_format
from punchboard.reading.tables.table import Table, cell
from punchboard.reading.text import decode

GAME_HEADER = "X-Punchboard-Game"

_STAMP = re.compile(r"\b[0-9a-f]{8}-[0-9a-f]{8}\b")
_TITLE = re.compile(r"(key|source|translation|status|stamp)\s*(?:\((.*)\))?", re.IGNORECASE)
_FORM = re.compile(r"(.*?)\s*\[(\d)\]")


def read_returned(path: Path, lang: str, problems: Problems) -> ReturnedFile:
    """Reads a returned file of any form, which its content tells, and not its name. Raises InputError."""
    data, file = read_bytes(path), str(path)
    if not workbook_format(data):
        if data.startswith(ZIP):
            raise InputError(error("not-an-export", Place(file)))
        if re.search(r'(?:^|[\r\n])\s*msgid\s+"', text := decode(data, file, lang, problems=problems)):
            return _from_po(text, file, lang, problems)
    tables = read_tables(data, file, problems, lang, verbatim=True)
    sheets = [sheet for table in tables if (sheet := _from_table(table, file, problems))]
    if not sheets:
        raise InputError(error("not-an-export", Place(file)))
    return sheets[0]._replace(texts=[text for sheet in sheets for text in sheet.texts])


def _from_po(text: str, file: str, lang: str, problems: Problems) -> ReturnedFile:
    headers, entries = parse_po(text, file, lang, problems, key="msgctxt")
    # For a key that is new to it, msgmerge borrows the words and comments of whichever entry is most alike.
    guesses = [each for each in entries if each.message.fuzzy and each.earlier_context not in ("", each.context)]
    if guesses:
        more = and_more(len(guesses) - 1)
        problems.warning("guessed-translation", guesses[0].message.place, key=guesses[0].context, more=more)
    texts = []
    for entry in (each for each in entries if each not in guesses):
        message, stamp = entry.message, _STAMP.search(entry.message.note)
        status, adapted = UNSURE if message.fuzzy else "", "adapted" in entry.comments
        forms = dict(enumerate(message.forms))
        key, source = entry.context or entry.ids[0], entry.ids[0]
        texts.append(Returned(key, forms, message.place, stamp[0] if stamp else "", status, source, adapted))
    return ReturnedFile(headers.get(GAME_HEADER, ""), headers.get("Language", ""), texts)


def _from_table(table: Table, file: str, problems: Problems) -> ReturnedFile | None:
    """Reads one sheet, or None if it has no header. That may be in any row, as sorting may have moved it."""
    for header in table.rows:
        plain = (unicodedata.normalize("NFKC", title) for title in header.cells)
        titles = [(index, found) for index, title in enumerate(plain) if (found := _TITLE.fullmatch(title))]
        columns = {found[1].lower(): index for index, found in titles}
        if {"key", "translation"} <= columns.keys():
            needed = [found[1].lower() for _, found in titles if found[1].lower() != "source"]
            if len(set(needed)) < len(needed):
                raise InputError(error("bad-header.title-twice", Place(file, header.line)))
            about = {found[1].lower(): (found[2] or "").strip() for _, found in titles}
            check_format(about.get("stamp", "").lower().removeprefix("format "), Place(file, header.line))
            return ReturnedFile(about["key"], about["translation"], list(_rows(table, columns, file, problems)))
    return None


def _with_stars(text: str) -> str:
    """Takes a translator's own bold and italics on a part of a cell as marks, unless marks were typed."""
    spans = tuple(Span(run.text, Emphasis(run.style.bold, run.style.italic)) for run in runs_of(text))
    if "*" in text or len({span.emphasis for span in spans if span.text.strip()}) < 2:
        return str(text)
    return re.sub("</?i>", "", marked(Words(text, spans=spans)))  # stars cannot slant a part of a word


def _rows(table: Table, columns: Mapping[str, int], file: str, problems: Problems) -> Iterator[Returned]:
    for row in table.rows:
        key, source, text, status, stamp = (
            str(cell(row, columns.get(name))) for name in ("key", "source", "translation", "status", "stamp")
        )
        if kind_of(key):
            text = _with_stars(cell(row, columns["translation"]))
        if what := table.unreadable.get((row.line, columns["translation"])):
            problems.error("unreadable-cell", Place(file, row.line), key=key, content=what)
        elif not all(_TITLE.fullmatch(unicodedata.normalize("NFKC", each)) for each in (key, text)):
            key, form = found.groups() if (found := _FORM.fullmatch(key)) else (key, "0")
            place, adapted = Place(file, row.line), status.lower() in ("adapted", REVIEW)
            yield Returned(key, {int(form): text}, place, stamp.lower(), status.lower(), source, adapted)
