"""Reads the user's saved printers."""

from pathlib import Path
from typing import Literal

from punchboard.core.diagnostics import InputError, did_you_mean, error
from punchboard.model.printer import Printer, Printers
from punchboard.model.spec import Spec
from punchboard.reading.validation import read_versioned, validate


class _File(Spec):
    format: Literal[1]
    default: str | None = None
    printers: dict[str, Printer] | None = None


def read_printers(path: Path) -> Printers:
    data, places = read_versioned(path)
    file = validate(_File, data, places)
    printers = file.printers or {}
    if file.default is not None and file.default not in printers:
        advice = did_you_mean(file.default, printers)
        raise InputError(error("bad-value.default-printer", places.of("default"), advice, name=file.default))
    return Printers(printers, file.default)
