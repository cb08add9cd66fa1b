"""Reads art from its file, or runs its template and reads what that makes."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from punchboard.art.catalogue import Catalogue
from punchboard.core import limits
from punchboard.core.diagnostics import InputError, Place, Problem, Problems, error, warning
from punchboard.core.wording import phrase, reason
from punchboard.scene.items import Group, Item, Picture, Shape, Stamp
from punchboard.text.fonts import FontSet

if TYPE_CHECKING:
    from punchboard.art.svg.document import Surroundings

_SEGMENTS_A_SHAPE = 100


class ArtReader:
    def __init__(self, catalogue: Catalogue, fonts: FontSet) -> None:
        self.asked: set[str] = set()
        self.files: dict[tuple[Path, int], Picture] = {}
        """Those that have been read, with the pixels that they were read for."""
        self.placed: dict[str, Picture] = {}
        """What a template's output may name in a <use>."""
        self._catalogue = catalogue
        self._fonts = fonts
        self._warnings = self._reported = Problems()
        self._failed: dict[str, InputError] = {}
        self._shapes: dict[Stamp, int] = {}

    def report_to(self, problems: Problems) -> None:
        self._reported = problems
        self.warn()

    def read(self, name: str, values: Mapping[str, object], pixels: int) -> Picture:
        """Gives art with all that is drawn beyond its page."""
        if name in self._failed:
            raise self._failed[name]
        self.asked.add(name)
        try:
            if self._catalogue.own_files and (files := self._catalogue.own_files.named(name)):
                picture = self._from_file(pixels, *files)
            elif template := self._catalogue.template(name):
                picture = self.from_template(template, values, pixels)
            else:
                raise InputError(
                    error("missing-art", None, self._catalogue.remedy(name), subject=phrase("art", name=name))
                )
        except InputError as failure:
            if self._catalogue.folder:  # a game's own art can take long to fail, and many pieces may ask for it
                self._failed[name] = failure
            raise
        if self.shapes_in(picture.items) > limits.SHAPES:
            raise limits.too_big("shapes", limits.SHAPES, self._catalogue.place_of(name))
        self.warn()
        return picture

    def _from_file(self, pixels: int, file: Path, *others: Path) -> Picture:
        from punchboard.art.pictures import read_picture

        self.warn(*(warning("unused-art.twin", Place(str(twin)), file=twin.name, used=file.name) for twin in others))
        if (key := (file, pixels)) not in self.files:
            self.files[key] = read_picture(self._surroundings(file, pixels))
        return self.files[key]

    def from_template(self, template: str, values: Mapping[str, object], pixels: int) -> Picture:
        from punchboard.art.markup import MarkupError
        from punchboard.art.svg.reader import read_svg

        surroundings = replace(self._surroundings(self._catalogue.templates.find(template), pixels), placed=self.placed)
        try:
            output = self._render(template, values)
            with self._catalogue.templates.reading(template) as budget:
                return read_svg(output, replace(surroundings, budget=budget))
        except MarkupError as cause:  # with no line, as a line of a template's output is no line of the template
            raise InputError(error("bad-art", surroundings.place, cause=reason(cause))) from None

    def _surroundings(self, file: Path | None, pixels: int) -> "Surroundings":
        from punchboard.art.svg.document import Surroundings

        return Surroundings(Place(str(file)), self._catalogue.folder, self._fonts, self._warnings, pixels)

    def _render(self, template: str, values: Mapping[str, object]) -> str:
        try:
            return self._catalogue.templates.render(template, values)
        except InputError as failure:
            if not self._catalogue.templates.own(template):
                raise
            file = Place(str(self._catalogue.templates.find(template)))  # it asked for art that is missing
            raise InputError(*(replace(found, place=found.place or file) for found in failure.problems)) from None

    def shapes_in(self, items: Iterable[Item]) -> int:
        """Counts shapes with all placed art written out: that is small as a file, and can take a viewer for ever."""
        total = 0
        for item in items:
            if isinstance(item, Stamp):
                total += self._shapes.get(item) or self._shapes.setdefault(item, self.shapes_in(item.items))
            elif isinstance(item, Group):
                total += self.shapes_in(item.items)
            else:
                total += 1 + (len(item.outline) // _SEGMENTS_A_SHAPE if isinstance(item, Shape) else 0)
        return total

    def warn(self, *warnings: Problem) -> None:
        self._warnings.extend(warnings)
        self._reported.extend(list(self._warnings))
