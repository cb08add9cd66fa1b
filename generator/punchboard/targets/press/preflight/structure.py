"""The rules on how a PDF/X-1a file is built. Each yields its faults."""

from collections.abc import Iterable, Iterator
from typing import Any

from punchboard.core.wording import Phrase, phrase
from punchboard.reading.pdf.objects import Node
from punchboard.targets.press.preflight.survey import Survey
from punchboard.targets.press.terms import STANDARD

Faults = Iterator[Phrase]

_BANNED_KEYS = {
    "Annots": "fault.annotations",
    "AcroForm": "fault.form-fields",
    "OpenAction": "fault.action",
    "AA": "fault.action",
    "JavaScript": "fault.javascript",
    "EmbeddedFiles": "fault.attachments",
    "OCProperties": "fault.layers",
    "TR": "fault.transfer-curve",
    "TR2": "fault.transfer-curve",
    "HT": "fault.halftone",
    "OPI": "fault.opi-link",
    "Ref": "fault.outside-link",
    "Alternates": "fault.alternate-images",
}
_BANNED_NAMES = {"LZWDecode", "JBIG2Decode", "JPXDecode", "PS"}


def names_in(values: Iterable[Any]) -> set[str]:
    """Gathers the names among values, and in the arrays and dictionaries that stand within them."""
    names = set()
    for value in values:
        if isinstance(value, str):
            names.add(value)
        elif isinstance(value, list) or (isinstance(value, Node) and not value.is_stream):
            names |= names_in(value if isinstance(value, list) else value.values())
    return names


def version(file: Survey) -> Faults:
    if file.pdf.version > "1.4":
        yield phrase("fault.late-version", version=file.pdf.version)
    if (stated := file.pdf.trailer.get("Info", {}).get("GTS_PDFXVersion")) is None:
        yield phrase("fault.no-standard")
    elif stated != STANDARD.encode():
        yield phrase("fault.other-standard", standard=stated.decode("latin-1"))


def metadata(file: Survey) -> Faults:
    info = file.pdf.trailer.get("Info", {})
    yield from (
        phrase("fault.no-entry", entry=key)
        for key in ("Title", "Creator", "CreationDate", "ModDate")
        if not info.get(key)
    )
    if info.get("Trapped") not in ("True", "False"):
        yield phrase("fault.trapping-unknown")
    if "ID" not in file.pdf.trailer:
        yield phrase("fault.no-entry", entry="ID")


def output_intent(file: Survey) -> Faults:
    intents = [intent for intent in file.pdf.catalog.get("OutputIntents", []) if intent.get("S") == "GTS_PDFX"]
    if len(intents) != 1:
        yield phrase("fault.intent-count", count=len(intents))
    for intent in intents:
        profile = intent["DestOutputProfile"].data() if "DestOutputProfile" in intent else b""
        if profile[12:20] != b"prtrCMYK" or "OutputConditionIdentifier" not in intent:
            yield phrase("fault.bad-intent")


def fonts(file: Survey) -> Faults:
    for font in file.dictionaries:
        if font.get("Type") == "Font" and font.get("Subtype") != "Type0":
            descriptor = font.get("FontDescriptor", {})
            if not any(key in descriptor for key in ("FontFile", "FontFile2", "FontFile3")):
                yield phrase("fault.font-not-embedded", font=str(font.get("BaseFont")))


def transparency(file: Survey) -> Faults:
    if any(mask != "None" for mask in file.values("SMask")):
        yield phrase("fault.soft-mask")
    if any(float(alpha) < 1 for alpha in file.values("ca", "CA")):
        yield phrase("fault.see-through")
    if names_in(file.values("BM")) - {"Normal", "Compatible"}:
        yield phrase("fault.blend-mode")
    if any(group.get("S") == "Transparency" for group in file.values("Group")):
        yield phrase("fault.transparency-group")


def extras(file: Survey) -> Faults:
    yield from (phrase(fault) for key, fault in _BANNED_KEYS.items() if key in file.keys)
    yield from (
        phrase("fault.banned-name", name=name)
        for name in sorted(names_in(file.values("Filter", "Subtype")) & _BANNED_NAMES)
    )


def page_count(file: Survey) -> Faults:
    if len(file.pages) % file.demands.page_multiple:
        yield phrase("fault.odd-pages", pages=len(file.pages), multiple=file.demands.page_multiple)
