"""The colours and emblems of a first game: for each type of card, and for icons that have no file yet."""

import json
import re
from collections.abc import Iterable
from functools import cache
from itertools import cycle
from typing import NamedTuple

from punchboard.core.data import TEMPLATES
from punchboard.model.records import comparable

FOLDER = TEMPLATES / "first-game"


class Look(NamedTuple):
    emblem: str
    path: str
    """In a square from -10 to 10."""
    colour: str
    words: str
    """What it stands for, in several languages."""


@cache
def looks() -> list[Look]:
    return [Look(name, **look) for name, look in json.loads((FOLDER / "emblems.json").read_bytes()).items()]


def look_meant(name: str) -> Look | None:
    words = set(re.findall(r"[^\W\d_]+", comparable(name)))
    return next((look for look in looks() if words & set(look.words.split())), None)


def looks_for(names: Iterable[str], given: dict[str, Look]) -> dict[str, Look]:
    """Gives each name a look that no other of them has: "Fire" gets the flame. Earlier ones are `given`, and kept."""
    known = {comparable(name): look for name, look in given.items()}
    found = dict.fromkeys(names, looks()[0])
    chosen = {name: known[comparable(name)] for name in found if comparable(name) in known}
    for name in found:
        if name not in chosen and (meant := look_meant(name)) and meant not in chosen.values():
            chosen[name] = meant
    free = [look for look in looks() if look not in chosen.values()]
    spare = cycle(sorted(free, key=lambda look: look in known.values()) or looks())
    found = {name: chosen.get(name) or next(spare) for name in found}
    given |= {name: look for name, look in found.items() if comparable(name) not in known}
    return found
