"""Objects as Tabletop Simulator saves them. They hold a file's `Asset` until they are written with its URL."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from pathlib import PurePath
from typing import Any
from urllib.parse import quote

from punchboard.core.diagnostics import UsageError
from punchboard.core.geometry import Point, Size
from punchboard.scene.colour import WHITE, Colour
from punchboard.targets.tts.assets import Asset

State = dict[str, Any]
SHUFFLED_ONCE = """function onLoad(state)
  if state ~= "shuffled" then self.shuffle() end
end

function onSave() return "shuffled" end
"""
"""The saved order is always the same, so a pile shuffles itself when it first comes to the table."""
Address = Callable[[str], str]
"""From a file's name in the kit to its URL."""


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


def on_the_web(base_url: str) -> Address:
    if not re.fullmatch(r"(https?://[^/\s?#]+|file://)(/[^?#\n]*)?", base_url, re.IGNORECASE):
        raise UsageError(
            f"--base-url must name a folder, as in https://example.org/my-game/, and “{base_url}” does not"
        )
    return lambda name: f"{base_url.rstrip('/').replace(' ', '%20')}/{quote(name)}"


def on_this_computer(folder: PurePath) -> Address:
    """Gives addresses in a local folder. They are not percent-encoded, as the table writes such a path as it is."""
    return lambda name: "file:///" + (folder / name).as_posix().removeprefix("/")


def saved_object(title: str, states: Sequence[State], names: Mapping[Asset, str], address: Address) -> bytes:
    first = int.from_bytes(sha256(title.encode(errors="replace")).digest()[:3])
    for number, state in enumerate(_each(states)):
        state["GUID"] = f"{(first + number) % 0x1000000:06x}"
    blank = dict.fromkeys(("Date", "VersionNumber", "GameMode", "Table", "Sky", "Note", "LuaScript", "XmlUI"), "")
    save = {"SaveName": title, **blank, "Gravity": 0.5, "PlayArea": 0.5, "TabStates": {}, "ObjectStates": states}
    text = json.dumps(save, ensure_ascii=False, indent=2, default=lambda asset: address(names[asset]))
    return f"{text}\n".encode(errors="surrogateescape")  # a folder's name need not be valid Unicode


def _each(states: Sequence[State]) -> Iterator[State]:
    for state in states:
        yield state
        yield from _each(state.get("ContainedObjects", ()))
        yield from state.get("States", {}).values()
