"""What every target does: it says how pieces are to be drawn, and turns the drawn kit into files."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple, Protocol

from punchboard.components.style import Style
from punchboard.components.workshop import Kit
from punchboard.core.diagnostics import Problem
from punchboard.core.settings import values_for
from punchboard.targets.output import OutputFile

Progress = Callable[[str], None]


class Traits(Protocol):
    """What a target keeps of an edition, to compare it with those that are built with it."""

    def compared(self, editions: Sequence[object]) -> tuple[list[Problem], str]:
        """Gives what is wrong with this edition among those, which include it, and a line for the summary."""


class Prepared(NamedTuple):
    advice: list[str]
    """What to do with the files: lines for the closing summary."""
    finish: Callable[[], list[OutputFile]]
    """Gives the files. `check` does not call it, so it must neither warn nor fail on the user's input."""
    traits: Callable[[], Traits] | None = None
    unlike: Callable[[Kit], list[Problem]] | None = None
    """Compares the same traits with those of an edition that is only drawn, for one that is built alone."""


class BaseTarget(ABC):
    ink: str = "full"
    """How much ink its pages take. Only a target for home printers has a setting for it."""

    def style(self) -> Style:
        """Says how the pieces must be drawn. By default, as its own settings of the same names ask."""
        return Style(**values_for(Style, vars(self)))

    def remembered(self) -> dict[str, object]:
        """Gives what the manifest must keep for a later run."""
        return {}

    def using_spare_cores(self) -> AbstractContextManager[None]:
        """Starts what `prepare` can use of other cores, while the kit is drawn. `prepare` also works without."""
        return nullcontext()

    @abstractmethod
    def prepare(self, kit: Kit, progress: Progress) -> Prepared:
        """Does all the work that can find a problem, for `check` and `build` alike.

        It reports to the kit's problems, or raises InputError. The kit may lack pieces that had errors.
        """

    def files(self, kit: Kit, progress: Progress) -> list[OutputFile]:
        return self.prepare(kit, progress).finish()
