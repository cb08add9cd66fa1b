"""CSV and TSV files, and cells pasted from a spreadsheet."""

from punchboard.reading.questions.header_words import header_of
from punchboard.reading.questions.options import named_separator
from punchboard.reading.questions.source import Source
from punchboard.reading.questions.table import Table
from punchboard.reading.tables.delimited import SEPARATORS, guess_separator, parse_delimited

_ERRORS = {
    *("#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!", "#ERROR!", "#NV", "#BEZUG!", "#WERT!", "#ZAHL!"),
    *("#ДЕЛ/0!", "#Н/Д", "#ИМЯ?", "#ССЫЛКА!", "#ЗНАЧ!", "#¡DIV/0!", "#N/D", "#¿NOMBRE?", "#¡REF!", "#¡VALOR!"),
}


def tables(source: Source) -> list[Table]:
    separator = named_separator(source.options.separator) or header_separator(source.text)
    rows = parse_delimited(source.text, source.file, separator or guess_separator(source.text))
    for row in rows if "#" in source.text else ():
        if shown := next((text for text in row.cells if text in _ERRORS), None):
            subject = source.row_subject(row.line)
            source.warning("bad-cell.failed-formula", source.at(row.line), subject=subject, error=shown)
    return [Table(rows)]


def header_separator(text: str) -> str | None:
    """A header tells the separator more surely than counting does."""
    for line in text[:20_000].split("\n")[:30]:
        for separator in SEPARATORS:
            roles = {header_of(cell.strip('" ')).role for cell in line.split(separator)[:50]}
            if "question" in roles and roles & {"answer", "answers", "correct", "option"}:
                return separator
    return None
