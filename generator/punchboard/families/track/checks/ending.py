"""Every turn can end, and so can the game."""

from punchboard.checks.findings import Findings
from punchboard.core.diagnostics import Place, error
from punchboard.families.track.checks.needs import UNWRAPPING
from punchboard.families.track.checks.ways import Use, Way
from punchboard.families.track.rules import Ending

_Step = tuple[str, str | None]


def check_turns_end(way: Way) -> Findings:
    """An effect ends if one of those that it sets off does. The rest can only go round."""

    def step(use: Use) -> _Step:
        return use.action, use.effect.deck

    leading = {step(use): use for use in way.uses if use.action in ("ask", "draw-action", "own-present-or-prize")}
    endless = {key: following for key, use in leading.items() if (following := way.sets_off(use))}
    while ending := [key for key, following in endless.items() if any(step(use) not in endless for use in following)]:
        for key in ending:
            del endless[key]
    for following in endless.values():
        use = following[0]
        message = f"“{use.action}” sets itself off again and again, so the turn never ends{way.within}"
        yield error("endless-turn", message, way.place_of_action(use), "give an effect here that leads to no other")


def check_ending(way: Way) -> Findings:
    rules = way.rules
    if not any(rules.die):
        yield error("endless-game", "the die shows only 0, so no pawn moves", way.at("die"), "give it some pips")
    if rules.climb == "presents-open" and way.has_presents and not way.actions & UNWRAPPING:
        message = f"pawns climb once their presents are open, and nothing opens one{way.within}"
        hint = "let an effect open presents, or write “climb: after-laps”"
        yield error("endless-game", message, way.at("climb"), hint)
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
        message = f"every pawn can be on the star with a present still wrapped, and then nobody can go on{way.within}"
        yield error("endless-game", message, place, "write “ends: presents-or-all-stars” or “ends: first-star”")
    for things, exist in (("presents", way.has_presents), ("prizes", way.has_prizes)):
        if ends == f"{things}-or-all-stars" and not exist:
            message = f"there are no {things}, so the game is over after its first turn{way.within}"
            yield error("missing-component", message, place, f"add {things}, or write “ends: first-star”")
