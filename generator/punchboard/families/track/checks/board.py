"""The board has the spaces and ornaments that the game declares, they can be told apart, and none covers another."""

import math
from itertools import combinations
from typing import NamedTuple

from punchboard.checks.findings import Findings, once_a_place, repeats
from punchboard.checks.game import check_names
from punchboard.components.style import POKER_CARD
from punchboard.core.diagnostics import Place, error, warning
from punchboard.core.geometry import Box, Size
from punchboard.core.wording import Phrase, phrase
from punchboard.core.words import TITLE
from punchboard.families.track.spec import Space, TrackSpec
from punchboard.model.game import Game

_LANDMARKS = {"loop-start": ("loop", 0), "path-end": ("path", -1)}


def _spaces(game: Game[TrackSpec], route: str) -> list[tuple[Space, Place]]:
    spaces: tuple[Space, ...] = getattr(game.spec.board, route)
    return [(space, game.places.of("board", route, index)) for index, space in enumerate(spaces)]


def check_ornaments(game: Game[TrackSpec]) -> Findings:
    """Checks that the ornaments differ, and stand as often and where the game declares."""
    spec, at = game.spec, game.places.of
    for trait, code in (("pattern", "shared-pattern"), ("colour", "shared-colour")):
        for first, name in repeats((getattr(ornament, trait), name) for name, ornament in spec.ornaments.items()):
            shared = {trait: getattr(spec.ornaments[name], trait)}
            yield error(code, at("ornaments", name, trait), ornament=name, same_as=first, **shared)
    for name in sorted(spec.ornaments.keys() & spec.toys.keys()):
        yield error("duplicate-id.toy", at("toys", name), name=name)
    counts = spec.board.kinds
    for name, ornament in spec.ornaments.items():
        if ornament.count not in (None, counts[name]):
            place, found = at("ornaments", name, "count"), counts[name]
            yield error(
                "ornament-count", place, ornament=name, pattern=ornament.pattern, expected=ornament.count, found=found
            )
        for landmark in ornament.places:
            route, index = _LANDMARKS[landmark]
            spaces = _spaces(game, route)
            if not spaces or spaces[index][0].kind != name:
                place = spaces[index][1] if spaces else at("board", route)
                yield error(f"ornament-place.{landmark}", place, ornament=name)


def check_spaces(game: Game[TrackSpec]) -> Findings:
    spec = game.spec
    loop = _spaces(game, "loop")
    spaces = loop + _spaces(game, "path")
    kinds = ((space.kind, place) for space, place in spaces)
    yield from check_names("space", kinds, {*spec.ornaments, *spec.toys})
    for (before, _), (space, place) in zip([loop[-1], *loop], loop, strict=False):
        if before.kind == space.kind:
            yield warning("same-neighbours", place, space=space.kind)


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
    """Checks that everything with a position lies on the board, and that nothing covers anything else."""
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
