"""Each rule family's part in every stage. This is the one place where the stages are joined by family."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from punchboard.art.library import ArtLibrary
from punchboard.checks.sight.lineup import Display
from punchboard.components.piece import Component, Piece
from punchboard.components.showcase import Showcase
from punchboard.components.workshop import Kit, Workshop
from punchboard.core.diagnostics import Problem
from punchboard.model.game import Edition, Game


@dataclass(frozen=True)
class Family:
    check_game: Callable[[Game[Any], ArtLibrary], Iterable[Problem]]
    components: Callable[[Workshop, Game[Any], Edition], list[Component]]
    check_printed: Callable[[Game[Any], Kit], Iterable[Problem]]
    display: Callable[[Game[Any], Kit], Display]
    showcase: Callable[[Workshop, Any, Sequence[Piece]], Showcase]


def _track() -> Family:
    from punchboard.families.track.checks import game, lineups, printed
    from punchboard.families.track.pieces import components, showcase

    return Family(game.check_game, components.components, printed.check_printed, lineups.display, showcase.showcase)


def _maze() -> Family:
    from punchboard.families.maze.checks import game, lineups, printed
    from punchboard.families.maze.pieces import components, showcase

    return Family(game.check_game, components.components, printed.check_printed, lineups.display, showcase.showcase)


class _Families(dict[str, Family]):
    """A run loads the code of the family that it needs, and no other."""

    def __missing__(self, name: str) -> Family:
        return self.setdefault(name, {"track": _track, "maze": _maze}[name]())


FAMILIES = _Families()


def check_game(game: Game[Any]) -> Iterable[Problem]:
    """The checks of what no language changes. They only ask which art there is, so it needs no colours."""
    return FAMILIES[game.spec.family].check_game(game, ArtLibrary(game.spec.theme, {}, 0, game.folder))
