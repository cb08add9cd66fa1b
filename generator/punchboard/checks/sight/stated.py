"""The colours that game.yaml states, wherever they stand in it."""

import re
from collections.abc import Iterator

from punchboard.core.diagnostics import Place
from punchboard.model.game import Game
from punchboard.model.places import Keys
from punchboard.model.spec import GameSpec
from punchboard.scene.colour import Colour, colour


def stated_colours(game: Game[GameSpec]) -> dict[Place, Colour]:
    return {game.places.of(*keys): found for keys, found in _colours(game.spec.model_dump(), ())}


def _colours(value: object, keys: Keys) -> Iterator[tuple[Keys, Colour]]:
    if isinstance(value, str) and re.fullmatch("#[0-9a-f]{6}", value):
        yield keys, colour(value)
    elif isinstance(value, dict | tuple):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _colours(inner, (*keys, key))
