"""Reads a question file, an upload or pasted text, from its bytes to the line that says what was understood."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from punchboard.core import limits
from punchboard.core.diagnostics import InputError, Place, Problem, Problems, UsageError
from punchboard.core.files import read_bytes
from punchboard.core.settings import flag_name
from punchboard.core.wording import counted, phrase
from punchboard.model.questions import Question, QuestionFile
from punchboard.reading.questions.asking import unsure, ways_on
from punchboard.reading.questions.causes import once_for_each_cause
from punchboard.reading.questions.column_roles import OWN_SHEET, Columns
from punchboard.reading.questions.columns import choose_columns
from punchboard.reading.questions.detection import format_of
from punchboard.reading.questions.emphasis import with_printed_styles
from punchboard.reading.questions.formats import FORMATS
from punchboard.reading.questions.language import guess_language
from punchboard.reading.questions.options import NONE, TABLE_FLAGS, ReadOptions
from punchboard.reading.questions.own_sheet import with_own_truths
from punchboard.reading.questions.picture_columns import with_picture_cells
from punchboard.reading.questions.rows import chosen_tables, read_rows
from punchboard.reading.questions.source import Doubt, Source, folded
from punchboard.reading.questions.table_file import tables_of
from punchboard.reading.tables.table import Table

TYPED = ("list", "docx", "odt", "markdown")


class Preview(NamedTuple):
    table: Table
    columns: Columns
    chosen: bool
    """Whether this sheet would be read."""


def read_questions(
    path: Path,
    options: ReadOptions,
    problems: Problems,
    *,
    ask: bool = False,
    faults_in: Callable[[Question], Sequence[Problem]] | None = None,
) -> QuestionFile:
    """Reads a question file.

    Malformed questions go to `problems` and the good ones are returned, so call `problems.raise_errors()` later. Raises
    InputError if nothing can be read, its kind `Unsure` if the user must choose a reading, and UsageError for an option
    that does not suit the file. With `ask`, the malformed questions of a typed list or a document raise `Unsure` too.
    """
    return read_or_doubt(Source(str(path), read_bytes(path), path.parent, options, problems, faults_in), ask)


def read_or_doubt(source: Source, ask: bool = False) -> QuestionFile:
    outer, source.problems = source.problems, Problems()
    try:
        found, told = read_source(source), once_for_each_cause(source.problems)
    except Doubt as doubt:
        raise unsure(source, doubt, read_source) from None
    except InputError as refusal:
        found, told = None, once_for_each_cause(refusal.problems)
    if ask and source.format in TYPED and (question := ways_on(source, [*outer, *told], read_source)):
        raise question
    outer.extend(told)
    if found is None:
        raise InputError(*outer)
    return found


def preview_tables(data: bytes, name: str, options: ReadOptions) -> list[Preview]:
    """Each sheet's cells and columns, for the user to correct. Empty for a format that is not tabular."""
    source = Source(name, data, None, options, Problems())
    file_format = _format(source)
    tables = [] if FORMATS[file_format].reader else tables_of(source, file_format)
    tables = [with_picture_cells(source, table) for table in tables]
    chosen = list(map(id, chosen_tables(source, tables)))
    options = replace(options, verbatim=[table.sheet for table in tables if id(table) in chosen] == [OWN_SHEET])
    return [
        Preview(table, choose_columns(table, options if id(table) in chosen else ReadOptions()), id(table) in chosen)
        for table in tables
        if table.rows
    ]


def _format(source: Source) -> str:
    if len(source.data) > limits.FILE_BYTES:
        raise limits.too_big("bytes", limits.FILE_BYTES, Place(source.file))
    return format_of(source)


def read_source(source: Source) -> QuestionFile:
    try:
        name = source.format = _format(source)
        _read_format(source, name)
        if not source.questions:
            source.problems.raise_errors()
            raise source.refusal("no-questions.in-file", format=phrase(f"format.{name}"))
    except Doubt:
        raise
    except InputError as refusal:
        source.problems.extend(refusal.problems)
        raise InputError(*source.problems) from None
    if sum(question.copies for question in source.questions) > limits.PIECES:
        raise limits.too_big("cards-with-copies", limits.PIECES, source.at())
    # "Maths" and "maths" are one category, spelled as it was first.
    spellings: dict[str, str] = {}
    questions = []
    for question in source.questions:
        category = "" if source.options.category_column == NONE else question.category
        category = spellings.setdefault(folded(category), category)
        if source.options.picture_column == NONE:
            question = replace(question, picture=None, answer_picture=None)
        questions.append(question if category == question.category else replace(question, category=category))
    questions = _without_faulty(source, with_printed_styles(source, questions))
    lang = source.options.lang or guess_language((question.question for question in questions), source.header_lang)
    if source.options.verbatim:
        questions = with_own_truths(questions, lang or "en")
    return QuestionFile(tuple(questions), name, _understood(source, questions), lang)


def _without_faulty(source: Source, questions: list[Question]) -> list[Question]:
    if not (source.options.skip_bad_rows and source.faults_in):
        return questions
    kept = []
    for question in questions:
        if faults := source.faults_in(question):
            source.left_out += 1
            source.problems.extend([replace(faults[0], severity="warning").amended("row-left-out")])
        else:
            kept.append(question)
    if not kept:
        source.problems.error("no-questions.in-file", source.at(), format=phrase(f"format.{source.format}"))
        raise InputError(*source.problems)
    return kept


def _read_format(source: Source, name: str) -> None:
    if not FORMATS[name].reader:
        tables = tables_of(source, name)
        if (typed := _typed_in_one_column(source, tables)) is None:
            read_rows(source, tables)
            return
        name, source.lines = "list", typed
    title = phrase(f"format.{name}")
    for flag in TABLE_FLAGS:
        if flag not in FORMATS[name].flags and getattr(source.options, flag) not in (None, NONE, 0):
            raise UsageError(f"--{flag_name(flag)} is for tables, and this is {title}; see --format")
    source.notes.append(str(title))
    import_module(f".{FORMATS[name].reader}", __package__).read(source)


def _typed_in_one_column(source: Source, tables: list[Table]) -> list[str] | None:
    """The lines of a numbered list that was pasted into a sheet."""
    filled = [table for table in tables if table.rows]
    if len(filled) != 1 or filled[0].pictures or filled[0].unreadable or filled[0].rows[-1].line > limits.ROWS:
        return None
    rows = filled[0].rows
    if source.options.names_columns:
        return None
    if any(any(row.cells[1:]) for row in rows) or not any(row.cells[0].startswith(("1.", "1)")) for row in rows[:5]):
        return None
    texts = {row.line: " ".join(row.cells[0].splitlines()) for row in rows}
    return [texts.get(line, "") for line in range(1, rows[-1].line + 1)]


def _understood(source: Source, questions: list[Question]) -> str:
    categories = len({question.category for question in questions} - {""})
    counts = [counted(len(questions), "question")]
    counts += [counted(categories, "category", "categories")] * bool(categories)
    counts += [f"{source.left_out} left out"] * bool(source.left_out)
    notes = list(dict.fromkeys(source.notes))
    if source.guessed_encoding:
        notes.append(f"encoding guessed as {source.guessed_encoding} (change it with --encoding)")
    return " ".join("; ".join([", ".join(counts), *notes]).split())
