"""The rules on how a PDF/X-1a file is built. Each yields its faults."""

import re
from collections.abc import Iterator
from typing import Any

from punchboard.targets.press.pdfx import STANDARD
from punchboard.targets.press.preflight.survey import Survey

Faults = Iterator[str]

_BANNED_KEYS = {
    "/Annots": "annotations",
    "/AcroForm": "form fields",
    "/OpenAction": "an action",
    "/AA": "an action",
    "/JavaScript": "JavaScript",
    "/EmbeddedFiles": "attachments",
    "/OCProperties": "layers",
    "/TR": "a transfer curve",
    "/TR2": "a transfer curve",
    "/HT": "a halftone",
    "/OPI": "an OPI link",
    "/Ref": "a link to another file",
    "/Alternates": "alternate images",
}
_BANNED_NAMES = {"LZWDecode", "JBIG2Decode", "JPXDecode", "PS"}


def names_in(values: list[Any]) -> set[str]:
    return {name.decode() for value in values for name in re.findall(rb"/(\w+)", value.unparse(resolved=True))}


def version(file: Survey) -> Faults:
    if file.pdf.pdf_version > "1.4":
        yield f"it is PDF {file.pdf.pdf_version}"
    if (stated := str(file.pdf.docinfo.get("/GTS_PDFXVersion", "nothing"))) != STANDARD:
        yield f"it calls itself {stated}"


def metadata(file: Survey) -> Faults:
    info = file.pdf.docinfo
    yield from (
        f"no {key}" for key in ("Title", "Creator", "CreationDate", "ModDate") if not str(info.get(f"/{key}", ""))
    )
    if str(info.get("/Trapped")) not in ("/True", "/False"):
        yield "it does not say whether it is trapped"
    if "/ID" not in file.pdf.trailer:
        yield "no ID"


def output_intent(file: Survey) -> Faults:
    listed: Any = file.pdf.Root.get("/OutputIntents", [])
    intents = [intent for intent in listed if intent.get("/S") == "/GTS_PDFX"]
    if len(intents) != 1:
        yield f"{len(intents)} output intents"
    for intent in intents:
        profile = intent.DestOutputProfile.read_bytes() if "/DestOutputProfile" in intent else b""
        if profile[12:20] != b"prtrCMYK" or "/OutputConditionIdentifier" not in intent:
            yield "the output intent lacks its name or the profile of a CMYK press"


def fonts(file: Survey) -> Faults:
    for font in file.dictionaries:
        if font.get("/Type") == "/Font" and font.get("/Subtype") != "/Type0":
            descriptor = font.get("/FontDescriptor", {})
            if not any(key in descriptor for key in ("/FontFile", "/FontFile2", "/FontFile3")):
                yield f"the font {str(font.get('/BaseFont'))[1:]} is not embedded"


def transparency(file: Survey) -> Faults:
    if any(mask != "/None" for mask in file.values("/SMask")):
        yield "a soft mask"
    if any(float(alpha) < 1 for alpha in file.values("/ca", "/CA")):
        yield "a see-through colour"
    if names_in(file.values("/BM")) - {"Normal", "Compatible"}:
        yield "a blend mode"
    if any(group.get("/S") == "/Transparency" for group in file.values("/Group")):
        yield "a transparency group"


def extras(file: Survey) -> Faults:
    if file.pdf.is_encrypted:
        yield "it is encrypted"
    yield from (f"it has {what}" for key, what in _BANNED_KEYS.items() if key in file.keys)
    yield from (f"it uses {name}" for name in sorted(names_in(file.values("/Filter", "/Subtype")) & _BANNED_NAMES))


def page_count(file: Survey) -> Faults:
    if len(file.pages) % file.demands.page_multiple:
        yield f"{len(file.pages)} pages are no multiple of {file.demands.page_multiple}"
