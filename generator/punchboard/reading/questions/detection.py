"""Which format a question file is in."""

import re
from pathlib import PurePath

from punchboard.core.diagnostics import UsageError, did_you_mean
from punchboard.reading.questions.formats import FORMATS
from punchboard.reading.questions.quizlet import find_separator
from punchboard.reading.questions.source import Source
from punchboard.reading.questions.table_file import header_separator
from punchboard.reading.tables.delimited import SEPARATORS, evenness, rare_separator
from punchboard.reading.tables.files import ZIP, workbook_format

_ALIASES = {"tsv": "csv", "xml": "moodle-xml", "opentdb": "json", "yml": "yaml", "colpkg": "apkg"}
_ARCHIVES = {b"collection.anki2": "apkg", b"imsmanifest.xml": "qti"}
_UNREAD = {
    b"word/document.xml": "unknown-format.word",
    b"{\\rtf": "unknown-format.rtf",
    b"Index/Document.iwa": "unknown-format.iwork",
}


def format_of(source: Source) -> str:
    """Tells the format by the user's word; else by the content, as files are often misnamed; else by the name."""
    if told := source.options.format:
        name = _ALIASES.get(told.lower(), told.lower())
        if name not in FORMATS:
            raise UsageError(f"--format: there is no format “{told}”; {did_you_mean(told, FORMATS)}")
        return name
    if source.data.startswith(ZIP) and (packed := [name for part, name in _ARCHIVES.items() if part in source.data]):
        return packed[0]
    if workbook := workbook_format(source.data):
        return workbook
    if source.data.startswith((ZIP, b"%PDF", b"{\\rtf")):
        raise source.refusal(next((key for mark, key in _UNREAD.items() if mark in source.data), "unknown-format"))
    start = source.text[:20_000].lstrip()
    if re.match(r"<(?:\?xml|!--|!doctype|quiz|questestinterop|html|table)", start, re.I):
        if re.search("<(?:questestinterop|assessmentItem|qti-assessment-item)", start):
            return "qti"
        if "<quiz" not in start:
            raise source.refusal("unknown-format.markup")
        return "moodle-xml"
    if re.match(r"(?:#.*\n)*?#(?:separator|html|tags|columns|deck|notetype|\w+ column):", start, re.I):
        return "anki"
    if re.match(r'(?:\[\s*)?\{\s*"|\[\s*\[\s*"', start):
        return "json"
    suffix = PurePath(source.file).suffix.lower()
    if suffix == ".csv" and re.match(r"[^\n?]+\? \w", start) and not re.search('[\t;|,"]', start):
        return "list"
    return next((name for name, known in FORMATS.items() if suffix in known.suffixes), "") or _text_format(
        source, start
    )


def _text_format(source: Source, start: str) -> str:
    def count(pattern: str) -> int:
        return len(re.findall(pattern, start, re.M))

    lines = count(r"^[ \t]*+\S")
    if header_separator(start) or start.lower().startswith("sep="):
        return "csv"
    if count(r"\{\{c\d+::"):
        return "anki"
    # A word processor puts a tab after each number or bullet of a list.
    listed = count(r"^[ \t]*+(?:(?:\d{1,3}|\w)[.)]|[-•o▪■●○◦➢☐☒\uf020-\uf0ff])\t[^\t\n]*$") * 2 >= lines
    tabs = find_separator(start) == "\t" and not listed
    if not tabs and count(r"^\$CATEGORY:|^::.*::|\{\s*+(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[}#])"):
        return "gift"
    if count(r"^ *- +(?i:question|q|front|term|frage|вопрос): |\A(?:---\n)?(?:questions|cards):\n *-"):
        return "yaml"
    if (keys := count(r"^ANSWER: *[A-Z] *$")) and keys == count(r"^A[.)]") and not count(r"^\d+[.)] |^#"):
        return "aiken"
    if tabs:
        if count(r"\S<br ?/?>\w|</div><div>|\w&nbsp;|\[sound:") and not count(r"^(?:[^\t\n]*+\t){3}"):
            return "anki"  # an old export, without headers
        # Spreadsheets quote a cell only if they must; Quizlet never does.
        quoting = count(r'(?:^|\t)"[^"\t]*+(?:""|\t)|(?:^|\t)"[^"\t,\n]*+[,\n]|^"[^"\n]*"\t"[^"\n]*"$')
        return "csv" if quoting else "quizlet"
    told = source.options
    if told.question_column or told.header_row or (told.separator and len(told.separator) == 1):
        return "csv"
    if listed:
        return "list"
    if find_separator(start):
        return "quizlet"
    if lines == 1 and count(";") > 1 and count(";") <= count(",") <= count(";") + 1:
        return "quizlet"
    if count(r"^[^,\n?:.=–—-]++, [^,\n?:.=–—-]++$") == lines:  # "cat, Katze"
        return "csv"
    if lines > 1 and count(r"^[^,\n?:=–—]++,[^,\n?:=–—]++$") == lines and not count(r" - |^\d+[.)] |\S  "):  # "6*7,42"
        return "csv"
    if rare_separator(start):
        return "csv"
    return "csv" if any(evenness(start, separator) > 0.74 for separator in SEPARATORS[1:]) else "list"
