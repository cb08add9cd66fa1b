"""A home printer."""

from dataclasses import replace
from functools import cache, cached_property, partial

from punchboard.art.ink.modes import Ink
from punchboard.components.piece import Component
from punchboard.components.sorts import Card
from punchboard.components.style import Backs, Style
from punchboard.components.workshop import Kit
from punchboard.core.diagnostics import InputError, UsageError
from punchboard.core.geometry import Size
from punchboard.core.settings import values_for
from punchboard.core.wording import phrase
from punchboard.render.pdf.document import PdfDocument
from punchboard.sheets.sheet import FOOTER
from punchboard.targets.base import BaseTarget, Prepared, Progress
from punchboard.targets.home.advice import advice
from punchboard.targets.home.components import (
    at_board_scale,
    fronts_only,
    one_sheet_scale,
    select,
    wanted_names,
    with_guides_named,
)
from punchboard.targets.home.footer import Footer
from punchboard.targets.home.layout import advice_to_fit, print_job
from punchboard.targets.home.precut import by_paper, check_suited, for_precut, suited
from punchboard.targets.home.print_job import PrintJob, pdf_file
from punchboard.targets.home.settings import Options
from punchboard.targets.home.setup import Setup
from punchboard.targets.output import KIT, OutputFile

_BACKS: dict[str, Backs] = {"none": "blank", "fold": "folded"}


