"""The saved object's file, and the addresses in it."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from hashlib import sha256
from pathlib import PurePath
from urllib.parse import quote

from punchboard.core.diagnostics import UsageError
from punchboard.targets.tts.objects import Asset, State

Address = Callable[[str], str]
"""From a file's name in the kit to its URL."""


def asset_name(asset: Asset, data: bytes) -> str:
    """Names a file by its content, as the table never fetches a URL twice."""
    return f"assets/{asset.stem}-{sha256(data).hexdigest()[:8]}.{'png' if asset.shot else 'pdf'}"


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
