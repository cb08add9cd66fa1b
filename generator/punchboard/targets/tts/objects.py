"""Objects as Tabletop Simulator saves them. In place of a file's URL they hold its `Asset`."""

from dataclasses import dataclass
from typing import Any

from punchboard.core.geometry import Point, Size
from punchboard.render.images.shots import Shot
from punchboard.scene.colour import WHITE, Colour

State = dict[str, Any]

SHUFFLED_ONCE = """function onLoad(state)
  if state ~= "shuffled" then self.shuffle() end
end

function onSave() return "shuffled" end
"""
"""The saved order is always the same, so a pile shuffles itself when it first comes to the table."""


@dataclass(frozen=True)
class Asset:
    """An image, or with no shot the rules."""

    stem: str
    shot: Shot | None = None


@dataclass(frozen=True)
class TableObject:
    """An object on the table. Lengths are millimetres."""

    state: State
    size: Size
    on_board: Point | None = None


def state(
    name: str, nickname: str, scale: float = 1, *, down: bool = False, tint: Colour = WHITE, **more: Any
) -> State:
    """Makes an object's saved form: upright as the first player sees it, and not yet in its place.

    Only flat things keep their thickness.
    """
    scale = round(scale, 4)
    thickness = scale if name.startswith(("Figurine", "Die", "Custom_Dice", "Bag")) else 1
    transform = {"posX": 0, "posY": 2, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180 if down else 0}
    return {
        "GUID": "",
        "Name": name,
        "Transform": transform | {"scaleX": scale, "scaleY": thickness, "scaleZ": scale},
        "Nickname": nickname,
        "Description": "",
        "GMNotes": "",
        "ColorDiffuse": {key: round(value / 255, 4) for key, value in zip("rgb", tint, strict=True)},
        "Locked": False,
        "Grid": True,
        "Snap": True,
        "Autoraise": True,
        "Sticky": True,
        "Tooltip": True,
        "Hands": False,
        "LuaScript": "",
        "LuaScriptState": "",
        "XmlUI": "",
    } | more


def custom_image(front: Asset, back: Asset | None = None, **more: Any) -> State:
    return {"ImageURL": front, "ImageSecondaryURL": back or "", "ImageScalar": 1, "WidthScale": 0} | more
