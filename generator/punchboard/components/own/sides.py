"""One side of a game's own pieces: a stack of layouts, of which a record's cells may choose any."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from punchboard.art.layout.exports import lost_names
from punchboard.components.renderer.assembling import Material
from punchboard.components.renderer.columns import FileName, file_name
from punchboard.components.renderer.layout import Blank, layout_of
from punchboard.components.renderer.parts import Filling, Layout
from punchboard.core.diagnostics import Place, Problem, error, warning
from punchboard.model.records import NUMBER, Record
from punchboard.scene.items import Item


class LayoutStack:
    """Reports what cannot be found or read, and draws the rest."""

    def __init__(self, names: Sequence[str], place: Place, material: Material) -> None:
        self._place = place
        self._material = material
        self._names: list[FileName] = []
        self.layouts: dict[Path, Layout | None] = {}
        for name in names:
            with material.problems.collecting():
                self._names.append(file_name(name, material.records, place))

    @property
    def columns(self) -> set[str]:
        """Those that its file names and the layouts drawn so far use."""
        used = (layout.columns for layout in self.layouts.values() if layout)
        return self.choosing_columns.union(*used)

    @property
    def choosing_columns(self) -> set[str]:
        """Those in its file names."""
        return {column for name in self._names for column in name.columns}

    def files(self, record: Record) -> Iterator[Path]:
        for pattern in self._names:
            with self._material.problems.collecting():
                if name := pattern.of(record):
                    yield self._material.files.path(name, record.place if pattern.columns else self._place, [""])

    def draw(self, filling: Filling, blank: Blank) -> tuple[Item, ...]:
        items: tuple[Item, ...] = ()
        for path in self.files(filling.record):
            if path not in self.layouts:
                self.layouts[path] = None
                with self._material.problems.collecting():
                    self.layouts[path] = layout_of(path, blank, self._material)
            items += layout.draw(filling) if (layout := self.layouts[path]) else ()
        if self._names and not any(pattern.of(filling.record) for pattern in self._names):
            subject = filling.records.subject(filling.record, self._names[0].columns[0])
            self._material.problems.error("bad-cell.no-layout", filling.record.place, subject=subject)
        return items


def check_names_kept(
    front: LayoutStack, back: LayoutStack, material: Material, spoken_of: set[str]
) -> Iterator[Problem]:
    """Finds layouts whose names or texts were lost on export. `spoken_of` are columns that need not be printed."""
    records, used = material.records, front.columns | back.columns
    unused = tuple(heading for key, heading in records.columns.items() if key not in {*used, *spoken_of, NUMBER})
    if None in front.layouts.values() or len(records.columns) == 1:
        return
    found = [(path, loss) for path, layout in front.layouts.items() if layout and (loss := lost_names(path))]
    for path, loss in found:
        layout = front.layouts[path]
        if (layout and layout.columns) or not used:  # else it is finished art
            tell = error if unused else warning
            yield tell(f"names-lost.{loss}", Place(str(path)))
    if not (used or found) and unused and len(records.rows) > 1 and front.layouts and not material.problems.has_errors:
        yield error("names-lost", Place(str(next(iter(front.layouts)))), pieces=records.name, column=unused[0])
