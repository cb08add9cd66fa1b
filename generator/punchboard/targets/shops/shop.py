"""What the print-on-demand shops share. They differ only in their figures."""

from dataclasses import replace
from functools import cached_property
from typing import ClassVar

from punchboard.components.style import Style
from punchboard.components.workshop import Kit
from punchboard.core.geometry import Size
from punchboard.core.sizes import paper_size
from punchboard.reading.vendor_settings import read_vendor_settings
from punchboard.render.images.shots import prepare_shots
from punchboard.targets.base import BaseTarget, Prepared, Progress
from punchboard.targets.home import target as home
from punchboard.targets.output import OutputFile
from punchboard.targets.settings import ShopOptions
from punchboard.targets.shops.order import AT_HOME, ORDER, order_lines
from punchboard.targets.shops.products import SCENERY, ShopFigures, page_size, piece_bleed
from punchboard.targets.shops.sorting import sort_kit


class Shop(ShopOptions, BaseTarget):
    vendor: ClassVar[str]

    @cached_property
    def figures(self) -> ShopFigures:
        return read_vendor_settings(ShopFigures, self.vendor, self.vendor_settings)

    @cached_property
    def _home(self) -> home.Target:
        if self.paper:
            paper_size(self.paper)  # only the usual sizes
        return home.Target(paper=self.paper, magnets=self.magnets, whole_kit=False)

    def style(self) -> Style:
        figures, style = self.figures, self._home.style()
        return replace(
            style,
            page=page_size(figures.booklet) if figures.booklet else style.page,
            card=Size(*figures.cards[0].size),
            bleed=max(SCENERY if figures.boards else 0, piece_bleed(figures)),
            piece_bleed=piece_bleed(figures),
            ready_made=bool(figures.boards),
        )

    def prepare(self, kit: Kit, progress: Progress) -> Prepared:
        ordered, left_out = sort_kit(kit, self.figures)
        kit.workshop.problems.raise_errors()
        uploads = [upload for item in ordered for upload in item.uploads]
        render = prepare_shots((upload.shot for upload in uploads), progress)
        rest = tuple(component for component in kit.components if component.name in left_out)
        # Without entries, so that the manifest's pieces are just what is to be uploaded.
        at_home = self._home.files(replace(kit, components=rest), progress)
        others = [OutputFile(f"{AT_HOME}/{file.name}", file.data) for file in at_home]
        lines = list(order_lines(ordered, left_out, self.figures))
        lines += ["Not printed, to be added:", *(f"  {words.text}" for words in kit.bought)] if kit.bought else []
        order = "\n".join([f"{kit.title.text} ({kit.workshop.lang})", "", *lines, ""])

        def finish() -> list[OutputFile]:
            images = render()
            files = [OutputFile(upload.name, images[upload.shot], upload.entries) for upload in uploads]
            return [*files, *others, OutputFile(ORDER, order.encode())]

        return Prepared([f"This list is also in {ORDER}.", *lines], finish)
