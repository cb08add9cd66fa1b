"""A PDF file's objects as plain Python. Only this module of the reader uses pikepdf.

A name is a str without its slash, a string is bytes, an array is a list, and a dictionary or a stream is a `Node`.
"""

import io
import re
import warnings
import zlib
from collections.abc import Iterator, Mapping
from decimal import Decimal
from functools import cached_property
from typing import Any

import pikepdf

from punchboard.core import limits
from punchboard.core.diagnostics import InputError, Place, error

Instruction = tuple[str, list[Any]]

MALFORMED = (ArithmeticError, AttributeError, LookupError, OSError, RuntimeError, TypeError, ValueError)
MALFORMED_OR_DAMAGED = (*MALFORMED, zlib.error, pikepdf.PdfError, pikepdf.DependencyError)
"""What reading may raise if an object is not as the standard describes it."""

_IMAGE_CODECS = ("DCTDecode", "JPXDecode", "JBIG2Decode", "CCITTFaxDecode")
_MOST_GROWTH = {"LZWDecode": 1400, "RunLengthDecode": 64, "ASCII85Decode": 4, "ASCIIHexDecode": 1}


class NoVectorFormError(Exception):
    """What is being read must be drawn as pixels."""


class Node(Mapping[str, Any]):
    """A dictionary or a stream. The file has one Node for each, so it can be a key."""

    __eq__, __hash__ = object.__eq__, object.__hash__

    def __init__(self, source: Any, file: "File") -> None:
        self.source = source
        self._file = file
        self._read: dict[str, Any] = {}

    def __getitem__(self, key: str) -> Any:
        if key not in self._read:
            self._read[key] = self._file.plain(self.source.get(f"/{key}"))
        if self._read[key] is None:
            raise KeyError(key)
        return self._read[key]

    def __iter__(self) -> Iterator[str]:
        return (key[1:] for key in sorted(self.source.keys()) if key[1:] in self)

    def __len__(self) -> int:
        return len(self.source.keys())

    @property
    def is_stream(self) -> bool:
        return isinstance(self.source, pikepdf.Stream)

    @property
    def codec(self) -> str | None:
        """The image format that a stream's data is in, if any."""
        return next((name for name in listed(self.get("Filter")) if name in _IMAGE_CODECS), None)

    def data(self, most: int = limits.UNPACKED_BYTES) -> bytes:
        """Unpacks a stream, short of its `codec`. Raises InputError if it is not in the file, or grows past `most`."""
        if "F" in self:
            raise InputError(error("bad-pdf.external", self._file.place))
        data, settings = self.source.read_raw_bytes(), listed(self.get("DecodeParms"))
        for index, name in enumerate(listed(self.get("Filter"))):
            if name in _IMAGE_CODECS or not data:
                break
            if (_inflated_size(data, most) if name == "FlateDecode" else len(data) * _MOST_GROWTH[name]) > most:
                raise limits.too_big("pdf-bytes", most, self._file.place)
            with pikepdf.new() as scratch:
                own = settings[index] if settings[index:] else None
                entries = {f"/{key}": value for key, value in (own or {}).items() if isinstance(value, int)}
                step = scratch.make_stream(data, Filter=pikepdf.Name(f"/{name}"), DecodeParms=entries or [])
                data = step.read_bytes(pikepdf.StreamDecodeLevel.specialized)
        return bytes(data)

    @cached_property
    def content(self) -> bytes:
        """The operators of a page, a form, a pattern or a glyph."""
        parts, room = [], limits.PDF_CONTENT_BYTES
        for stream in [self] if self.is_stream else listed(self.get("Contents")):
            parts.append(stream.data(limits.PDF_CONTENT_BYTES))
            if (room := room - len(parts[-1])) < 0:
                raise limits.too_big("pdf-bytes", limits.PDF_CONTENT_BYTES, self._file.place)
        return b"\n".join(parts)

    @cached_property
    def instructions(self) -> list[Instruction]:
        return self._file.parsed(self.content)


