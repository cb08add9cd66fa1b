"""Reads the tables of any file that holds some: CSV or TSV, xlsx, xls and ods."""

from collections.abc import Callable
from importlib import import_module

from punchboard.core.diagnostics import Place, Problems
from punchboard.core.wording import phrase
from punchboard.reading.tables.delimited import parse_delimited
from punchboard.reading.tables.table import Table
from punchboard.reading.text import decode

ZIP, OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
"""The first bytes of the two containers in which office programs save."""

_FORMULA_ERRORS = {
    *("#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!", "#ERROR!", "#NV", "#BEZUG!", "#WERT!", "#ZAHL!"),
    *("#ДЕЛ/0!", "#Н/Д", "#ИМЯ?", "#ССЫЛКА!", "#ЗНАЧ!", "#¡DIV/0!", "#N/D", "#¿NOMBRE?", "#¡REF!", "#¡VALOR!"),
}


def workbook_format(data: bytes) -> str | None:
    """Tells "xlsx", "xls" or "ods" by the content, as files are often misnamed. None for anything else."""
    if data.startswith(ZIP):
        return "xlsx" if b"workbook.xml" in data else "ods" if b"content.xml" in data else None
    return "xls" if data.startswith(OLE) else None


def read_tables(
    data: bytes,
    file: str,
    problems: Problems,
    lang: str | None = None,
    *,
    file_format: str | None = None,
    verbatim: bool = False,
    guess_lang: Callable[[list[str]], str | None] = lambda _: None,
) -> list[Table]:
    """Reads each sheet of a workbook, or the one table of a text file. Raises InputError.

    `lang` helps to tell a text file's encoding, and says how a workbook shows numbers and dates; without it,
    `guess_lang` is asked about the workbook's texts. With `verbatim`, a workbook's cells keep their special spaces.
    """
    file_format = file_format or workbook_format(data) or "csv"
    if file_format == "csv":
        return [text_table(decode(data, file, lang, problems=problems), file, problems)]
    from punchboard.reading.tables.workbook import Workbook

    book = Workbook(file, problems)
    import_module(f".{file_format}", __package__).read(data, book)
    return book.tables(lang or guess_lang(book.texts()) or "en", verbatim)


def text_table(text: str, file: str, problems: Problems, separator: str | None = None) -> Table:
    """Reads CSV or TSV that is already decoded, with a warning for each row in which a formula has failed."""
    rows = parse_delimited(text, file, separator)
    for row in rows if "#" in text else ():
        if shown := next((cell for cell in row.cells if cell in _FORMULA_ERRORS), None):
            subject = phrase("table-row", row=row.line)
            problems.warning("bad-cell.failed-formula", Place(file, row.line), subject=subject, error=shown)
    return Table(rows)
