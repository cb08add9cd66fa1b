"""Which messages a game can print. The names of common catalogues and of their keys say whom they are for."""

import re
from pathlib import Path

from punchboard.families.specs import SPECS
from punchboard.model.game import Game
from punchboard.model.messages import Message, Messages
from punchboard.model.spec import GameSpec

_FOR_NO_GAME = ("deck", "studio")
_OPTIONAL = ("calibrate", "press")
_FOR_CARDS = ("cards", "tuck-box")


def is_optional(original: Message) -> bool:
    """The printer test sheet and the factory's papers are no part of a game, and can do without a translation."""
    return Path(original.place.file).stem in _OPTIONAL


def printable_messages(game: Game[GameSpec], source: Messages) -> dict[str, Message]:
    """Those that a finished edition has."""
    return {key: text for key, text in translatable_messages(game, source).items() if not is_optional(text)}


def translatable_messages(game: Game[GameSpec], source: Messages) -> dict[str, Message]:
    """The game's own messages in the order of their file, then the common ones by topic, the optional last."""
    other_families = SPECS.keys() - {game.spec.family}

    def is_printable(key: str, topic: str) -> bool:
        if topic.startswith(_FOR_NO_GAME) or (topic in _FOR_CARDS and not game.cards):
            return False
        return not other_families & set(re.split(r"[.-]", f"{topic}.{key}"))

    def is_own(message: Message) -> bool:
        return message.place.file == source.place.file

    ordered = sorted(source.by_key.items(), key=lambda pair: (not is_own(pair[1]), is_optional(pair[1]), pair[1].place))
    return {key: text for key, text in ordered if is_own(text) or is_printable(key, Path(text.place.file).stem)}
