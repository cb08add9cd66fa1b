"""How the sheets will be printed: the settings of `home`, completed by the saved printer and the system."""

from dataclasses import replace
from typing import Any

from punchboard.core.geometry import Point, Size
from punchboard.core.home_choices import BY_HAND, FLIPS, MARGIN
from punchboard.core.sizes import PAPERS, local_paper, paper_size
from punchboard.sheets.sheet import Paper
from punchboard.targets.home.printers import choose_printer
from punchboard.targets.home.settings import Options


class Setup:
    """The paper, margin and way of printing backs that hold in the end. Other settings are read from `options`."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self.printer_name, printer = choose_printer(options.printer)
        self.paper_name = (options.paper or printer.paper or local_paper()).lower()
        self.margin = next(margin for margin in (options.margin, printer.margin, MARGIN) if margin is not None)
        self.paper = Paper(paper_size(self.paper_name), self.margin)
        """For what has only a front, or needs no exact back."""
        self.duplex = options.duplex or (printer.flip if printer.feed == "auto" else printer.feed)
        self.flip = self.duplex if self.duplex in FLIPS else printer.flip
        """The edge over which a sheet is turned, by the printer or by hand."""
        self.drift: Point = (printer.across, printer.down) if self.prints_both_sides else (0, 0)

    def changed(self, **settings: Any) -> "Setup":
        """Gives the setup that these further settings would lead to."""
        return Setup(replace(self.options, **settings))

    def is_like(self, other: "Setup") -> bool:
        """Tells whether the printer and the system have settled the same for both."""
        return (self.paper, self.duplex, self.drift) == (other.paper, other.duplex, other.drift)

    @property
    def paper_for_backs(self) -> Paper:
        size = self.paper.size
        return Paper(size, self.margin, folded=True) if self.duplex == "fold" else Paper(size, self.margin, self.drift)

    @property
    def paper_title(self) -> str:
        return self.paper_name.capitalize()

    @property
    def prints_both_sides(self) -> bool:
        return self.duplex not in ("fold", "none")

    @property
    def by_hand(self) -> bool:
        return self.duplex in BY_HAND

    @property
    def folded_booklet(self) -> bool:
        return self.options.booklet == "folded"

    @property
    def enlargement(self) -> float:
        """How much a page of text is enlarged. It is set for a sheet of the usual size, also for larger paper."""
        width = self.paper.size.width
        return width / PAPERS["a4"].width if width > PAPERS["letter"].width else 1

    @property
    def page(self) -> Size:
        """The size of a page of text, before it is enlarged."""
        return Size(*(length / self.enlargement for length in self.paper.size))


def advice(setup: Setup, with_start_page: bool) -> str:
    """Says how to print the files, in a few lines for the closing summary."""
    lines = [f"Print on {setup.paper_title} at actual size (100%); {_advice_on_sides(setup)}."]
    if printer := setup.printer_name:
        shift = f", whose backs land {setup.drift[0]:g} mm across and {setup.drift[1]:g} mm down" * any(setup.drift)
        lines.append(f"Made for the printer “{printer}”{shift}; for another, use --printer NAME or --printer none.")
    if with_start_page:
        lines.append("Read start-here.pdf first; whole-kit.pdf prints them in one job.")
    return "\n  ".join(lines)


def _advice_on_sides(setup: Setup) -> str:
    edge = setup.flip.replace("-", " ")
    if setup.by_hand:
        first = "first" if setup.duplex == "manual" else "last"
        return (
            f"of a two-sided file print the first half, turn the sheets over on the {edge},\n"
            f"  and print the rest with the {first} sheet going in first"
        )
    if setup.duplex == "fold":
        return "print one-sided, then fold, glue and cut"
    return "print one-sided" if setup.duplex == "none" else f"two-sided files flip on the {edge}"
