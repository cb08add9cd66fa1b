"""Each text of a game beside its translation, and how the two stand to each other."""

import hashlib
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field, replace
from pathlib import Path
from typing import Literal, NamedTuple

from punchboard.core.diagnostics import Place
from punchboard.core.records import record
from punchboard.model.cards import CardSpec
from punchboard.model.edition_files import TranslationRecord
from punchboard.model.messages import Message
from punchboard.model.segments import Kind, Segment, Stored

State = Literal["missing", "stale", "adapted", "done"]

UNSURE = "unsure"
"""In a record, in place of a fingerprint: stale until someone confirms it."""
TOO_LONG = "too long"
REVIEW = "review"
"""The status of a part of an adapted card whose source has changed."""


def fingerprint(forms: Iterable[str]) -> str:
    """Gives a short digest, which is blind to the spaces and line ends that editors change."""
    return hashlib.sha256("\0".join(" ".join(form.split()) for form in forms).encode()).hexdigest()[:8]


def exact_fingerprint(forms: Iterable[str]) -> str:
    """Sees a no-break space and a line break too, as either may be all that a translator changes."""
    tidy = ("\n".join(re.sub(r"[ \t]+", " ", line).strip() for line in form.strip().splitlines()) for form in forms)
    return hashlib.sha256("\0".join(tidy).encode()).hexdigest()[:8]


@record
class Text:
    """A message, a segment, or one cell of a card's row, whose key is then as in "tales-01/option_a"."""

    key: str
    original: Message
    translation: Message
    """Its forms are empty if there is none."""
    state: State
    file: Path
    """Where a new translation of it belongs."""
    card: CardSpec | None = None
    optional: bool = False
    """No build waits for it."""
    segment: Segment | None = None
    stored: Stored | None = None
    """The entry that holds a segment's translation."""
    to_review: bool = False
    """It is adapted, and its source has changed since, or its translator was unsure."""
    earlier: tuple[str, ...] = ()
    """The forms that it was translated from, if they have changed since and are known."""

    @property
    def earlier_source(self) -> str:
        return self.earlier[0] if self.earlier else ""

    @property
    def is_in_doubt(self) -> bool:
        return self.state == "stale" or self.to_review

    @property
    def whole(self) -> str:
        """Names what it makes no sense without: its card, or only itself."""
        return self.card.id if self.card else self.key

    @property
    def column(self) -> str:
        return self.key.rpartition("/")[2]

    @property
    def stamp(self) -> str:
        """Travels with an exported text, so that import knows what its translator saw."""
        return f"{fingerprint(self.original.forms)}-{exact_fingerprint(self.translation.forms)}"


@record
class Translation:
    game: str
    source_lang: str
    lang: str
    folder: Path
    texts: Mapping[str, Text]
    records: Mapping[Path, TranslationRecord]
    """By their folder: the edition's, and that of its language's common messages."""
    stored: Mapping[Kind, Sequence[Stored]] = field(default_factory=dict)
    """Its catalogues of segments, with the entries that the game no longer has."""

    def without_pieces(self) -> "Translation":
        """Leaves out the texts of cards, tables and layouts."""
        kept = (t for t in self.texts.values() if not t.card and (not t.segment or t.segment.kind == "rulebook"))
        return replace(self, texts={text.key: text for text in kept})

    def having(self, state: State) -> list[Text]:
        return [text for text in self.texts.values() if text.state == state]

    @property
    def to_review(self) -> list[str]:
        """The adapted cards whose source has changed."""
        return list({text.whole: None for text in self.texts.values() if text.to_review})

    @property
    def untracked(self) -> list[Text]:
        """The parts of adapted cards whose source was never recorded, so that a change to it cannot be seen."""
        return [text for text in self.having("adapted") if text.key not in self.records[self.folder].sources]


class Returned(NamedTuple):
    """One text, as a translator sent it back."""

    key: str
    forms: Mapping[int, str]
    place: Place
    stamp: str = ""
    status: str = ""
    source: str = ""
    adapted: bool = False


class ReturnedFile(NamedTuple):
    """`game` and `lang` are empty if the file no longer says."""

    game: str
    lang: str
    texts: list[Returned]


class Change(NamedTuple):
    """What is to be stored of one text."""

    text: Text
    forms: tuple[str, ...]
    source: str
    """The fingerprint of what it was translated from, or UNSURE."""
    seen: str = ""
    """The source as the translator's file has it."""


class Brief(NamedTuple):
    """What a translator is told of one text."""

    text: Text
    status: str
    context: str
    room: str
