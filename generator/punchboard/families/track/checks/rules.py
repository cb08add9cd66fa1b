"""The rules can be played, in the standard game and in every variant."""

from punchboard.checks.findings import Findings, once_a_place
from punchboard.core import limits
from punchboard.core.diagnostics import error
from punchboard.families.track.checks.ending import check_ending, check_turns_end
from punchboard.families.track.checks.idle import check_idle_rules
from punchboard.families.track.checks.needs import check_meanings, check_needs
from punchboard.families.track.checks.reach import check_reach
from punchboard.families.track.checks.ways import Way, ways_of
from punchboard.families.track.settings import MOST_PRESENTS_EACH
from punchboard.families.track.spec import TrackSpec
from punchboard.model.game import Game
from punchboard.play.settings import STANDARD

MOST_PLAYERS = 100
MOST_VARIANTS = 50

_CHECKS = (check_meanings, check_needs, check_turns_end, check_ending, check_reach)


def check_rules(game: Game[TrackSpec]) -> Findings:
    if len(game.spec.variants) > MOST_VARIANTS:
        yield from limits.too_big("variants", MOST_VARIANTS, game.places.of("variants")).problems
        return
    if STANDARD in game.spec.variants:
        yield error("reserved-name", game.places.of("variants", STANDARD), name=STANDARD)
    ways = ways_of(game)
    # Variants inherit the faults of the rules. The standard game comes first, so it is the one that is named.
    found = list(once_a_place(each for way in ways for check in (_check_amounts, *_CHECKS) for each in check(way)))
    yield from found
    if not found:  # a broken rule leaves others idle, and that is no news
        yield from once_a_place(check_idle_rules(ways))


def _check_amounts(way: Way) -> Findings:
    rules = way.rules
    if rules.players[1] > MOST_PLAYERS:
        yield from limits.too_big("players", MOST_PLAYERS, way.at("players")).problems
    if rules.presents_each > MOST_PRESENTS_EACH:
        yield from limits.too_big("presents-each", MOST_PRESENTS_EACH, way.at("presents_each")).problems
    if rules.presents in ("addressed", "numbered") and not rules.presents_each:
        yield way.error("missing-component.presents", way.at("presents_each"), presents=rules.presents)
