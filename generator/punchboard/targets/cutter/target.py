"""A home printer and a cutting machine."""

from dataclasses import replace
from functools import cached_property

from punchboard.components.piece import Form
from punchboard.components.style import Style
from punchboard.components.workshop import Kit
from punchboard.core.sizes import paper_size
from punchboard.reading.vendor_settings import read_vendor_settings
from punchboard.targets.base import BaseTarget, Prepared, Progress
from punchboard.targets.cutter.files import cutter_files
from punchboard.targets.cutter.layout import CutterFigures
from punchboard.targets.cutter.settings import Options
from punchboard.targets.home import target as home
from punchboard.targets.output import OutputFile

_PLACES = "dxf-places.txt"
_UNMARKED = (Form.BOARD, Form.BOOKLET, Form.SHEET)
"""These fill the paper to its edges, so they are printed as for `home`."""


class Target(Options, BaseTarget):
    @cached_property
    def figures(self) -> CutterFigures:
        return read_vendor_settings(CutterFigures, "cutter", self.vendor_settings)

    @cached_property
    def _home(self) -> home.Target:
        if self.paper:
            paper_size(self.paper)  # only the usual sizes
        return home.Target(paper=self.paper, printer=self.printer, magnets=self.magnets, whole_kit=False)

    @property
    def _advice(self) -> list[str]:
        marks = self.figures
        return [
            f"Print at actual size (100%); two-sided files flip on the {self._home.setup.flip.replace('-', ' ')}.",
            f"Set the machine to {marks.marks} marks: {marks.mark_inset:g} mm from the edges, "
            f"{marks.mark_length:g} mm long, {marks.mark_thickness:g} mm thick.",
            "Cut each sheet front up, with its SVG or DXF: cut the red lines, and score any blue ones.",
            f"{_PLACES} has the size and the place of each DXF.",
            "A PDF with no SVG needs no machine.",
        ]

    def style(self) -> Style:
        style = self._home.style()
        return replace(style, bleed=max(style.bleed, self.figures.bleed))

    def prepare(self, kit: Kit, progress: Progress) -> Prepared:
        files: list[OutputFile] = []
        places: list[str] = []
        for component in kit.components:
            with kit.workshop.problems.collecting():
                if component.form in _UNMARKED:
                    files += self._home.files(replace(kit, components=(component,)), progress)
                else:
                    progress(f"{component.name}.pdf")
                    made, boxes = cutter_files(kit, component, self._home.setup, self.figures)
                    files += made
                    places += [
                        f"{name}: {box.width:.1f} x {box.height:.1f} mm, {box.x:.1f} mm from the paper's left edge "
                        f"and {box.y:.1f} mm from its top\n"
                        for name, box in boxes.items()
                    ]
        files += [OutputFile(_PLACES, "".join(places).encode())] if places else []
        return Prepared([*self._advice, *(f"Not printed: {words.text}" for words in kit.bought)], lambda: files)
