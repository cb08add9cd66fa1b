"""Everything that has a position lies on the board, and nothing covers anything else."""

import math
from itertools import combinations
from typing import NamedTuple

from punchboard.checks.findings import Findings, once_a_place
from punchboard.components.style import POKER_CARD
from punchboard.core.diagnostics import Place, error, warning
from punchboard.core.geometry import Box, Size
from punchboard.families.track.spec import TrackSpec
from punchboard.model.game import Game


class _Patch(NamedTuple):
    """A rectangle grown by a radius: a disc if the rectangle is a point."""

    name: str
    place: Place
    at: tuple[float, float]
    radius: float
    core: Size = Size(0, 0)

    def overlaps(self, other: "_Patch") -> bool:
        gaps = [abs(self.at[i] - other.at[i]) - (self.core[i] + other.core[i]) / 2 for i in (0, 1)]
        return max(gaps) < 0 or math.hypot(*(max(gap, 0) for gap in gaps)) < self.radius + other.radius


def check_places(game: Game[TrackSpec]) -> Findings:
    patches, size = _patches(game), Size(*game.spec.board.size)
    outside = [each for each in patches if not size.box.contains(Box.centred(each.at, each.core).grown(each.radius))]
    if 2 * len(outside) > len(patches):
        message = f"most spaces are off a board of {size.width:g} by {size.height:g} mm"
        yield error("space-off-board", message, game.places.of("board", "size"), "enlarge it; lengths are millimetres")
    else:
        for each in outside:
            yield error(
                "space-off-board", f"{each.name} is off the board", each.place, "move it in, or enlarge the board"
            )
    yield from once_a_place(
        error(
            "spaces-overlap",
            f"{other.name} overlaps {one.name.replace('this', 'the')} on line {one.place.line}",
            other.place,
            "move them apart" if other.core.width else "move them apart, or lower space_size",
        )
        for one, other in combinations(patches, 2)
        if one.overlaps(other)
    )


def check_title(game: Game[TrackSpec], title: Box) -> Findings:
    """`title` is the room that the board's art keeps for it. A short title may not fill that."""
    if any(check_places(game)):  # things will move anyway
        return
    room = _Patch("the title", game.places.of("board"), title.centre, 0, title.size)
    for each in filter(room.overlaps, _patches(game)):
        hint = f"move it out of x {title.x:g} to {title.right:g}, y {title.y:g} to {title.bottom:g}"
        yield warning("title-covered", f"{each.name} lies where the board's title goes", each.place, hint)


def _patches(game: Game[TrackSpec]) -> list[_Patch]:
    board, at = game.spec.board, game.places.of
    radius = board.space_size / 2
    routes = {"loop": board.loop, "path": board.path}
    spaces = ((route, index, space) for route, spaces in routes.items() for index, space in enumerate(spaces))
    decks = {deck: centre for deck, centre in board.card_places.items() if deck in game.spec.board_decks}
    return [
        *(_Patch("this space", at("board", route, index), space.at, radius) for route, index, space in spaces),
        _Patch("the start", at("board", "start"), board.start, radius),
        _Patch("the star", at("board", "star"), board.star, radius),
        *(
            _Patch(f"the place of deck {deck}", at("board", "card_places", deck), centre, 0, POKER_CARD)
            for deck, centre in decks.items()
        ),
    ]
