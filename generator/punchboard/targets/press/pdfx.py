"""Writes a part as PDF/X-1a:2003."""

import os
from dataclasses import replace
from datetime import UTC, datetime
from typing import NamedTuple

from punchboard.components.workshop import Kit
from punchboard.core.diagnostics import UsageError
from punchboard.core.geometry import Size, translate
from punchboard.render.pdf.document import PdfDocument
from punchboard.render.pdf.objects import Entries, PdfObjects, Value, string
from punchboard.scene import paths
from punchboard.scene.items import Group
from punchboard.targets.output import ManifestEntry, OutputFile
from punchboard.targets.press.flatten import Flattener
from punchboard.targets.press.parts import Making, Part
from punchboard.targets.press.plates import Inks, Plates
from punchboard.targets.press.profile import Profile
from punchboard.targets.press.terms import STANDARD

_FIXED_DATE = 946684800  # 1 January 2000: the standard wants a date, and the clock would change the bytes
_SPARE_RESOLUTION = 1.5


class PressFile(NamedTuple):
    file: OutputFile
    spots: tuple[str, ...]
    """The names of the spot plates in it."""


def file_date() -> str:
    written = os.environ.get("SOURCE_DATE_EPOCH", "").strip()
    try:
        return datetime.fromtimestamp(int(written or _FIXED_DATE), UTC).strftime("(D:%Y%m%d%H%M%S+00'00')")
    except (OSError, OverflowError, ValueError):
        raise UsageError(f"SOURCE_DATE_EPOCH must be a number of seconds since 1970, not “{written}”") from None


def pdfx_file(kit: Kit, part: Part, inks: Inks, image_dpi: int) -> PressFile:
    longest = max(max(page.trim) + 2 * page.bleed for page in part.pages)
    plates, date = Plates(inks, round(longest / 25.4 * image_dpi * _SPARE_RESOLUTION), part.file), file_date()
    document = PdfDocument(f"{kit.title.text}: {part.name}", kit.workshop.lang, plates, (1, 4))
    document.info |= {"GTS_PDFXVersion": f"({STANDARD})", "GTS_PDFXConformance": f"({STANDARD})"}
    document.info |= {"CreationDate": date, "ModDate": date, "Trapped": "/False", "Producer": "(punchboard)"}
    document.catalog["OutputIntents"] = [_output_intent(document.objects, inks.separation.profile)]
    if part.making is Making.BOOKLET and kit.workshop.rtl:
        document.catalog["ViewerPreferences"] = "<</Direction/R2L>>"
    if all(page.label for page in part.pages):
        labels: list[tuple[Value, Value]] = [
            (index, {"P": string(page.label)}) for index, page in enumerate(part.pages)
        ]
        document.catalog["PageLabels"] = {"Nums": [value for pair in labels for value in pair]}
    entries, flattener = [], Flattener(plates, image_dpi)
    for number, page in enumerate(part.pages, 1):
        whole, shift = page.trim.box.grown(page.bleed), (page.bleed, page.bleed)
        boxes = {"BleedBox": whole.size.box, "TrimBox": page.trim.box.moved(*shift)}
        items = flattener.page(page.items, whole)
        drawn = [Group(items, translate(*shift), paths.rectangle(whole))]
        drawn += [Group(page.slug.items, translate(0, whole.height))] if page.slug else []
        document.add_page(Size(whole.width, whole.height + (page.slug.height if page.slug else 0)), drawn, boxes)
        entries += [ManifestEntry(p.piece.kind, p.id, p.side, number, p.box.moved(*shift)) for p in page.placements]
    file = OutputFile(part.file, document.finish(), tuple(entries), usual_name=replace(part, stem="").file)
    return PressFile(file, plates.spots)


def _output_intent(objects: PdfObjects, profile: Profile) -> Entries:
    intent: dict[str, Value] = {
        "Type": "/OutputIntent",
        "S": "/GTS_PDFX",
        "OutputConditionIdentifier": string(profile.condition or "Custom"),
        "OutputCondition": string(profile.description),
        "Info": string(profile.description),
        "DestOutputProfile": objects.add_stream(profile.packed, {"N": 4, "Filter": "/FlateDecode"}),
    }
    return intent | ({"RegistryName": "(http://www.color.org)"} if profile.condition else {})
