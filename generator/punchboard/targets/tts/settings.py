"""The settings of `tts`."""

from dataclasses import dataclass

from punchboard.core.settings import setting
from punchboard.targets.settings import VendorOptions


@dataclass(frozen=True)
class Options(VendorOptions):
    base_url: str | None = setting(None, "the web address of the folder to which you will upload.", metavar="URL")
