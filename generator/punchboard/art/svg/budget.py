"""What a drawing has used of its limits, together with the drawings that are pictures in it."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from punchboard.art.markup import MarkupError
from punchboard.core import limits
from punchboard.core.wording import phrase

_LIMITS = {
    "too-many-elements": limits.SVG_ELEMENTS,
    "too-much-path-data": limits.SVG_PATH_CHARACTERS,
    "too-many-path-parts": limits.TEMPLATE_PATH_PARTS,
    "too-many-letters": limits.SVG_LETTERS,
    "too-many-pixels": limits.SVG_PIXELS,
    "too-many-dashes": limits.SVG_DASHES,
}
_KINDS = bytes(ord("0" if sign in "0123456789." else "L" if sign.isalpha() else " ") for sign in map(chr, range(256)))


class Budget:
    def __init__(self, own_text: int | None = None) -> None:
        """`own_text` is the length of the game's own templates, if they made the drawing.

        A short one can make much, so the parts of its paths are counted, and it is read against the clock.
        """
        self.spent = Counter({"too-many-path-parts": -(own_text or 0)})
        self.resvg_seconds = 0.0
        self.is_timed = own_text is not None
        self._start = 0.0
        self._seconds: float = limits.READING_SECONDS + (own_text or 0) / limits.COMPILED_CHARACTERS_A_SECOND

    def spend(self, what: str, amount: int, line: int) -> None:
        """Counts towards a limit, and raises MarkupError past it."""
        self.spent[what] += amount
        if self.spent[what] > _LIMITS[what]:
            raise MarkupError(phrase(what, limit=_LIMITS[what]), line)
        if self.is_timed:
            now = time.thread_time()
            self._start = self._start or now
            self._seconds += limits.FULL_READING_SECONDS * amount / _LIMITS[what]
            if now - self._start > self._seconds:
                raise MarkupError(phrase("too-slow"), line)

    def spend_on_path(self, data: str, line: int) -> None:
        self.spend("too-much-path-data", len(data), line)
        if self.is_timed and data:
            kinds = data.encode().translate(_KINDS)  # far quicker than parsing
            numbers = max(kinds.count(b" 0") + kinds.count(b"L0"), data.count("."))
            weight = 2 if "a" in data or "A" in data else 1  # an arc is several curves
            self.spend("too-many-path-parts", weight * (kinds.count(b"L") + numbers), line)

    @contextmanager
    def untimed(self) -> Iterator[None]:
        """Marks work that has limits of its own: reading a file, finding a font, making pixels."""
        was_timed, self.is_timed, start = self.is_timed, False, time.thread_time()
        yield
        self.is_timed = was_timed
        self._seconds += time.thread_time() - start
