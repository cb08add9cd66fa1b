"""QTI 1.2, as Canvas exports its quizzes and question banks: a zip file, or one XML file from it."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from functools import cache
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from punchboard.reading.questions.pictures import Embedded
from punchboard.reading.questions.qti_item import read_item
from punchboard.reading.questions.source import Source
from punchboard.reading.tables.files import ZIP
from punchboard.reading.tables.workbook import Archive, unpacked
from punchboard.reading.tables.xml_stream import elements

_GROUPS = ("assessment", "objectbank")


def read(source: Source) -> None:
    if not source.data.startswith(ZIP):
        return _read_quizzes(source, [source.text], None)
    with unpacked(source.data, source.file, "damaged-package") as archive:
        # A course's export has each quiz twice, and only the copy that ends in .qti has all types of question.
        names = [name for suffix in (".qti", ".xml") for name in archive.names() if name.endswith(suffix)]
        parts = (archive.read(name) for name in names if name != "imsmanifest.xml")
        return _read_quizzes(source, parts, _pictures(archive))


def _read_quizzes(source: Source, parts: Iterable[str | bytes], files: Embedded | None) -> None:
    quizzes: dict[str, tuple[str, list[Element]]] = {}
    banks: list[Element] = []
    for number, part in enumerate(parts):
        start = part[:2_000] if isinstance(part, str) else part[:2_000].decode("latin-1").replace("\0", "")
        if re.search("assessmentItem|qti-assessment-item", start) and not quizzes:
            raise source.refusal("unknown-format.qti-2")
        if "questestinterop" in start:
            for name, title, items in _groups(source, part, str(number), banks):
                quizzes.setdefault(name, (title, items))
    filled = [quiz for quiz in quizzes.values() if quiz[1]]
    for title, items in filled:
        for item in items:
            # The lines of a file inside a zip file help nobody, so there the questions are counted.
            line = int(item.attrib["@line"]) if files is None else len(source.questions) + source.left_out + 1
            read_item(source, item, source.at(line), title if len(filled) > 1 else "", files)
    if missing := {bank.get("sourcebank_ref") or (bank.text or "").strip() for bank in banks} - quizzes.keys():
        source.warning("missing-bank", source.at(), count=len(missing))


def _groups(
    source: Source, part: str | bytes, name: str, banks: list[Element]
) -> Iterator[tuple[str, str, list[Element]]]:
    """Each quiz or bank in a file: its id, its title and its items. Adds the banks that it draws from to `banks`."""
    title = ""
    items: list[Element] = []
    wanted = ["item", "qtimetadatafield", "sourcebank_ref", "bankentry_item"]
    for element in elements(part, source.file, wanted, _GROUPS):
        if element.tag in _GROUPS:
            if items:
                yield name, title, items
            name, title, items = element.get("ident", name), element.get("title", ""), []
        elif element.tag == "item":
            items.append(element)
            source.check_count(len(items))
        elif element.tag != "qtimetadatafield":
            banks.append(element)
        elif element.findtext("fieldlabel") == "bank_title":
            title = element.findtext("fieldentry", "")
    yield name, title, items


def _pictures(archive: Archive) -> Embedded:
    by_name = {posixpath.basename(name): name for name in archive.names()}

    @cache
    def picture(address: str) -> bytes | None:
        path = unquote(re.sub(r"^\$[\w-]+\$/?", "", address)).lower()
        places = (path, f"web_resources/{path}", by_name.get(posixpath.basename(path), ""))
        return next((archive.read(place) for place in places if place in archive), None)

    return picture
