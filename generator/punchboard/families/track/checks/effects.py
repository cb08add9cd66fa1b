"""Effects name what exists, mean something, have the components that they need, and can come up."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from punchboard.checks.findings import Findings
from punchboard.checks.game import check_name
from punchboard.core.diagnostics import Place, did_you_mean, error, warning
from punchboard.families.track.checks.ways import Use, Way
from punchboard.families.track.engine.table import meaning
from punchboard.families.track.rules import Ruleset, Variant
from punchboard.families.track.spec import TrackSpec
from punchboard.model.effects import ABSTRACT, COUNTED, DRAWS, Action, Effect, Who
from punchboard.model.game import Game
from punchboard.play.settings import STANDARD

_DECK_KINDS = {"ask": "questions", "draw-action": "actions"}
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


def written_rules(game: Game[TrackSpec]) -> Iterator[tuple[Ruleset | Variant, tuple[str, ...]]]:
    """Yields the rules and each variant as they are written, with the keys that lead to them."""
    yield game.spec.rules, ("rules",)
    yield from ((variant, ("variants", name)) for name, variant in game.spec.variants.items())


def written_effects(game: Game[TrackSpec]) -> Iterator[tuple[Effect, Place]]:
    for rules, keys in written_rules(game):
        yield from ((effect, game.places.of(*keys, "spaces", kind)) for kind, effect in rules.spaces.items())
        yield from ((value, game.places.of(*keys, name)) for name, value in rules if isinstance(value, Effect))
    yield from ((card.effect, game.place_of_card(i, "effect")) for i, card in enumerate(game.cards) if card.effect)


def check_effects(game: Game[TrackSpec]) -> Findings:
    """Checks that every space has an effect, and that every effect names what exists."""
    spec, at = game.spec, game.places.of
    kinds = {**dict.fromkeys(spec.ornaments, "ornaments"), **dict.fromkeys(spec.toys, "toys")}
    for kind, section in kinds.items():
        if kind not in spec.rules.spaces:
            yield error("undefined-effect.space", at(section, kind), space=kind)
    for rules, keys in written_rules(game):
        for kind in rules.spaces:
            yield from check_name("space", kind, kinds, at(*keys, "spaces", kind))
    for effect, place in written_effects(game):
        if effect.do in DRAWS:
            decks = [name for name, deck in spec.decks.items() if deck.kind == _DECK_KINDS[effect.do]]
            if effect.deck not in decks:
                drawn = spec.decks.get(effect.deck or "")
                yield error(
                    "missing-deck.wrong-kind" if drawn else "missing-deck" if effect.deck else "missing-deck.unnamed",
                    place,
                    did_you_mean(effect.deck or "", decks),
                    action=effect.do,
                    deck=effect.deck,
                    expected=_DECK_KINDS[effect.do],
                    found=drawn.kind if drawn else None,
                )


def check_meanings(way: Way) -> Findings:
    """Checks that every effect that can come up means something."""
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
    """Checks that every effect that can come up has the presents, prizes, tokens or cards that it needs."""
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
    """Tells whether the place is outside the way's own section of game.yaml."""
    places = way.game.places
    own = {line for keys, line in places.lines.items() if keys[:2] == ("variants", way.name)}
    return place.file != places.file or place.line not in own


def _lacking(way: Way, use: Use) -> Iterator[tuple[str, str, Place]]:
    """Yields what an effect needs and does not have: the effect as it is written, the component, and the place."""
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


def check_idle_rules(ways: Sequence[Way]) -> Findings:
    """Warns of rules that can never apply. They do no harm, but are printed, and seldom what the author meant."""
    for check in (_idle_pieces, _idle_meanings, _idle_values):
        yield from check(ways)
    for way in ways:
        yield from _idle_settings(way)


def _idle_pieces(ways: Sequence[Way]) -> Findings:
    spec, at = ways[0].game.spec, ways[0].game.places.of
    on_board = spec.board.kinds
    for section, kinds in (("ornaments", spec.ornaments), ("toys", spec.toys)):
        for kind in (kind for kind in kinds if kind not in on_board):
            yield warning("idle-rule.space", at(section, kind), space=kind)
    drawn = {use.effect.deck for way in ways for use in way.uses if use.action in DRAWS}
    any_question = any("ask-all" in way.actions for way in ways)
    for name, deck in spec.board_decks.items():
        if name not in drawn and not (any_question and deck.kind == "questions"):
            yield warning("idle-rule.deck", at("decks", name), deck=name)


def _idle_meanings(ways: Sequence[Way]) -> Findings:
    followed = {(way.at("means", action), action) for way in ways for action in _followed(way)}
    for way in ways:
        for action in way.rules.means:
            if (place := way.at("means", action), action) not in followed:
                yield way.warning("idle-rule.meaning", place, action=action)


def _followed(way: Way) -> Iterator[Action]:
    """Yields the entries of `means` that lead from an effect to its action. There is no circle among them."""
    for action in {use.effect.do for use in way.uses}:
        while action in way.rules.means:
            yield action
            action = way.rules.means[action]


def _idle_values(ways: Sequence[Way]) -> Findings:
    for effect, place in written_effects(ways[0].game):
        if effect.n != 1 and not any(meaning(way.rules, effect.do) in COUNTED for way in ways):
            yield warning("idle-rule.key", place, action=effect.do, key="n")
        if effect.deck and effect.do not in DRAWS:
            yield warning("idle-rule.key", place, action=effect.do, key="deck")
        if "share" in effect.model_fields_set and effect.who != "matching":
            yield warning("idle-rule.share", place)


def _idle_settings(way: Way) -> Findings:
    rules, spec = way.rules, way.game.spec
    written = rules.model_fields_set if way.name == STANDARD else spec.variants[way.name].changes().keys()
    earns_tokens = way.has_tokens and bool(way.actions & GIVING_TOKENS)
    if way.name != STANDARD and dict(rules, minutes=None) == dict(spec.rules, minutes=None):
        yield warning("idle-rule.variant", way.game.places.of("variants", way.name), variant=way.name)
    for key in ("laps", "short_game"):
        if key in written and rules.climb != "after-laps":
            yield way.warning("idle-rule.laps", way.at(key), key=key)
    if "second_try" in written and "pass-question" not in way.actions:
        yield way.warning("idle-rule.second-try", way.at("second_try"))
    for players in rules.minutes_for.keys() - rules.times.keys() if "minutes_for" in written else ():
        yield way.warning("idle-rule.table", way.at("minutes_for"), players=players)
    if "lesson" in written and rules.lesson and not rules.minutes_for:
        yield way.warning("idle-rule.lesson", way.at("lesson"))
    if rules.trade_tokens and not (way.has_presents and earns_tokens and rules.trade_tokens <= spec.components.tokens):
        yield way.warning("idle-rule.trade", way.at("trade_tokens"), tokens=rules.trade_tokens)
    earns_points = earns_tokens or "score" in way.actions
    if not {"most-tokens": earns_tokens, "most-points": earns_points}.get(rules.winner, True):
        yield way.warning("idle-rule.winner", way.at("winner"), counted=rules.winner.removeprefix("most-"))
