"""The formats of question files. A format's reader is imported only when it is met."""

from typing import NamedTuple


class Format(NamedTuple):
    reader: str | None = None
    """The module of this package whose `read(source)` reads it. A format that holds tables needs none."""
    suffixes: tuple[str, ...] = ()


FORMATS = {
    "csv": Format(suffixes=(".csv", ".tsv")),
    "xlsx": Format(),
    "xls": Format(),
    "ods": Format(),
    "quizlet": Format(),
    "anki": Format("anki"),
    "gift": Format("gift", (".gift",)),
    "aiken": Format("aiken", (".aiken",)),
    "moodle-xml": Format("moodle_xml", (".xml",)),
    "json": Format("json_list", (".json", ".jsonl")),
    "yaml": Format("yaml_list", (".yaml", ".yml")),
    "list": Format("typed_list"),
}
