"""The settings of `cutter`."""

from dataclasses import dataclass

from punchboard.targets.settings import PrinterOptions, VendorOptions


@dataclass(frozen=True)
class Options(VendorOptions, PrinterOptions):
    """It has none of its own."""
