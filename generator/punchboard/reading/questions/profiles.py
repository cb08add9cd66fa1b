"""What the cells of each column look like, in any language."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

from punchboard.core.patterns import pattern
from punchboard.core.records import changing_record
from punchboard.reading.questions.header_words import header_of
from punchboard.reading.questions.kinds import truth_of
from punchboard.reading.tables.table import Row, cell

SAMPLE_ROWS = 200
_COLUMNS, _CHARACTERS = 30, 600

_FORMS = pattern(
    r"(?P<number>[-+]?\d[\d.,; ]*+[%)]?)"
    r"|(?P<letter>\(?[a-jа-к][.)]?)"
    r"|(?P<gloss>\[[^\"']+\]|/.+/|(?:n|v[ti]?|adj|adv|prep|conj|pron)\.?|noun|verb|adjective|adverb|[名動动形副][詞词]?)"
    r"|(?P<stamp>(?:https?://|[\w.+-]++@\w)\S++|[\d./-]{8,10}[T ]\d\d?:\d\d.{0,16}|[\da-f-]{16,}+)"
    r"|(?P<picture>(?:\./|(?![./\\])).*\.(?:png|jpe?g|gif|webp|bmp|svgz?|tiff?|hei[cf]|avif)|⟦picture \d+⟧)"
    r"|(?P<cloze>.*\{\{c\d+::.*)"
    r"|(?P<asks>.*(?:[?？؟]\W{0,2}|___.*|\s\(\s?\).*|（\s*+）.*))",
    re.I | re.S,
)


@lru_cache(maxsize=4_096)
def form_of(text: str) -> str:
    """One of "number", "letter", "gloss", "stamp", "picture", "cloze", "asks", "truth" and "text"."""
    found = _FORMS.fullmatch(text)
    return (found and found.lastgroup) or ("text" if truth_of(text) is None else "truth")


@changing_record
class Profile:
    """A column's first cells."""

    index: int
    title: str
    word: str
    """The role that its header names, if the word is known."""
    texts: list[str]

    @cached_property
    def filled(self) -> list[str]:
        return [text for text in self.texts if text not in ("", "-")]

    @cached_property
    def forms(self) -> Counter[str]:
        return Counter(map(form_of, self.filled))

    @cached_property
    def form(self) -> str:
        """The form of most cells."""
        return next((form for form, count in self.forms.items() if count * 2 > len(self.filled)), "text")

    @cached_property
    def length(self) -> float:
        return sum(map(len, self.filled)) / max(1, len(self.filled))

    @cached_property
    def few(self) -> bool:
        """Whether it repeats a few values, as categories and levels do."""
        distinct = len(set(self.filled))
        return 0 < distinct * 2 <= len(self.filled) + (len(self.filled) > 2)

    @cached_property
    def sentences(self) -> float:
        """The share of its cells that end as a sentence does."""
        return sum(" " in text and text.endswith((".", "!", ":", "…")) for text in self.filled) / max(
            1, len(self.filled)
        )

    @property
    def label(self) -> str:
        return header_of(self.title).label

    @property
    def sparse(self) -> bool:
        return len(self.filled) * 2 <= len(self.texts)

    @property
    def is_task(self) -> bool:
        """Whether it holds questions or sentences, and not words to learn."""
        return self.form in ("asks", "cloze") or self.length > 25 or self.sentences > 0.5

    @property
    def years(self) -> bool:
        return all(re.fullmatch(r"1\d{3}|20\d\d", text) for text in self.filled)

    @cached_property
    def counts(self) -> bool:
        """Whether it numbers the rows, as 1, 2, 3 and food_01, food_02 do. Years do not."""
        found = [re.fullmatch(r"([^\s\d]{0,20})(\d{1,9})[.)]?", text) for text in self.filled]
        numbered = [(match[1], int(match[2])) for match in found if match]
        steps = [b - a for (stem, a), (same, b) in pairwise(numbered) if stem == same]
        if not numbered or self.few or len(numbered) < 0.9 * len(found) or len(steps) < len(numbered) // 2:
            return False
        return steps.count(1) * 2 > len(steps) or (not self.years and min(steps, default=1) > 0)


def profiles(header: Row | None, body: Sequence[Row]) -> list[Profile]:
    """A profile for each column that has a known header or any content."""
    rows = [row for row in body[:SAMPLE_ROWS] if sum(map(bool, row.cells)) > 1] or body[:SAMPLE_ROWS]
    header = header or Row(0, ())
    found: list[Profile] = []
    for index in range(max(len(row.cells) for row in (header, *rows))):
        word = header_of(title := cell(header, index)).role
        if len(found) < _COLUMNS * (2 if word else 1):
            texts = [_shortened(cell(row, index)) for row in rows]
            found += [column] if (column := Profile(index, title, word, texts)).filled or word else []
    return found


def _shortened(text: str) -> str:
    return text if len(text) <= _CHARACTERS else text[: _CHARACTERS - 50] + text[-50:]
