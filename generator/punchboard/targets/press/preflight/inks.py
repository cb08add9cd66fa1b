"""The rules on colour. Each yields its faults."""

import math

from punchboard.core.wording import phrase
from punchboard.targets.press.preflight.proof import LEAST_CONTRAST
from punchboard.targets.press.preflight.structure import Faults, names_in
from punchboard.targets.press.preflight.survey import Survey
from punchboard.targets.press.terms import RICH_BLACK

_SCREEN_SPACES = {"DeviceRGB", "CalRGB", "CalGray", "Lab", "ICCBased"}


def colour_spaces(file: Survey) -> Faults:
    yield from (
        phrase("fault.screen-colour", page=page, space=ink.space)
        for page, ink, _ in file.marks
        if ink.space in _SCREEN_SPACES
    )
    yield from (
        phrase("fault.screen-data", space=name) for name in sorted(names_in(file.values("ColorSpace")) & _SCREEN_SPACES)
    )


def total_ink(file: Survey) -> Faults:
    for page, ink in enumerate(file.heaviest_inks, 1):
        if round(ink) > file.demands.ink_limit:
            yield phrase("fault.too-much-ink", page=page, ink=ink)


def black_text(file: Survey) -> Faults:
    for page, ink, mark in file.marks:
        if mark.is_text and ink.space in ("DeviceCMYK", "DeviceGray"):
            *colours, black = ink.amounts if ink.space == "DeviceCMYK" else (1 - ink.amounts[0],)
            if black >= RICH_BLACK and any(colours):
                yield phrase("fault.rich-black-text", page=page)
            elif black == 1 and not mark.overprints:
                yield phrase("fault.black-knocks-out", page=page)


def text_contrast(file: Survey) -> Faults:
    for page, proof in file.proofs.items():
        if (line := proof.faintest_text) and line.contrast < LEAST_CONTRAST:
            tenths = math.floor(10 * line.contrast) / 10
            yield phrase("fault.faint-text", page=page, quote=line.quote, contrast=tenths, least=LEAST_CONTRAST)


def white_overprint(file: Survey) -> Faults:
    for page, ink, mark in file.marks:
        if mark.overprints and ink[:2] in (("DeviceCMYK", (0, 0, 0, 0)), ("DeviceGray", (1,))):
            yield phrase("fault.white-overprints", page=page)


def spot_colours(file: Survey) -> Faults:
    for page, ink, mark in file.marks:
        if ink.spot and ink.spot not in file.demands.spots:
            yield phrase("fault.unordered-plate", page=page, plate=ink.spot)
        elif ink.spot and not mark.overprints:
            yield phrase("fault.plate-knocks-out", page=page, plate=ink.spot)