class Target(Options, BaseTarget):
    def __post_init__(self) -> None:
        super().__post_init__()
        if self.only and not wanted_names(self.only):
            raise UsageError("--only needs the name of a component or the id of a piece")
        if self.setup.folded_booklet and not self.setup.prints_both_sides:
            raise UsageError(
                f"a folded booklet needs both sides, so use --duplex manual in place of {self.duplex}",
                "booklet",
                "duplex",
            )
        if (stock := self.setup.precut) and not stock.is_labels and self.setup.duplex == "fold":
            raise UsageError(
                f"{stock.title} cannot be folded, so use --duplex manual or none in place of fold", "stock", "duplex"
            )
        if self.quick and (self.tuck_box or self.duplex == "fold"):
            flag = "--tuck-box" if self.tuck_box else "--duplex fold"
            raise UsageError(
                f"{flag} needs glue, so it cannot go with --quick; drop one of them",
                "quick",
                "tuck_box" if self.tuck_box else "duplex",
            )

    @cached_property
    def setup(self) -> Setup:
        return Setup(self)

    @property
    def _is_complete(self) -> bool:
        return self.whole_kit and not (self.only or self.left_out)

    def style(self) -> Style:
        setup = self.setup
        page, clear = setup.paper.size if setup.holds_pages else setup.page, setup.margin + FOOTER
        if setup.folded_booklet:
            page, clear = Size(page.height / 2, page.width), clear + 1.5  # the footer runs along the text
        elif self.whole_kit:
            page, clear = setup.page, clear / setup.enlargement
        chosen = values_for(Style, vars(self))
        chosen["cards_at_hand"] = self.cards_at_hand
        if self.magnets is None and not self.quick and "magnet-build" in wanted_names(self.only):
            chosen["magnets"] = True
        backs = _BACKS.get(setup.duplex, "printed")
        style = Style(page=page, margin=clear, folded_booklet=setup.folded_booklet, backs=backs, **chosen)
        return for_precut(replace(style, both_sides=setup.prints_both_sides, sheet=setup.paper.size), setup)

    def remembered(self) -> dict[str, object]:
        from punchboard.targets.home.earlier_kit import kept_settings

        return {KIT: kept_settings(self.setup)} if self.is_narrow and not self.left_out else {}

    def lay_out(self, kit: Kit) -> list[PrintJob]:
        """Puts every component on its sheets, and reports to the kit's problems."""
        problems, footer, jobs = kit.workshop.problems, Footer(kit), []
        lay_out = partial(print_job, kit, setup=self.setup, footer=footer)
        if self.sets > 1:
            from punchboard.targets.home.sets import set_by_set

            lay_out = partial(set_by_set, kit.workshop, lay_out=lay_out)
        problems.extend(() if problems.has_errors else check_suited(kit, self.setup))
        for component in self._components(kit):
            try:
                jobs.append(lay_out(component))
            except InputError as failure:
                fitting = advice_to_fit(component, self.setup)
                problems.extend(
                    replace(p, advice=fitting, place=component.place) if p.code == "no-room" and not p.case else p
                    for p in failure.problems
                )
        if self._is_complete and not self.setup.holds_pages:
            problems.error("no-room.pages", None, paper=self.setup.paper_title)
        elif self._is_complete:
            from punchboard.targets.home.shared_sheets import sharing_sheets
            from punchboard.targets.home.start_page import start_job

            jobs = sharing_sheets(kit.workshop, jobs, lay_out)
            with problems.collecting():
                counts = {name: count * self.sets for name, count in kit.counts.items()}
                jobs.insert(0, start_job(replace(kit, counts=counts), jobs, self.setup, footer))
        return jobs

    def _components(self, kit: Kit) -> list[Component]:
        problems, names = kit.workshop.problems, wanted_names(self.only)
        boxes: list[Component] = []
        if self.tuck_box or "tuck-box" in names:
            from punchboard.targets.home.tuck_boxes import tuck_boxes

            with problems.collecting():
                boxes = tuck_boxes(kit, self.setup, self.thickness)
        components = [*kit.components, *boxes]
        scale = one_sheet_scale(kit, self.setup.paper) if self.quick and self.board_scale == 1 else self.board_scale
        if scale != 1:
            components = [at_board_scale(component, scale) for component in components]
        if self.sets > 1:
            from punchboard.targets.home.sets import in_sets

            components = in_sets(kit.workshop, components, self.sets, self._has_backs)
        if names and not problems.has_errors:  # after an error, what is asked for may only have failed to draw
            blanks = [part for part in kit.components if part.pieces[0].sort == Card(is_blank=True)]
            components = select(components, [*names, *(part.name for part in (*blanks, *boxes))], kit.left_out)
        components = [with_guides_named(part, kit.workshop, self.setup.guides) for part in components]
        components = [part for whole in components for part in by_paper(whole, self.setup)]
        cause = phrase("no-duplex" if self.duplex == "none" else "on-labels")
        return [part if self._has_backs(part) else fronts_only(part, problems, cause) for part in components]

    def _has_backs(self, component: Component) -> bool:
        """Tells whether the backs of a component are printed."""
        stock = self.setup.precut
        return self.duplex != "none" and not (stock and stock.is_labels and suited(component, self.setup))

    def _is_partial(self, kit: Kit, job: PrintJob) -> bool:
        """Tells whether `--only` has left out pieces of a file."""
        if not self.only:
            return False
        parts = (part for whole in kit.components for part in by_paper(whole, self.setup))
        ends = [f"-set{number}" for number in range(1, self.sets + 1)] if self.sets > 1 else [""]
        pieces = (piece for part in parts if part.name == job.component.name for piece in part.pieces)
        due = {(piece.kind, piece.id + end) for piece in pieces for end in ends}
        return not due <= {(piece.kind, piece.id) for piece in job.component.pieces}

    def prepare(self, kit: Kit, progress: Progress) -> Prepared:
        is_small_deck = self.setup.precut and not (self.stock or self.whole_kit)
        if is_small_deck and not any(suited(part, self.setup) for part in kit.components):  # its size was chosen
            return replace(self, index_cards=False).prepare(kit, progress)
        jobs, ink, problems = self.lay_out(kit), Ink(self.ink), kit.workshop.problems
        if self.ink == "mono" and kit.workshop.pictured:
            from punchboard.checks.hues import check_hues

            problems.extend(check_hues(kit.workshop.pictured.values()))

        documents: dict[str, PdfDocument] = {}

        @cache
        def pdfs() -> list[OutputFile]:
            files = []
            for job in jobs:
                progress(job.file)
                file, documents[job.file] = pdf_file(kit, job, self.setup, ink)
                files.append(replace(file, is_partial=self._is_partial(kit, job)))
            return files

        how = advice(self.setup, jobs, with_start_page=self._is_complete)
        if problems.has_errors:  # only the studio goes on to look at such a kit
            return Prepared(how, pdfs)
        files = pdfs()
        if not self._is_complete:
            return Prepared(how, pdfs)
        from punchboard.targets.home import whole_kit
        from punchboard.targets.home.shared_sheets import in_whole_kit

        printed = in_whole_kit(jobs)
        documents |= {job.file: pdf_file(kit, job, self.setup, ink)[1] for job in printed if job.file not in documents}
        whole = whole_kit.combined(kit, printed, documents, self.setup)
        return Prepared(how, lambda: [*files, OutputFile(whole_kit.FILE, whole.finish())])
