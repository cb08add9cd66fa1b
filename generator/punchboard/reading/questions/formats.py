"""The table of formats. A format's module is imported only when it is met."""

from importlib import import_module
from types import ModuleType
from typing import NamedTuple


class Format(NamedTuple):
    title: str
    module: str
    """It has `tables(source)` if the format is tabular, and `read(source)` if not."""
    tabular: bool = False
    suffixes: tuple[str, ...] = ()

    def load(self) -> ModuleType:
        return import_module(self.module if self.module[0] == "." else f".{self.module}", __package__)


FORMATS = {
    "csv": Format("CSV or TSV", "csv_file", True, (".csv", ".tsv")),
    "xlsx": Format("Excel workbook", "..tables.xlsx", True),
    "xls": Format("Excel 97-2003 workbook", "..tables.xls", True),
    "ods": Format("OpenDocument spreadsheet", "..tables.ods", True),
    "quizlet": Format("Quizlet text", "quizlet", True),
    "anki": Format("Anki text", "anki"),
    "gift": Format("Moodle GIFT", "gift", suffixes=(".gift",)),
    "aiken": Format("Aiken", "aiken", suffixes=(".aiken",)),
    "moodle-xml": Format("Moodle XML", "moodle_xml", suffixes=(".xml",)),
    "json": Format("JSON", "json_list", suffixes=(".json", ".jsonl")),
    "yaml": Format("YAML", "yaml_list", suffixes=(".yaml", ".yml")),
    "list": Format("typed list", "typed_list"),
}
