"""The formats of question files. A format's reader is imported only when it is met."""

from typing import NamedTuple

from punchboard.reading.questions.options import TABLE_FLAGS


class Format(NamedTuple):
    reader: str | None = None
    """The module of this package whose `read(source)` reads it. A format that holds tables needs none."""
    suffixes: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()
    """Those of the flags for tables that it takes too."""


_FIELDS = ("question_column", "answer_column")

FORMATS = {
    "csv": Format(suffixes=(".csv", ".tsv")),
    "xlsx": Format(),
    "xls": Format(),
    "ods": Format(),
    "quizlet": Format(),
    "anki": Format("anki", flags=_FIELDS),
    "apkg": Format("anki_package", flags=_FIELDS),
    "gift": Format("gift", (".gift",)),
    "aiken": Format("aiken", (".aiken",)),
    "moodle-xml": Format("moodle_xml", (".xml",)),
    "qti": Format("qti"),
    "json": Format("json_list", (".json", ".jsonl"), TABLE_FLAGS),
    "yaml": Format("yaml_list", (".yaml", ".yml"), TABLE_FLAGS),
    "docx": Format("documents.reader", flags=TABLE_FLAGS),
    "odt": Format("documents.reader", flags=TABLE_FLAGS),
    "markdown": Format("documents.reader", (".md", ".markdown"), TABLE_FLAGS),
    "list": Format("typed_list"),
}
