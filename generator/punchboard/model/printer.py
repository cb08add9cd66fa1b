"""What the calibration sheet tells about a printer."""

from dataclasses import dataclass, field

from punchboard.core.home_choices import FEEDS, FLIPS, MARGINS
from punchboard.core.paper import paper_size
from punchboard.core.settings import check_choice, check_range

_OFFSETS = (-10, 10)


@dataclass(frozen=True)
class Printer:
    flip: str = "long-edge"
    across: float = 0
    """How many millimetres too far right it prints a back, seen through the sheet from the front."""
    down: float = 0
    feed: str = "auto"
    """Whether the printer turns the sheets itself and, if not, in which order it takes them back."""
    paper: str | None = None
    margin: float | None = None

    def __post_init__(self) -> None:
        check_choice("flip", self.flip, FLIPS)
        check_choice("feed", self.feed, FEEDS)
        check_range("across", self.across, _OFFSETS, " mm")
        check_range("down", self.down, _OFFSETS, " mm")
        check_range("margin", self.margin, MARGINS, " mm")
        if self.paper is not None:
            paper_size(self.paper)


@dataclass(frozen=True)
class Printers:
    by_name: dict[str, Printer] = field(default_factory=dict)
    default: str | None = None
    """The one that is used when none is named."""
