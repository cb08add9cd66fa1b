"""Rules that can never apply. They do no harm, but they are printed, and are seldom what the author meant."""

from collections.abc import Iterator, Sequence

from punchboard.checks.findings import Findings
from punchboard.core.diagnostics import Place, warning
from punchboard.families.track.checks.effects import written_effects
from punchboard.families.track.checks.needs import GIVING_TOKENS
from punchboard.families.track.checks.ways import Way
from punchboard.families.track.engine.table import meaning
from punchboard.families.track.rules import STANDARD
from punchboard.model.effects import COUNTED, DRAWS, Action

_Idle = Iterator[tuple[str, Place, str]]


def check_idle_rules(ways: Sequence[Way]) -> Findings:
    found = [*_idle_pieces(ways), *_idle_meanings(ways), *_idle_values(ways)]
    found += [idle for way in ways for idle in _idle_settings(way)]
    for message, place, hint in found:
        yield warning("idle-rule", message, place, hint)


def _idle_pieces(ways: Sequence[Way]) -> _Idle:
    spec, at = ways[0].game.spec, ways[0].game.places.of
    on_board = {space.kind for space in (*spec.board.loop, *spec.board.path)}
    for section, kinds in (("ornaments", spec.ornaments), ("toys", spec.toys)):
        for kind in (kind for kind in kinds if kind not in on_board):
            yield f"no space on the board is a {kind}", at(section, kind), "put it on the board, or remove it"
    drawn = {use.effect.deck for way in ways for use in way.uses if use.action in DRAWS}
    any_question = any("ask-all" in way.actions for way in ways)
    for name, deck in spec.board_decks.items():
        if name not in drawn and not (any_question and deck.kind == "questions"):
            yield f"nothing draws from deck {name}", at("decks", name), "name it in an effect, or remove it"


def _idle_meanings(ways: Sequence[Way]) -> _Idle:
    followed = {(way.at("means", action), action) for way in ways for action in _followed(way)}
    for way in ways:
        for action in way.rules.means:
            if (place := way.at("means", action), action) not in followed:
                yield f"no effect is “{action}”, so its meaning never applies{way.within}", place, "remove it"


def _followed(way: Way) -> Iterator[Action]:
    """The entries of `means` that lead from an effect to its action. There is no circle among them."""
    for action in {use.effect.do for use in way.uses}:
        while action in way.rules.means:
            yield action
            action = way.rules.means[action]


def _idle_values(ways: Sequence[Way]) -> _Idle:
    for effect, place in written_effects(ways[0].game):
        if effect.n != 1 and not any(meaning(way.rules, effect.do) in COUNTED for way in ways):
            yield f"“{effect.do}” takes no `n`", place, "remove it"
        if effect.deck and effect.do not in DRAWS:
            yield f"“{effect.do}” takes no `deck`", place, "remove it"
        if "share" in effect.model_fields_set and effect.who != "matching":
            yield "`share` is only for “who: matching”", place, "remove it"


def _idle_settings(way: Way) -> _Idle:
    rules, spec = way.rules, way.game.spec
    written = rules.model_fields_set if way.name == STANDARD else spec.variants[way.name].changes().keys()
    earns_tokens = way.has_tokens and bool(way.actions & GIVING_TOKENS)
    if way.name != STANDARD and dict(rules, minutes=None) == dict(spec.rules, minutes=None):
        place = way.game.places.of("variants", way.name)
        yield f"the variant {way.name} changes no rule", place, "change one, or remove the variant"
    for key in ("laps", "short_game"):
        if key in written and rules.climb != "after-laps":
            yield f"laps are not counted{way.within}", way.at(key), f"write “climb: after-laps”, or remove `{key}`"
    if rules.trade_tokens and not (way.has_presents and earns_tokens and rules.trade_tokens <= spec.components.tokens):
        message = f"nobody can trade {rules.trade_tokens} tokens for a present{way.within}"
        yield message, way.at("trade_tokens"), "let players have both presents and enough tokens, or set it to 0"
    earns_points = earns_tokens or "score" in way.actions
    if not {"most-tokens": earns_tokens, "most-points": earns_points}.get(rules.winner, True):
        message = f"nobody can get any {rules.winner.removeprefix('most-')}, so every game is a tie{way.within}"
        yield message, way.at("winner"), "add an effect that gives some, or write “winner: first-on-star”"
