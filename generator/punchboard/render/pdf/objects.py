"""The objects of a PDF file. Only this module uses reportlab's `pdfdoc`, which is not public and may change.

A PDF value is written in plain Python: a dict is a dictionary, a list is an array, and a number is a number. A str is
PDF source, such as "/Font" or "<</N 4>>", so anything that a user wrote must go through `string`.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NewType, TypeAlias

from reportlab.pdfbase import pdfdoc

Reference = NewType("Reference", object)
String = NewType("String", object)
Value: TypeAlias = str | float | Reference | String | Sequence["Value"] | Mapping[str, "Value"]
Entries = Mapping[str, Value]
"""A dictionary. Its keys have no slash."""


def string(text: str) -> String:
    """Makes a PDF string of any text."""
    return String(pdfdoc.PDFString(text))


class PdfObjects:
    """One file. Objects are numbered in the order in which they are added, and the same ones give the same bytes."""

    def __init__(self, lang: str, version: tuple[int, int]) -> None:
        self._file = pdfdoc.PDFDocument(invariant=True, pdfVersion=version, lang=lang)

    def add(self, entries: Entries) -> Reference:
        """Adds a dictionary. It is read when the file is finished, so it can still be filled until then."""
        return Reference(self._file.Reference(_Dictionary(entries)))

    def add_stream(self, data: bytes, entries: Entries) -> Reference:
        """Adds a stream, and compresses it unless `entries` name the Filter that its data already has."""
        filters = [] if "Filter" in entries else [pdfdoc.PDFZCompress]
        return Reference(self._file.Reference(pdfdoc.PDFStream(_converted(entries), data, filters)))

    def add_page(self, entries: Entries) -> None:
        self._file.addPage(_Dictionary({"Type": "/Page", "Parent": self._file.Reference(self._file.Pages), **entries}))

    def identify_by(self, content: str | bytes) -> None:
        """Adds to what the file's ID is a digest of."""
        self._file.updateSignature(content)

    def finish(self, info: Entries, catalog: Entries) -> bytes:
        file = self._file
        own = {"Type": "/Catalog", "Pages": file.Reference(file.Pages), "Lang": file.Catalog.Lang}
        file.info = _Dictionary(info)
        file.Catalog = file._catalog = _Dictionary({**own, **catalog})
        return bytes(file.format())


class _Dictionary(pdfdoc.PDFObject):  # type: ignore[misc]
    """Also stands in for reportlab's page, catalog and info objects, which know only a fixed set of keys."""

    def __init__(self, entries: Entries) -> None:
        self._entries = entries

    def format(self, file: Any) -> Any:
        return _converted(self._entries).format(file)

    def digest(self, checksum: Any) -> None:
        """reportlab would make the file's ID from the info."""


def _converted(value: Value) -> Any:
    if isinstance(value, Mapping):
        return pdfdoc.PDFDictionary({key: _converted(inner) for key, inner in value.items()})
    return pdfdoc.PDFArray([_converted(inner) for inner in value]) if isinstance(value, list | tuple) else value
