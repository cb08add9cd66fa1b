"""Everything that has a position lies on the board, and nothing covers anything else."""

import math
from itertools import combinations
from typing import NamedTuple

from punchboard.checks.findings import Findings, once_a_place
from punchboard.components.style import POKER_CARD
from punchboard.core.diagnostics import Place, error, warning
from punchboard.core.geometry import Box, Size
from punchboard.core.wording import Phrase, phrase
from punchboard.core.words import TITLE
from punchboard.families.track.spec import TrackSpec
from punchboard.model.game import Game


class _Footprint(NamedTuple):
    """What a thing covers on the board: a rectangle grown by a radius, so a disc if the rectangle is a point."""

    subject: Phrase
    place: Place
    at: tuple[float, float]
    radius: float
    core: Size = Size(0, 0)

    def overlaps(self, other: "_Footprint") -> bool:
        gaps = [abs(self.at[i] - other.at[i]) - (self.core[i] + other.core[i]) / 2 for i in (0, 1)]
        return max(gaps) < 0 or math.hypot(*(max(gap, 0) for gap in gaps)) < self.radius + other.radius


def check_places(game: Game[TrackSpec]) -> Findings:
    footprints, size = _footprints(game), Size(*game.spec.board.size)
    outside = [each for each in footprints if not size.box.contains(Box.centred(each.at, each.core).grown(each.radius))]
    if 2 * len(outside) > len(footprints):
        yield error("space-off-board.most", game.places.of("board", "size"), width=size.width, height=size.height)
    else:
        yield from (error("space-off-board", each.place, subject=each.subject) for each in outside)
    yield from once_a_place(
        error(
            "spaces-overlap.card-place" if later.core.width else "spaces-overlap",
            later.place,
            subject=later.subject,
            overlapped=phrase("the-space") if earlier.subject.key == "this-space" else earlier.subject,
            other=earlier.place,
        )
        for earlier, later in combinations(footprints, 2)
        if earlier.overlaps(later)
    )


def check_title(game: Game[TrackSpec], title: Box) -> Findings:
    """Warns of what lies in the room that the board's art keeps for the title. A short title may not fill it."""
    if any(check_places(game)):  # things will move anyway
        return
    room = _Footprint(TITLE, game.places.of("board"), title.centre, 0, title.size)
    for each in filter(room.overlaps, _footprints(game)):
        edges = {"left": title.x, "right": title.right, "top": title.y, "bottom": title.bottom}
        yield warning("title-covered", each.place, subject=each.subject, **edges)


def _footprints(game: Game[TrackSpec]) -> list[_Footprint]:
    board, at = game.spec.board, game.places.of
    radius = board.space_size / 2
    routes = {"loop": board.loop, "path": board.path}
    spaces = ((route, index, space) for route, spaces in routes.items() for index, space in enumerate(spaces))
    decks = {deck: centre for deck, centre in board.card_places.items() if deck in game.spec.board_decks}
    return [
        *(
            _Footprint(phrase("this-space"), at("board", route, index), space.at, radius)
            for route, index, space in spaces
        ),
        _Footprint(phrase("start-space"), at("board", "start"), board.start, radius),
        _Footprint(phrase("star-space"), at("board", "star"), board.star, radius),
        *(
            _Footprint(phrase("card-place", deck=deck), at("board", "card_places", deck), centre, 0, POKER_CARD)
            for deck, centre in decks.items()
        ),
    ]
