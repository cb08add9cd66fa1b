"""The registration marks, and the room that they leave."""

from punchboard.core.geometry import Box, Size
from punchboard.scene import paths
from punchboard.scene.colour import BLACK
from punchboard.scene.items import Item, Role, Shape, Stroke
from punchboard.sheets.sheet import FOOTER
from punchboard.targets.shops.figures import CutterSettings


def registration_marks(page: Size, settings: CutterSettings) -> list[Item]:
    frame, arm = page.box.grown(-settings.mark_inset), settings.mark_length
    pen = Stroke(BLACK, settings.mark_thickness, cap="butt", join="miter")
    inwards = ((arm, arm), (-arm, arm), (-arm, -arm), (arm, -arm))
    corners: list[Item] = [
        Shape(paths.polyline([(x + dx, y), (x, y), (x, y + dy)]), stroke=pen, role=Role.MARK)
        for (x, y), (dx, dy) in zip(frame.corners, inwards, strict=True)
    ]
    if settings.marks == 4:
        return corners
    square = Box(frame.x, frame.y, settings.mark_square, settings.mark_square)
    return [Shape(paths.rectangle(square), BLACK, role=Role.MARK), corners[1], corners[3]]


def rooms(page: Size, settings: CutterSettings) -> tuple[Box, Box]:
    """Where pieces may lie: across the sheet between the upper and lower marks, or down it between left and right.

    All four corners stay blank, so that nothing on the back shows through at a mark either.
    """
    frame, zone = page.box.grown(-settings.mark_inset), _zone(settings)
    across = Box.between(frame.x, frame.y + zone, frame.right, frame.bottom - zone)
    down = Box.between(frame.x + zone, frame.y, frame.right - zone, frame.bottom - FOOTER)
    return across, down


def footer_room(page: Size, settings: CutterSettings) -> Box:
    down = rooms(page, settings)[1]
    return Box(down.x + 1, down.bottom, down.width - 2, FOOTER)


def _zone(settings: CutterSettings) -> float:
    return max(settings.mark_length, settings.mark_square, FOOTER) + settings.mark_clearance