class File:
    def __init__(self, data: bytes, place: Place) -> None:
        """Raises InputError if the file is encrypted, or its index is too large."""
        self.place = place
        self._nodes: dict[tuple[int, int], Node] = {}
        room = limits.PDF_INDEX_BYTES
        for found in re.finditer(rb"(?s)/(?:ObjStm|XRef)\b.{0,500}?stream\r?\n", data):  # opening unpacks these
            if (room := room - _inflated_size(memoryview(data)[found.end() :], room)) < 0:
                raise limits.too_big("pdf-bytes", limits.PDF_INDEX_BYTES, place)
        try:
            self._pdf = pikepdf.open(io.BytesIO(data))
        except pikepdf.PasswordError:
            raise InputError(error("bad-pdf.encrypted", place)) from None
        if self._pdf.is_encrypted:
            raise InputError(error("bad-pdf.encrypted", place))
        self.pages = len(self._pdf.pages)
        if "/Annots" in self._pdf.pages[0]:  # stamps, drawings and filled fields that a viewer prints
            self._pdf.flatten_annotations("print")
        self.page: Node = self.plain(self._pdf.pages[0].obj)
        self.catalog: Node = self.plain(self._pdf.Root)

    def was_repaired(self) -> bool:
        """Tells whether some of what has been read was not where the file's index says."""
        return any("damaged" in remark or "recover" in remark for remark in map(str, self._pdf.get_warnings()))

    def plain(self, value: Any) -> Any:
        if not isinstance(value, pikepdf.Object):
            return float(value) if isinstance(value, Decimal) else value
        if isinstance(value, pikepdf.Name):
            return bytes(value)[1:].decode(errors="replace")
        if isinstance(value, pikepdf.String):
            return bytes(value)
        if isinstance(value, pikepdf.Array):
            return [self.plain(each) for each in value]
        if not isinstance(value, pikepdf.Dictionary | pikepdf.Stream):
            return None
        return self._nodes.setdefault(value.objgen, Node(value, self)) if value.is_indirect else Node(value, self)

    def parsed(self, content: bytes) -> list[Instruction]:
        """Splits content into operators and their operands. An inline image is the one operand of "BI"."""
        instructions: list[Instruction] = []
        with warnings.catch_warnings(action="ignore"):
            parsed: Any = pikepdf.parse_content_stream(self._pdf.make_stream(content))
        for each in parsed:
            if isinstance(each, pikepdf.ContentStreamInlineImage):
                stream = self._pdf.make_stream(each.iimage.read_raw_bytes(), each.iimage.obj)
                stream.Subtype = pikepdf.Name.Image
                instructions.append(("BI", [self.plain(stream)]))
            else:
                instructions.append((each.operator.unparse().decode("latin-1"), list(map(self.plain, each.operands))))
        return instructions

    def excerpt(self, page: Mapping[str, Any], catalog: Mapping[str, Any] | None = None) -> bytes:
        """Writes a file of one page with just these entries. A pair of entries and bytes stands for a stream."""
        with pikepdf.new() as pdf:

            def written(value: Any) -> Any:
                if isinstance(value, Node):
                    source = value.source
                    return pdf.copy_foreign(source if source.is_indirect else self._pdf.make_indirect(source.copy()))
                if isinstance(value, Mapping):
                    return pikepdf.Dictionary({f"/{key}": written(inner) for key, inner in value.items()})
                if isinstance(value, tuple):
                    return pdf.make_stream(value[1], written(value[0]))
                if isinstance(value, list):
                    return pikepdf.Array(map(written, value))
                return pikepdf.Name(f"/{value}") if isinstance(value, str) else value

            pdf.pages.append(pikepdf.Page(pdf.make_indirect(written({"Type": "Page", **page}))))
            for key, value in (catalog or {}).items():
                pdf.Root[f"/{key}"] = written(value)
            for each in pdf.objects:
                if isinstance(each, pikepdf.Stream) and "/XStep" in each:
                    # PDFium rounds the step of tiles that touch exactly to whole pixels, and they drift.
                    each.BBox[2] = float(each.BBox[2]) * 1.0001
            pdf.save(data := io.BytesIO(), compress_streams=False, stream_decode_level=pikepdf.StreamDecodeLevel.none)
        return data.getvalue()


def listed(value: Any) -> list[Any]:
    """Gives a list for an entry that may be one value, an array, or absent."""
    return value if isinstance(value, list) else [] if value is None else [value]


def _inflated_size(data: bytes | memoryview, most: int) -> int:
    """Counts the bytes that deflated data holds, up to a fault or a little past `most`, without keeping them."""
    inflater, size, step = zlib.decompressobj(), 0, 4096
    try:
        for start in range(0, len(data), step):
            size += len(inflater.decompress(data[start : start + step]))
            if size > most or inflater.eof:
                break
    except zlib.error:
        pass
    return size
