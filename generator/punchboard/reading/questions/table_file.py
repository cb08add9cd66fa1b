"""The tables of a question file. What its headers say helps to tell its separator and its language."""

from punchboard.reading.questions import quizlet
from punchboard.reading.questions.header_words import header_of
from punchboard.reading.questions.language import guess_language
from punchboard.reading.questions.options import named_separator
from punchboard.reading.questions.source import Source
from punchboard.reading.tables.delimited import SEPARATORS
from punchboard.reading.tables.files import read_tables, text_table
from punchboard.reading.tables.table import Table


def tables_of(source: Source, file_format: str) -> list[Table]:
    file, options = source.file, source.options
    if file_format == "quizlet":
        return [quizlet.table(source)]
    if file_format == "csv":
        separator = named_separator(options.separator) or header_separator(source.text)
        return [text_table(source.text, file, source.problems, separator)]
    return read_tables(
        source.data,
        file,
        source.problems,
        options.lang,
        file_format=file_format,
        verbatim=options.verbatim,
        guess_lang=_language,
    )


def _language(texts: list[str]) -> str | None:
    header_lang = next((header.lang for header in map(header_of, texts[:100]) if header.role == "question"), None)
    return guess_language(texts, header_lang)


def header_separator(text: str) -> str | None:
    """The separator that splits an early line into the headers of question and answer. It is surer than counting."""
    for line in text[:20_000].split("\n")[:30]:
        for separator in SEPARATORS:
            roles = {header_of(cell.strip('" ')).role for cell in line.split(separator)[:50]}
            if "question" in roles and roles & {"answer", "answers", "correct", "option"}:
                return separator
    return None
