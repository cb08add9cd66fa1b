"""Every turn can end, and so can the game."""

from punchboard.checks.findings import Findings
from punchboard.core.diagnostics import Place, error
from punchboard.families.track.checks.needs import UNWRAPPING
from punchboard.families.track.checks.ways import Use, Way
from punchboard.families.track.rules import Ending

_Step = tuple[str, str | None]


def check_turns_end(way: Way) -> Findings:
    """Finds effects that set each other off for ever. An effect ends if one of those that it sets off does."""

    def step(use: Use) -> _Step:
        return use.action, use.effect.deck

    leading = {step(use): use for use in way.uses if use.action in ("ask", "draw-action", "own-present-or-prize")}
    endless = {key: following for key, use in leading.items() if (following := way.sets_off(use))}
    while ending := [key for key, following in endless.items() if any(step(use) not in endless for use in following)]:
        for key in ending:
            del endless[key]
    for following in endless.values():
        yield way.error("endless-turn", way.place_of_action(following[0]), action=following[0].action)


def check_ending(way: Way) -> Findings:
    rules = way.rules
    if not any(rules.die):
        yield error("endless-game.die-of-zeros", way.at("die"))
    if rules.climb == "presents-open" and way.has_presents and not way.actions & UNWRAPPING:
        yield way.error("endless-game.nothing-opens", way.at("climb"))
    yield from _check_ends(way, rules.ends, way.at("ends"))
    if rules.short_game:
        yield from _check_ends(way, rules.short_game.ends, way.at("short_game"))


def _check_ends(way: Way, ends: Ending, place: Place) -> Findings:
    rules = way.rules
    if (
        ends == "presents-and-star"
        and way.has_presents
        and (rules.climb == "after-laps" or rules.presents == "numbered")
    ):
        yield way.error("endless-game.still-wrapped", place)
    for things, exist in (("presents", way.has_presents), ("prizes", way.has_prizes)):
        if ends == f"{things}-or-all-stars" and not exist:
            yield way.error("missing-component.ending", place, component=things)
