"""What a teacher can choose about a deck."""

from dataclasses import dataclass, replace
from pathlib import Path

from punchboard.components.style import Style
from punchboard.core.card_sizes import card_size
from punchboard.core.diagnostics import UsageError

ANSWERS = ("front", "back", "key")
MOST_SETS = 99
LARGE_PRINT = 1.75
"""It makes the smallest question 14 pt."""


@dataclass(frozen=True)
class DeckOptions:
    title: str = ""
    answers: str = "front"
    size: str | None = None
    """A name or a measure. None: the target's own."""
    large_print: bool = False
    sets: int = 1
    shuffle: bool | None = None
    """None: only if a seed is given, or the right option is always the first."""
    seed: int | None = None
    answer_key: bool = False
    worksheet: bool = False
    font: tuple[Path, ...] = ()
    """For characters that the bundled fonts lack."""

    def __post_init__(self) -> None:
        if self.answers not in ANSWERS:
            raise UsageError(f"--answers must be one of: {', '.join(ANSWERS)}")
        if not 1 <= self.sets <= MOST_SETS:
            raise UsageError(f"--sets must be from 1 to {MOST_SETS}")
        if self.seed is not None and self.shuffle is False:
            raise UsageError("--seed chooses a shuffle, so it cannot go with --no-shuffle")
        if self.size is not None:
            card_size(self.size)

    def applied_to(self, style: Style) -> Style:
        card = card_size(self.size) if self.size else style.card
        return replace(style, card=card, text_scale=LARGE_PRINT if self.large_print else style.text_scale)
