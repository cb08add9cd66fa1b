"""The board has the ornaments that the game declares, where it declares them, and they can be told apart."""

from collections import Counter

from punchboard.checks.findings import Findings, repeats
from punchboard.checks.references import check_names
from punchboard.core.diagnostics import Place, error, warning
from punchboard.families.track.spec import Space, TrackSpec
from punchboard.model.game import Game

_LANDMARKS = {"loop-start": ("loop", 0, "first space of the loop"), "path-end": ("path", -1, "last space of the path")}


def _spaces(game: Game[TrackSpec], route: str) -> list[tuple[Space, Place]]:
    spaces: tuple[Space, ...] = getattr(game.spec.board, route)
    return [(space, game.places.of("board", route, index)) for index, space in enumerate(spaces)]


def check_ornaments(game: Game[TrackSpec]) -> Findings:
    spec, at = game.spec, game.places.of
    for first, name in repeats((ornament.pattern, name) for name, ornament in spec.ornaments.items()):
        message = f"the {name} and {first} ornaments share the pattern {spec.ornaments[name].pattern}"
        yield error("shared-pattern", message, at("ornaments", name, "pattern"), "give each kind its own pattern")
    for first, name in repeats((ornament.colour, name) for name, ornament in spec.ornaments.items()):
        message = f"the {name} and {first} ornaments share the colour {spec.ornaments[name].colour}"
        yield error("shared-colour", message, at("ornaments", name, "colour"), "give each kind its own colour")
    for name in sorted(spec.ornaments.keys() & spec.toys.keys()):
        yield error("duplicate-id", f"“{name}” is both an ornament and a toy", at("toys", name), "rename one of them")
    counts = Counter(space.kind for space in (*spec.board.loop, *spec.board.path))
    for name, ornament in spec.ornaments.items():
        if ornament.count not in (None, counts[name]):
            message = (
                f"the board must have {ornament.count} {name} {ornament.pattern} ornaments, and has {counts[name]}"
            )
            hint = "change a space under board, or this count"
            yield error("ornament-count", message, at("ornaments", name, "count"), hint)
        for landmark in ornament.places:
            route, index, called = _LANDMARKS[landmark]
            spaces = _spaces(game, route)
            if not spaces or spaces[index][0].kind != name:
                place = spaces[index][1] if spaces else at("board", route)
                yield error("ornament-place", f"the {called} must be {name}", place, f"make it “kind: {name}”")


def check_spaces(game: Game[TrackSpec]) -> Findings:
    spec = game.spec
    loop = _spaces(game, "loop")
    spaces = loop + _spaces(game, "path")
    kinds = ((space.kind, place) for space, place in spaces)
    yield from check_names("ornament or toy", kinds, {*spec.ornaments, *spec.toys})
    for (before, _), (space, place) in zip([loop[-1], *loop], loop, strict=False):
        if before.kind == space.kind:
            message = f"two {space.kind} spaces follow each other"
            yield warning("same-neighbours", message, place, "swap one of them with another kind")
