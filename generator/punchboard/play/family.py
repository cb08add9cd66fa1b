"""The protocol of a rule family: all that the other stages ask of one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from punchboard.art.library import ArtLibrary
from punchboard.components.lineup import Display
from punchboard.components.piece import Component, Piece
from punchboard.components.showcase import Showcase
from punchboard.components.style import Style
from punchboard.components.workshop import Kit, Workshop
from punchboard.core.diagnostics import Problem, Problems, UsageError
from punchboard.model.game import Edition, Game
from punchboard.model.piles import Pile, Provenance
from punchboard.model.questions import Picture
from punchboard.model.spec import GameSpec

if TYPE_CHECKING:  # a build plays no game
    from punchboard.play.playtest import Playtest

SpecT = TypeVar("SpecT", bound=GameSpec)


class Family(ABC, Generic[SpecT]):
    """`families/<name>/family.py` holds one as `FAMILY`. It needs `spec` and `components`; the rest is optional."""

    spec: type[SpecT]
    """The model of its game.yaml."""
    showcase: Callable[[Workshop, SpecT, Sequence[Piece]], Showcase] | None = None
    """Gives what a retail box shows of a game. Without it, the press makes no box."""

    @abstractmethod
    def components(self, workshop: Workshop, game: Game[SpecT], edition: Edition) -> list[Component]:
        """Draws everything in the box."""

    def narrowed(self, game: Game[SpecT], style: Style, problems: Problems) -> Game[SpecT]:
        """Gives the game as one kit has it, such as that for `--players`. It is then drawn and checked as any other."""
        if style.left_out:
            raise UsageError(f"{game.id} is always printed whole, so drop --left-out", "left_out")
        for flag in (flag for flag in ("players", "quick", "magnets") if getattr(style, flag)):
            problems.warning("no-effect.printed-whole", None, flag=flag, game=game.id)
        return game

    def check_game(self, game: Game[SpecT], art: ArtLibrary) -> Iterable[Problem]:
        """Checks what no language changes, before anything is drawn or played."""
        return ()

    def check_printed(self, game: Game[SpecT], kit: Kit) -> Iterable[Problem]:
        """Checks that what was drawn agrees with the game."""
        return ()

    def display(self, game: Game[SpecT], kit: Kit) -> Display:
        """Gives what players must tell apart, for the checks of colour vision."""
        return Display([], [])

    def playtest(self) -> "type[Playtest[SpecT, Any]] | None":
        """Gives the class that plays its games. Without one, they cannot be simulated."""
        return None

    def put_questions(
        self,
        files: dict[str, bytes],
        game: Game[SpecT],
        edition: Edition,
        piles: Mapping[str, Pile],
        images: Mapping[Picture, bytes],
        adding: bool,
    ) -> Provenance:
        """Rewrites a game's `files`: each question deck gets the pile of its name and, if `adding`, keeps its cards."""
        raise UsageError(f"{game.id} cannot take other questions; start from a game that can, such as gift-tree")

    def renew_board(self, files: dict[str, bytes], game: Game[SpecT], seed: int, difficulty: str) -> str:
        """Writes a generated board into a game's `files`, and returns a sentence about it."""
        raise UsageError(f"{game.id} has no mazes; leave out --maze-seed, or start from a game that has")
