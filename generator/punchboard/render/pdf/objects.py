"""The objects of a PDF file. Only this module uses reportlab's `pdfdoc`, which is not public and may change.

A PDF value is written in plain Python: a dict is a dictionary, a list is an array, and a number is a number. A str is
PDF source, such as "/Font" or "<</N 4>>", so anything that a user wrote must go through `string`.
"""

import codecs
import threading
import zlib
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeAlias

from punchboard.core.imports import put_off

# reportlab loads these at once, for pictures, fonts and scripts that it is never given.
with (
    put_off("PIL.Image"),
    put_off("reportlab.lib.rl_safe_eval", "rl_safe_exec", "rl_safe_eval", "safer_globals", "rl_extended_literal_eval"),
    put_off("reportlab.lib.rltempfile", "get_rl_tempfile", "get_rl_tempdir"),
    put_off("reportlab.pdfbase.pdfutils"),
    put_off("reportlab.pdfbase.pdfmetrics", standardEncodings=("PDFDocEncoding",)),
):
    from reportlab.pdfbase import pdfdoc, rl_codecs

    rl_codecs.RL_Codecs.register()  # as pdfmetrics does
    for _codec in ("pdfdoc", "extpdfdoc"):
        codecs.lookup(_codec)

Value: TypeAlias = "str | float | Reference | Sequence[Value] | Mapping[str, Value]"
Entries = Mapping[str, Value]
"""A dictionary. Its keys have no slash."""

_EFFORT = 4  # zlib's usual 6 takes twice as long, for a file that is a twentieth smaller
_FOR_A_PAGE = 6  # clearing zlib's usual tables takes longer than packing a sheet of cards
_name = lru_cache(maxsize=1024)(pdfdoc.PDFName)


class Reference:
    """A dictionary, or a stream with its packed data. Each file that leads to it stores it once."""

    __slots__ = ("data", "entries")

    def __init__(self, entries: Entries, data: bytes | None = None) -> None:
        self.entries, self.data = entries, data


@lru_cache(maxsize=1024)
def _number(value: float) -> str:
    return f"{value + 0:.6f}".rstrip("0").rstrip(".")  # adding 0 makes -0.0 plain, as the cache takes both for one


def string(text: str) -> str:
    """Makes a PDF string of any text."""
    return str(pdfdoc.PDFString(text).format(pdfdoc.DummyDoc()), "latin-1")


class PdfObjects:
    """One file, which holds what its pages and its catalog lead to. The same objects give the same bytes."""

    def __init__(self, lang: str, version: tuple[int, int]) -> None:
        self._file, self._lang = pdfdoc.PDFDocument(invariant=True, pdfVersion=version), lang
        self._tree: dict[str, Value] = {"Type": "/Pages"}
        self._parent = Reference(self._tree)
        self._numbers: dict[Reference, str] = {}
        self._unpacked: list[Reference] = []
        self.pages: list[Reference] = []

    def add(self, entries: Entries) -> Reference:
        """Adds a dictionary. It is read when the file is finished, so it can still be filled until then."""
        return Reference(entries)

    def add_stream(self, data: bytes, entries: Entries) -> Reference:
        """Adds a stream, and compresses it unless `entries` name the Filter that its data already has."""
        packed = data if "Filter" in entries else zlib.compress(data, _EFFORT)
        return Reference({"Filter": "/FlateDecode", **entries}, packed)

    def add_content(self, data: bytes) -> Reference:
        """Adds a page's content. All of those are compressed when the file is finished, on two cores."""
        self._unpacked.append(stream := Reference({"Filter": "/FlateDecode"}, data))
        return stream

    def add_page(self, entries: Entries) -> None:
        self.pages.append(Reference({**entries, "Type": "/Page", "Parent": self._parent}))

    def identify_by(self, content: str | bytes) -> None:
        """Adds to what the file's ID is a digest of."""
        self._file.updateSignature(content)

    @property
    def identity(self) -> bytes:
        return bytes(self._file.signature.digest())

    def finish(self, info: Entries, catalog: Entries) -> bytes:
        self._pack_contents()
        self._tree |= {"Count": len(self.pages), "Kids": self.pages}
        own: Entries = {"Type": "/Catalog", "Pages": self._parent, "Lang": string(self._lang)}
        self._file.info = _Stored(self, Reference(info))
        self._file.Catalog = _Stored(self, Reference({**own, **catalog}))
        return bytes(self._file.format())

    def _pack_contents(self) -> None:
        waiting, packed = iter(self._unpacked), dict[Reference, bytes]()

        def pack() -> None:
            for stream in waiting:
                packer = zlib.compressobj(_EFFORT, memLevel=_FOR_A_PAGE)
                packed[stream] = packer.compress(stream.data or b"") + packer.flush()

        helper = threading.Thread(target=pack, daemon=True)
        helper.start()
        pack()
        helper.join()
        while self._unpacked:
            stream = self._unpacked.pop()
            stream.data = packed[stream]

    def source(self, value: Value) -> str:
        """Writes a value. An object gets its number when the first value leads to it."""
        if isinstance(value, str):
            return value
        if isinstance(value, Reference):
            if value not in self._numbers:
                self._numbers[value] = self._file.Reference(_Stored(self, value)).format(self._file).decode()
            return self._numbers[value]
        if isinstance(value, (int, float)):
            return _number(value)
        if isinstance(value, (dict, Mapping)):  # the first is much the quicker to test
            return f"<<{' '.join([f'{_name(key)} {self.source(value[key])}' for key in sorted(value)])}>>"
        return f"[{' '.join(map(self.source, value))}]"


class _Stored(pdfdoc.PDFObject):  # type: ignore[misc]
    """An object in one file. It also stands in for the catalog and info of reportlab, whose keys are fixed."""

    def __init__(self, objects: PdfObjects, stored: Reference) -> None:
        self._objects, self._stored = objects, stored

    def format(self, file: Any) -> bytes:
        entries, data = self._stored.entries, self._stored.data
        if data is None:
            return self._objects.source(entries).encode("latin-1")
        head = self._objects.source({**entries, "Length": len(data)}).encode("latin-1")
        return b"%b\nstream\n%b\nendstream" % (head, data)
