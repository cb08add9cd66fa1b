"""A document as the lines of a typed list, with what a line cannot hold set aside."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from punchboard.model.questions import Picture
from punchboard.reading.documents.blocks import Unread

TOKEN = re.compile(r"⟦\d+⟧")
LABEL = r"[*+]?[(（]?[^\W\d_][.)）．、:]"
"""Of an option."""
OPTION = re.compile(rf"\s*{LABEL}(?!\w\.)")
NUMBERED = re.compile(r"\s*(?:[^\W\d]{1,12}\.? ?)?\d{1,4} ?[.):．、：](?!\d)")


class Line(NamedTuple):
    number: int
    text: str
    """Perhaps `Styled`."""


class Aside(NamedTuple):
    """A picture, a program or a table that stands among the lines."""

    number: int
    after: int
    """How many lines stand before it."""
    content: Picture | str
    is_picture: bool = False
    """If so, a string is the name of its file."""


@dataclass
class Page:
    lines: list[Line] = field(default_factory=list)
    asides: list[Aside] = field(default_factory=list)
    held: dict[str, str | Unread] = field(default_factory=dict)
    """What each token in the lines stands for."""

    def hold(self, content: str | Unread) -> str:
        """Gives a token that stands for a text of several lines, or for something that could not be read."""
        self.held[token := f"⟦{len(self.held) + 1}⟧"] = content
        return token

    def set_aside(self, number: int, content: Picture | str, is_picture: bool = False) -> None:
        self.asides.append(Aside(number, len(self.lines), content, is_picture))

    def part(self) -> None:
        """Adds an empty line, unless there is one, or a question may go on after what was set aside."""
        if self.lines and self.lines[-1].text and not (self.asides and self.asides[-1].after == len(self.lines)):
            self.lines.append(Line(self.lines[-1].number, ""))

    def last_filled(self) -> str:
        return next((line.text for line in self.lines[:-3:-1] if line.text), "")

    def close_up(self) -> None:
        if self.lines and not self.lines[-1].text:
            self.lines.pop()


def asks(text: str) -> bool:
    return text.rstrip().endswith(("?", "？", "؟"))


def is_question(text: str) -> bool:
    return asks(text) or bool(NUMBERED.match(text))
