"""Every effect that can come up means something, and has the presents, prizes, tokens or cards that it needs."""

from collections.abc import Iterator
from pathlib import Path

from punchboard.checks.findings import Findings
from punchboard.core.diagnostics import Place, error
from punchboard.families.track.checks.ways import Use, Way
from punchboard.families.track.engine.table import meaning
from punchboard.model.effects import ABSTRACT, DRAWS, Action, Who
from punchboard.play.settings import STANDARD

UNWRAPPING: frozenset[Action] = frozenset(
    {"give-present", "own-present-or-prize", "unwrap-swap-or-keep", "draw-unwrap-or-take"}
)
_MOVING_PRESENTS: frozenset[Action] = frozenset(
    {"pass-left", "pass-right", "swap-present", "swap-or-take", "take-present"}
)
_WINNING_PRIZES: frozenset[Action] = frozenset({"prize-or-steal", "prize-if-match", "prize-or-take-any"})
_WITH_TOKENS: frozenset[Action] = _WINNING_PRIZES | frozenset[Action](("token-or-steal", "claim-token", "steal-token"))
GIVING_TOKENS: frozenset[Action] = _WINNING_PRIZES | frozenset[Action](
    ("token-or-steal", "claim-token", "draw-unwrap-or-take", "swap-or-take", "score")
)
_BY_PRESENTS: frozenset[Who] = frozenset({"holders", "most-presents", "fewest-presents"})


def check_meanings(way: Way) -> Findings:
    means = way.rules.means
    for action, stands_for in means.items():
        if meaning(way.rules, action) == action:
            yield way.error("circular-meaning", way.at("means", action), action=action)
        elif stands_for in DRAWS:
            yield error("missing-component.meaning", way.at("means", action), action=action, stands_for=stands_for)
    for use in way.uses:
        if use.action in ABSTRACT and use.action not in means:
            yield way.error("undefined-effect.action", way.at("means"), action=use.action)


def check_needs(way: Way) -> Findings:
    standard = Way(way.game, STANDARD)
    for use in way.uses:
        for what, lacking, place in _lacking(way, use):
            if _inherited(way, place) and (what, lacking, place) not in _lacking(standard, use):
                yield error(
                    "undefined-in-variant",
                    way.game.places.of("variants", way.name),
                    variant=way.name,
                    component=lacking,
                    effect=what,
                    other=place,
                    file_name=Path(place.file).name,
                )
            else:
                yield way.error("missing-component.effect", place, effect=what, component=lacking)


def _inherited(way: Way, place: Place) -> bool:
    """Whether the place is outside the way's own section of game.yaml."""
    places = way.game.places
    own = {line for keys, line in places.lines.items() if keys[:2] == ("variants", way.name)}
    return place.file != places.file or place.line not in own


def _lacking(way: Way, use: Use) -> Iterator[tuple[str, str, Place]]:
    """What an effect needs and does not have: the effect as it is written, the component, and the place."""
    action, place = use.action, way.place_of_action(use)
    if not way.has_presents and (action in UNWRAPPING or action in _MOVING_PRESENTS):
        yield action, "presents", place
    if not way.has_presents and use.effect.who in _BY_PRESENTS:
        yield f"who: {use.effect.who}", "presents", use.place
    if not way.has_prizes and (action in _WINNING_PRIZES or action == "swap-prize"):
        yield action, "prizes", place
    if not way.has_tokens and action in _WITH_TOKENS:
        yield action, "tokens", place
    if action == "ask-all" and not any(deck.kind == "questions" for deck in way.game.spec.decks.values()):
        yield action, "questions", place
