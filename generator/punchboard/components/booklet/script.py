"""Runs a page's template, and remembers where each text in it came from."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from punchboard.art.markup import Element, parse_markup
from punchboard.art.templates import Templates
from punchboard.components.workshop import Workshop
from punchboard.core import limits
from punchboard.core.diagnostics import InputError, Place, error
from punchboard.core.wording import reason
from punchboard.core.words import Words


class TooManyPagesError(Exception):
    """What the running template made is past the limit."""


class Script:
    """Hands messages to a template as plain text, and finds them again in what the template makes."""

    def __init__(self, workshop: Workshop) -> None:
        self.workshop = workshop
        self._said: dict[str, Words] = {}

    def say(self, key: str, /, **values: object) -> str:
        return self.quote(self.workshop.say(key, **values))

    def say_or_english(self, key: str, /, **values: object) -> str:
        return self.quote(self.workshop.say_or_english(key, **values))

    def quote(self, words: Words) -> str:
        self._said[words.text] = words
        return words.text

    def words(self, text: str) -> Words:
        """Gives a text of the template's output the place and subject of the longest message in it."""
        text = re.sub(r"\s*\n\s*", " ", text.strip())  # a template's own line ends
        if text in self._said:
            return self._said[text]
        source = max((said for said in self._said if said in text), key=len, default=None)
        return Words(text) if source is None else self._said[source]._replace(text=text)

    @contextmanager
    def running(self, name: str, values: Mapping[str, object]) -> Iterator[Element]:
        """Gives the output of `templates/booklets/<name>.xml.j2`. A fault in setting it is reported as that file's."""
        workshop, template = self.workshop, f"booklets/{name}.xml.j2"
        asks = {
            "say_or_english": self.say_or_english,
            "counted": lambda key, /, **values: self.quote(workshop.counted(key, **values)),
            "wooden": workshop.style.wooden,
            "has_art": workshop.art.has,
            "has_message": workshop.messages.has,
            "ready_made": workshop.style.ready_made,
            "backs": workshop.style.backs,
            "quick": workshop.style.quick,
        }
        templates = Templates(workshop.folder, {"say": self.say, **asks, **values}, limits.RULEBOOK_CHARACTERS)
        try:
            yield parse_markup(templates.render(template, {}), limits.BOOKLET_ELEMENTS)
        except TooManyPagesError:
            raise limits.too_big("booklet-pages", limits.BOOKLET_PAGES, Place(str(templates.find(template)))) from None
        except (KeyError, ValueError) as cause:
            place = Place(str(templates.find(template)))
            raise InputError(error("template.unset", place, cause=reason(cause))) from None
