"""A game's own layout in place of the art of a built-in piece."""

from collections.abc import Callable, Mapping

from punchboard.components.renderer.parts import Layout, Part
from punchboard.components.workshop import Workshop
from punchboard.core.geometry import Box, Size
from punchboard.model.records import NUMBER, Records
from punchboard.scene.paths import Outline


def layout_in_place_of(
    workshop: Workshop,
    art: str,
    records: Records,
    size: Size,
    usual: Size,
    outline: Outline | None = None,
    blocks: Mapping[str, Callable[[Box], Part]] | None = None,
) -> Layout | None:
    """Gives `art/<art>.svg` as a layout for these columns, if it is one. Raises InputError if it cannot be read."""
    if not (workshop.folder and (path := workshop.art.layout_file(art))):
        return None
    from punchboard.components.renderer.assembling import Material
    from punchboard.components.renderer.files import Files
    from punchboard.components.renderer.layout import Blank, layout_of

    material = Material(
        records,
        Files(workshop.folder, workshop.fonts, workshop.problems),
        workshop.problems,
        workshop.palette,
        frozenset(records.columns) - {NUMBER},
        workshop.layout_texts,
        workshop.drawn_from_right,
        blocks or {},
        reads_marks=False,
    )
    return layout_of(path, Blank(size, outline, workshop.style.bleed, None, usual), material)
