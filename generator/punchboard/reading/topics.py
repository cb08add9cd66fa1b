"""Which messages a game can print. The names of common catalogues and of their keys say whom they are for."""

import re
from pathlib import Path

from punchboard.model.game import Game
from punchboard.model.messages import Message, Messages
from punchboard.model.spec import GameSpec, family_names

_FOR_NO_GAME = ("deck", "studio")
_OPTIONAL = ("calibrate", "press")
_FOR_CARDS = ("cards", "tuck-box")
_FOR_FAMILIES = ("booklet", "retail-box", "trace")


def is_optional(original: Message) -> bool:
    """Tells if a message can do without a translation: the test sheet and a factory's papers are no part of a game."""
    return Path(original.place.file).stem in _OPTIONAL


def printable_messages(game: Game[GameSpec], source: Messages) -> dict[str, Message]:
    """Gives the messages that a finished edition has."""
    return {key: text for key, text in translatable_messages(game, source).items() if not is_optional(text)}


def translatable_messages(game: Game[GameSpec], source: Messages) -> dict[str, Message]:
    """Gives the game's own messages in the order of their file, then the common ones by topic, the optional last."""
    other_families = set(family_names()) - {game.spec.family}

    def is_printable(key: str, topic: str) -> bool:
        if topic.startswith(_FOR_NO_GAME) or (topic in _FOR_CARDS and not game.cards):
            return False
        if topic == "own":
            return bool(game.spec.pieces or game.spec.rulebook)
        if topic in _FOR_FAMILIES and not game.spec.family:
            return False
        return not other_families & set(re.split(r"[.-]", f"{topic}.{key}"))

    is_own = source.is_own
    ordered = sorted(source.by_key.items(), key=lambda pair: (not is_own(pair[1]), is_optional(pair[1]), pair[1].place))
    return {key: text for key, text in ordered if is_own(text) or is_printable(key, Path(text.place.file).stem)}
