"""The board has the ornaments that the game declares, where it declares them, and they can be told apart."""

from collections import Counter

from punchboard.checks.findings import Findings, repeats
from punchboard.checks.game import check_names
from punchboard.core.diagnostics import Place, error, warning
from punchboard.families.track.spec import Space, TrackSpec
from punchboard.model.game import Game

_LANDMARKS = {"loop-start": ("loop", 0), "path-end": ("path", -1)}


def _spaces(game: Game[TrackSpec], route: str) -> list[tuple[Space, Place]]:
    spaces: tuple[Space, ...] = getattr(game.spec.board, route)
    return [(space, game.places.of("board", route, index)) for index, space in enumerate(spaces)]


def check_ornaments(game: Game[TrackSpec]) -> Findings:
    spec, at = game.spec, game.places.of
    for trait, code in (("pattern", "shared-pattern"), ("colour", "shared-colour")):
        for first, name in repeats((getattr(ornament, trait), name) for name, ornament in spec.ornaments.items()):
            shared = {trait: getattr(spec.ornaments[name], trait)}
            yield error(code, at("ornaments", name, trait), ornament=name, same_as=first, **shared)
    for name in sorted(spec.ornaments.keys() & spec.toys.keys()):
        yield error("duplicate-id.toy", at("toys", name), name=name)
    counts = Counter(space.kind for space in (*spec.board.loop, *spec.board.path))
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
