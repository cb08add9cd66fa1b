"""The `track` family's part in each stage. What a build does not need is loaded when it is asked for."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from punchboard.families.track.checks.game import check_game
from punchboard.families.track.checks.lineups import display
from punchboard.families.track.checks.printed import check_printed
from punchboard.families.track.narrowing import narrowed
from punchboard.families.track.pieces.components import components
from punchboard.families.track.pieces.showcase import showcase
from punchboard.families.track.spec import TrackSpec
from punchboard.model.game import Edition, Game
from punchboard.model.piles import Pile, Provenance
from punchboard.model.questions import Picture
from punchboard.play.family import Family

if TYPE_CHECKING:
    from punchboard.families.track.playtest import TrackPlaytest


class TrackFamily(Family[TrackSpec]):
    spec = TrackSpec
    narrowed = staticmethod(narrowed)
    components = staticmethod(components)
    check_game = staticmethod(check_game)
    check_printed = staticmethod(check_printed)
    display = staticmethod(display)
    showcase = staticmethod(showcase)

    def playtest(self) -> "type[TrackPlaytest]":
        from punchboard.families.track.playtest import TrackPlaytest

        return TrackPlaytest

    def put_questions(
        self,
        files: dict[str, bytes],
        game: Game[TrackSpec],
        edition: Edition,
        piles: Mapping[str, Pile],
        images: Mapping[Picture, bytes],
        adding: bool,
    ) -> Provenance:
        from punchboard.families.track.authoring import put_questions

        return put_questions(files, game, edition, piles, images, adding)


FAMILY = TrackFamily()
