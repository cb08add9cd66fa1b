"""Reads a vendor's figures from templates/press/ or templates/shops/, with the user's changes to them."""

from pathlib import Path

from punchboard.core.data import TEMPLATES
from punchboard.reading.validation import ModelT, read_versioned, validate


def read_vendor_settings(model: type[ModelT], vendor: str, own: Path | None) -> ModelT:
    """Reads a vendor's figures. Each top-level key of the file `own` replaces the built-in one."""
    data, places = read_versioned(next(TEMPLATES.glob(f"*/{vendor}.yaml")))
    if own:
        changes, places = read_versioned(Path(own))
        data |= changes
    return validate(model, data, places)
