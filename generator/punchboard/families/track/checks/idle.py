"""Rules that can never apply. They do no harm, but they are printed, and are seldom what the author meant."""

from collections.abc import Iterator, Sequence

from punchboard.checks.findings import Findings
from punchboard.core.diagnostics import warning
from punchboard.families.track.checks.effects import written_effects
from punchboard.families.track.checks.needs import GIVING_TOKENS
from punchboard.families.track.checks.ways import Way
from punchboard.families.track.engine.table import meaning
from punchboard.model.effects import COUNTED, DRAWS, Action
from punchboard.play.settings import STANDARD


def check_idle_rules(ways: Sequence[Way]) -> Findings:
    for check in (_idle_pieces, _idle_meanings, _idle_values):
        yield from check(ways)
    for way in ways:
        yield from _idle_settings(way)


def _idle_pieces(ways: Sequence[Way]) -> Findings:
    spec, at = ways[0].game.spec, ways[0].game.places.of
    on_board = {space.kind for space in (*spec.board.loop, *spec.board.path)}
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
    """The entries of `means` that lead from an effect to its action. There is no circle among them."""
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
    if rules.trade_tokens and not (way.has_presents and earns_tokens and rules.trade_tokens <= spec.components.tokens):
        yield way.warning("idle-rule.trade", way.at("trade_tokens"), tokens=rules.trade_tokens)
    earns_points = earns_tokens or "score" in way.actions
    if not {"most-tokens": earns_tokens, "most-points": earns_points}.get(rules.winner, True):
        yield way.warning("idle-rule.winner", way.at("winner"), counted=rules.winner.removeprefix("most-"))
