"""The settings of `press`."""

from dataclasses import dataclass
from pathlib import Path

from punchboard.core.settings import setting
from punchboard.targets.settings import CmykOptions


@dataclass(frozen=True)
class Options(CmykOptions):
    text_plate: bool = setting(False, "put translated text on a fifth, black plate.")
    imprint: Path | None = setting(
        None, "publisher, logo and barcode for a game's box, as a YAML file.", metavar="FILE"
    )
