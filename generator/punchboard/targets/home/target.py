"""A home printer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from punchboard.art.ink.modes import Ink
from punchboard.components.piece import Component
from punchboard.components.style import Style
from punchboard.components.workshop import Kit
from punchboard.core import home_choices as choices
from punchboard.core.diagnostics import InputError, UsageError
from punchboard.core.geometry import Size
from punchboard.core.paper import local_paper, paper_size
from punchboard.core.settings import check_choice, check_range
from punchboard.core.token_sizes import TOKEN_SIZES, token_size
from punchboard.core.wording import phrase
from punchboard.jobs.printers import choose_printer
from punchboard.model.printer import Printer
from punchboard.sheets.sheet import FOOTER
from punchboard.targets.home.advice import advice
from punchboard.targets.home.extras import at_board_scale, fronts_only
from punchboard.targets.home.files import pdf_file
from punchboard.targets.home.footer import Footer
from punchboard.targets.home.layout import print_job
from punchboard.targets.home.no_room import way_out
from punchboard.targets.home.print_job import PrintJob
from punchboard.targets.home.selection import select, wanted_names
from punchboard.targets.home.setup import Setup
from punchboard.targets.output import OutputFile
from punchboard.targets.registry import Progress


@dataclass(frozen=True)
class Target:
    """Where `paper`, `margin` or `duplex` is None, the saved printer or the system decides."""

    paper: str | None = None
    margin: float | None = None
    duplex: str | None = None
    printer: str | None = None
    cut: str = "shared"
    ink: str = "full"
    only: str | Sequence[str] = ()
    blank_cards: int = 0
    tuck_box: bool = False
    thickness: float = 0.3
    tokens: int | None = None
    token_shape: str = "circle"
    token_size: str | float | None = None
    variant: str = "standard"
    board_scale: float = 1
    board: str = "sheets"
    booklet: str = "pages"
    whole_kit: bool = True
    """False for a lone deck, which has no start page and no combined PDF."""

    def __post_init__(self) -> None:
        check_choice("duplex", self.duplex, choices.DUPLEX)
        check_choice("cut", self.cut, choices.CUTS)
        check_choice("ink", self.ink, choices.INKS)
        check_choice("token-shape", self.token_shape, choices.TOKEN_SHAPES)
        check_choice("board", self.board, choices.BOARDS)
        check_choice("booklet", self.booklet, choices.BOOKLETS)
        check_range("margin", self.margin, choices.MARGINS, " mm")
        check_range("blank-cards", self.blank_cards, (0, 500))
        check_range("thickness", self.thickness, (0.05, 2), " mm")
        check_range("tokens", self.tokens, (1, 999))
        check_range("board-scale", self.board_scale, (0.4, 4), ", such as 0.7 for 70%")
        check_range("token-size", token_size(self.token_size), TOKEN_SIZES, " mm, or add “in” for inches")
        if self.only and not wanted_names(self.only):
            raise UsageError("--only needs the name of a component or the id of a piece")
        if self.setup.folded_booklet and not self.setup.prints_both_sides:
            raise UsageError(f"a folded booklet needs both sides, so use --duplex manual in place of {self.duplex}")

    @cached_property
    def _printer(self) -> tuple[str | None, Printer]:
        return choose_printer(self.printer)

    @cached_property
    def setup(self) -> Setup:
        printer = self._printer[1]
        paper = (self.paper or printer.paper or local_paper()).lower()
        paper_size(paper)
        duplex = self.duplex or (printer.flip if printer.feed == "auto" else printer.feed)
        return Setup(
            paper,
            next(margin for margin in (self.margin, printer.margin, choices.MARGIN) if margin is not None),
            duplex,
            flip=duplex if duplex in choices.FLIPS else printer.flip,
            drift=(0, 0) if duplex in ("fold", "none") else (printer.across, printer.down),
            bleed=self.cut == "bleed",
            ink=self.ink,
            one_page_board=self.board == "one-page",
            folded_booklet=self.booklet == "folded",
            keep_order=not self.whole_kit,
        )

    @property
    def advice(self) -> str:
        return advice(self.setup, self._printer[0], with_start_page=self._is_complete)

    @property
    def _is_complete(self) -> bool:
        return self.whole_kit and not self.only

    def style(self) -> Style:
        setup = self.setup
        page, clear = setup.paper.size, setup.margin + FOOTER
        if setup.folded_booklet:
            page, clear = Size(page.height / 2, page.width), clear + 1.5  # the footer runs along the text
        elif self.whole_kit:
            page, clear = setup.page, clear / setup.enlargement
        return Style(
            page=page,
            folded_booklet=setup.folded_booklet,
            margin=clear,
            token=token_size(self.token_size),
            square_tokens=self.token_shape == "square",
            variant=self.variant,
            tokens=self.tokens,
            blank_cards=self.blank_cards,
            board_scale=self.board_scale,
        )

    def lay_out(self, kit: Kit) -> list[PrintJob]:
        """Everything but the writing of PDFs, which `check` has no need of. It reports to the kit's problems."""
        problems, footer, jobs = kit.workshop.problems, Footer(kit), []
        for component in self._components(kit):
            try:
                jobs.append(print_job(kit, component, self.setup, footer))
            except InputError as failure:
                hint = way_out(component, self.setup)
                problems.extend(
                    replace(d, advice=phrase("verbatim", text=hint)) if d.code == "no-room" else d
                    for d in failure.problems
                )
        if self._is_complete:
            from punchboard.targets.home.start_page import start_job

            with problems.collecting():
                jobs.insert(0, start_job(kit, jobs, self.setup, footer))
        return jobs

    def _components(self, kit: Kit) -> list[Component]:
        problems, names, components = kit.workshop.problems, wanted_names(self.only), list(kit.components)
        if self.tuck_box or "tuck-box" in names:
            from punchboard.targets.home.boxes import tuck_boxes

            with problems.collecting():
                components += tuck_boxes(kit, self.setup, self.thickness)
        if names and not problems.has_errors:  # after an error, what is asked for may only have failed to draw
            added = [part.name for part in components if part.name in ("tuck-box", "blank-cards")]
            components = select(components, [*names, *added])
        if self.board_scale != 1:
            components = [at_board_scale(component, self.board_scale) for component in components]
        return [fronts_only(part, problems) for part in components] if self.duplex == "none" else components

    def files(self, kit: Kit, progress: Progress) -> list[OutputFile]:
        jobs, ink, files = self.lay_out(kit), Ink(self.ink), []
        for job in jobs:
            progress(job.file)
            files.append(pdf_file(kit, job, self.setup, ink))
        if self._is_complete and not kit.workshop.problems.has_errors:
            from punchboard.targets.home.whole_kit import FILE, whole_kit

            progress(FILE)
            files.append(whole_kit(kit, jobs, {file.name: file.data for file in files}, self.setup))
        return files
