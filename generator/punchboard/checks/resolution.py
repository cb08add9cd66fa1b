"""A picture of pixels has enough of them for the size at which it is printed."""

from collections.abc import Iterable

from punchboard.checks.findings import Findings
from punchboard.components.workshop import Kit
from punchboard.core.diagnostics import Place, warning
from punchboard.core.geometry import Matrix
from punchboard.scene.items import Group, Item, Picture, Raster, Stamp, walk
from punchboard.scene.sharpness import SHARP


def only_raster(picture: Picture) -> tuple[Raster, Matrix] | None:
    """Gives the pixels that are all of a picture, and what places them. A drawing is sharp at any size."""
    painted = [(item, matrix) for item, matrix in walk(picture.items) if not isinstance(item, Group | Stamp)]
    if len(painted) == 1 and isinstance(raster := painted[0][0], Raster):
        return raster, painted[0][1]
    return None


def check_art_resolution(kit: Kit) -> Findings:
    """Warns of each file in `art/` that has too few pixels where it is printed largest."""
    files = {found[0]: file for file, picture in kit.workshop.art.files_read() if (found := only_raster(picture))}
    if not files:
        return
    from punchboard.scene.rasters import image_of

    sides = (item for piece in kit.pieces for item in (*piece.front, *piece.items("back")))
    for raster, printed_width in _printed_widths(sides, {}).items():
        if raster in files:
            width, height = image_of(raster).size
            if (dpi := round(25.4 * width / max(printed_width, 1))) < SHARP:
                yield warning(
                    "low-resolution",
                    Place(str(files[raster])),
                    picture=files[raster].name,
                    width=width,
                    height=height,
                    dpi=dpi,
                    least_width=round(printed_width / 25.4 * SHARP + 0.5),
                )


def _printed_widths(items: Iterable[Item], stamps: dict[Stamp, dict[Raster, float]]) -> dict[Raster, float]:
    """Finds the greatest width at which each raster is drawn. `stamps` are those that have been measured."""
    widths: dict[Raster, float] = {}
    for item in items:
        if isinstance(item, Raster):
            found, times = {item: item.box.width}, 1.0
        elif isinstance(item, Group):
            found, times = _printed_widths(item.items, stamps), item.transform.magnification
        elif isinstance(item, Stamp):
            if item not in stamps:
                stamps[item] = _printed_widths(item.items, stamps)
            found, times = stamps[item], 1.0
        else:
            continue
        for raster, width in found.items():
            widths[raster] = max(widths.get(raster, 0), width * times)
    return widths
