"""A roll of the die can end on every space."""

from collections.abc import Iterable

from punchboard.checks.findings import Findings
from punchboard.families.track.checks.ways import Use, Way

_LAPS = 10
"""No die has a face this high, so by then a pawn has been everywhere that it can get."""


def check_reach(way: Way) -> Findings:
    if 1 in way.rules.die or not any(way.rules.die):
        return  # steps of 1 lead everywhere, and a die without pips is reported as a game that cannot end
    board, faces = way.game.spec.board, tuple(sorted(set(way.rules.die)))
    reached = _reached(way)
    for route, spaces in (("loop", board.loop), ("path", board.path)):
        for index, space in enumerate(spaces):
            if (route, index) not in reached:
                place = way.game.places.of("board", route, index)
                yield way.error("unreachable-space", place, rolls=faces, space=space.kind)


def _moves(uses: Iterable[Use], rolls: set[int]) -> set[int]:
    moves: set[int] = set()
    for effect, action, _ in uses:
        steps = {"move-forward": {effect.n}, "move-back": {-effect.n}, "roll-back": {-roll for roll in rolls}}
        moves |= steps.get(action, set())
    return moves


def _reached(way: Way) -> set[tuple[str, int]]:
    """The spaces on which a roll can end. Effects move pawns too, but only a roll counts.

    The laps are unrolled into one line, with the path at its end.
    """
    rules, board = way.rules, way.game.spec.board
    rolls = set(rules.die) - {0}
    # What befalls another player can find their pawn on any space.
    to_others = (use for use in way.uses if use.effect.who != "you" or use.action in ("ask-all", "pass-question"))
    anywhere = rolls | _moves(way.with_sequels(to_others), rolls)
    from_kind = {
        kind: _moves(way.with_sequels([way.use(effect, way.at("spaces", kind))]), rolls)
        for kind, effect in rules.spaces.items()
    }
    laps = [rules.laps] if rules.climb == "after-laps" else list(range(1, _LAPS + 1)) if way.has_presents else [1]
    reached: set[tuple[str, int]] = set()
    for fork in (count * len(board.loop) for count in laps):
        stops, seen = [-1], {-1}
        for stop in stops:
            reached.update(_space(stop + roll, fork, len(board.loop)) for roll in rolls)
            route, index = _space(stop, fork, len(board.loop))
            moves = anywhere | from_kind.get(getattr(board, route)[index].kind, set())
            new = {max(stop + move, fork if stop > fork else min(stop, 0)) for move in moves} - seen
            seen |= new
            stops += [to for to in new if to <= fork + len(board.path)]
    return reached


def _space(step: int, fork: int, loop: int) -> tuple[str, int]:
    return ("loop", step % loop) if step <= fork else ("path", step - fork - 1)
