"""The small line drawings of a rulebook, each on a square of 24."""

from punchboard.core.geometry import Box, Size
from punchboard.scene import paths
from punchboard.scene.colour import Colour
from punchboard.scene.items import Item, Picture, Role, Shape, Stroke

_RING = "M12 2A10 10 0 1 0 12 22A10 10 0 1 0 12 2Z"
_SIGNS = {
    "players": "M9 4A3.6 3.6 0 1 0 9 11.2A3.6 3.6 0 1 0 9 4ZM2 21Q2 14.5 9 14.5Q16 14.5 16 21"
    "M16 4.3A3.5 3.5 0 0 1 16 11M18.5 14.9Q22 16.3 22 21",
    "age": "M2.5 21.5H21.5M4.5 21.5V14Q4.5 12 6.5 12H17.5Q19.5 12 19.5 14V21.5M4.5 16Q7 18.5 9.5 16Q12 18.5 14.5 16"
    "Q17 18.5 19.5 16M12 12V8.5M12 2.2Q14.2 5.4 12 5.6Q9.8 5.4 12 2.2Z",
    "minutes": f"{_RING}M12 6.5V12L16 14.5",
    "note": f"{_RING}M12 11.2V17M12 7.2V7.4",
    "tip": "M9 17.5Q9 15 7 13A6.6 6.6 0 1 1 17 13Q15 15 15 17.5ZM10 21.5H14",
    "important": "M12 2L15 8.6L22 9.4L16.8 14.2L18.2 21.2L12 17.7L5.8 21.2L7.2 14.2L2 9.4L9 8.6Z",
    "warning": "M12 2.5L22.5 21H1.5ZM12 9.5V14M12 17.5V17.7",
    "caution": "M8 2H16L22 8V16L16 22H8L2 16V8ZM12 7V13M12 16.8V17",
    "example": f"{_RING}M9.8 7.8L16.4 12L9.8 16.2Z",
}


def sign(name: str, ink: Colour, box: Box) -> Item:
    shape = Shape(paths.parse(_SIGNS[name]), None, Stroke(ink, 2), Role.MARK)
    return Picture(Size(24, 24), (shape,)).fitted(box)
