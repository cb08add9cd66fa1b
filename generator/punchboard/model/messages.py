"""An edition's labels and rule text, by key, with plural forms and {placeholders}."""

import os
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cached_property

from punchboard.core import limits
from punchboard.core.diagnostics import Place, Problem, Problems, error
from punchboard.core.languages import isolated
from punchboard.core.patterns import pattern
from punchboard.core.records import record
from punchboard.core.wording import phrase
from punchboard.core.words import Words, message_subject

PLACEHOLDER = pattern(r"\{\{|\}\}|\{([a-z_]+)\}")
"""A doubled brace stands for a brace."""

_FEW = 10
"""Placeholders in a message. More of them could multiply a long value."""


def placeholders(text: str) -> set[str]:
    return set(PLACEHOLDER.findall(text)) - {""}


@record
class Message:
    forms: tuple[str, ...]
    """One, or one for each of the language's plural forms."""
    plural: bool
    place: Place
    note: str = ""
    """What a translator needs to know."""
    fuzzy: bool = False
    """Its translator is not sure of it."""

    @cached_property
    def placeholders(self) -> set[str]:
        """Those in any of its forms."""
        return placeholders(" ".join(self.forms))

    def unknown_placeholders(self, key: str, known: Collection[str]) -> Iterator[Problem]:
        """Reports placeholders that are not known, in every form and not only in the one that is printed."""
        for name in sorted(self.placeholders.difference(known)):
            names = tuple(f"{{{each}}}" for each in known)
            advice = phrase("use-only", known=names) if names else None
            yield error("bad-placeholder", self.place, advice, subject=message_subject(key), name=name)


@record
class Messages:
    lang: str
    by_key: Mapping[str, Message]
    plural_form: Callable[[int], int]
    place: Place
    """The file in which a missing message belongs."""

    def has(self, key: str) -> bool:
        return bool((message := self.by_key.get(key)) and any(message.forms))

    def is_own(self, message: Message) -> bool:
        """Tells a game's own message from a common one. Its title and its pieces' names may stand in game.yaml."""
        return message.place.file == self.place.file or os.path.basename(message.place.file) == "game.yaml"  # noqa: PTH119

    def say(self, key: str, problems: Problems, /, **values: object) -> Words:
        """The message, filled in. The value `n` chooses the plural form."""
        if not ((message := self.by_key.get(key)) and any(message.forms)):
            self.report_missing(key, problems)
            return Words("", self.place, message_subject(key))
        count = values.get("n")
        form = self.plural_form(count) if message.plural and isinstance(count, int) else 0

        def fill(match: re.Match[str]) -> str:
            if not match[1]:
                return match[0][0]
            value = values.get(match[1], "")
            return isolated(value.text if isinstance(value, Words) else str(value), self.lang)

        problems.extend(message.unknown_placeholders(key, values))
        text = message.forms[min(form, len(message.forms) - 1)]
        longest = max((len(str(value)) for value in values.values()), default=0) if text.count("{") > _FEW else 0
        if text.count("{") * longest > limits.TEMPLATE_CHARACTERS:
            raise limits.too_big("text-characters", limits.TEMPLATE_CHARACTERS, message.place)
        return Words(PLACEHOLDER.sub(fill, text), message.place, message_subject(key))

    def report_missing(self, key: str, problems: Problems) -> None:
        place = self.by_key[key].place if key in self.by_key else self.place
        problems.error("missing-message", place, subject=message_subject(key), key=key, lang=self.lang)
