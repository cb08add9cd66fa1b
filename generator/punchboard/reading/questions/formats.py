"""The table of formats. A format's module is imported only when it is met."""

from importlib import import_module
from types import ModuleType
from typing import NamedTuple


class Format(NamedTuple):
    module: str
    """It has `tables(source)` if the format is tabular, and `read(source)` if not."""
    tabular: bool = False
    suffixes: tuple[str, ...] = ()

    def load(self) -> ModuleType:
        return import_module(self.module if self.module[0] == "." else f".{self.module}", __package__)


FORMATS = {
    "csv": Format("csv_file", True, (".csv", ".tsv")),
    "xlsx": Format("..tables.xlsx", True),
    "xls": Format("..tables.xls", True),
    "ods": Format("..tables.ods", True),
    "quizlet": Format("quizlet", True),
    "anki": Format("anki"),
    "gift": Format("gift", suffixes=(".gift",)),
    "aiken": Format("aiken", suffixes=(".aiken",)),
    "moodle-xml": Format("moodle_xml", suffixes=(".xml",)),
    "json": Format("json_list", suffixes=(".json", ".jsonl")),
    "yaml": Format("yaml_list", suffixes=(".yaml", ".yml")),
    "list": Format("typed_list"),
}
