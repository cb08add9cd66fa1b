"""The registration marks, and the room that they leave."""

from punchboard.core.geometry import Box, Size
from punchboard.scene import paths
from punchboard.scene.colour import BLACK
from punchboard.scene.items import Item, Role, Shape, Stroke
from punchboard.sheets.sheet import FOOTER
from punchboard.targets.cutter.figures import CutterFigures


def registration_marks(page: Size, figures: CutterFigures) -> list[Item]:
    frame, arm = page.box.grown(-figures.mark_inset), figures.mark_length
    pen = Stroke(BLACK, figures.mark_thickness, cap="butt", join="miter")
    inwards = ((arm, arm), (-arm, arm), (-arm, -arm), (arm, -arm))
    corners: list[Item] = [
        Shape(paths.polyline([(x + dx, y), (x, y), (x, y + dy)]), stroke=pen, role=Role.MARK)
        for (x, y), (dx, dy) in zip(frame.corners, inwards, strict=True)
    ]
    if figures.marks == 4:
        return corners
    square = Box(frame.x, frame.y, figures.mark_square, figures.mark_square)
    return [Shape(paths.rectangle(square), BLACK, role=Role.MARK), corners[1], corners[3]]


def rooms(page: Size, figures: CutterFigures) -> tuple[Box, Box]:
    """Where pieces may lie: across the sheet between the upper and lower marks, or down it between left and right.

    All four corners stay blank, so that nothing on the back shows through at a mark either.
    """
    frame, zone = page.box.grown(-figures.mark_inset), _zone(figures)
    across = Box.between(frame.x, frame.y + zone, frame.right, frame.bottom - zone)
    down = Box.between(frame.x + zone, frame.y, frame.right - zone, frame.bottom - FOOTER)
    return across, down


def footer_room(page: Size, figures: CutterFigures) -> Box:
    down = rooms(page, figures)[1]
    return Box(down.x + 1, down.bottom, down.width - 2, FOOTER)


def _zone(figures: CutterFigures) -> float:
    return max(figures.mark_length, figures.mark_square, FOOTER) + figures.mark_clearance
