"""Every space has an effect, and every effect names what exists."""

from collections.abc import Iterator

from punchboard.checks.findings import Findings
from punchboard.checks.game import check_name
from punchboard.core.diagnostics import Place, did_you_mean, error
from punchboard.families.track.rules import Ruleset, Variant
from punchboard.families.track.spec import TrackSpec
from punchboard.model.effects import DRAWS, Effect
from punchboard.model.game import Game

_DECK_KINDS = {"ask": "questions", "draw-action": "actions"}


def written_rules(game: Game[TrackSpec]) -> Iterator[tuple[Ruleset | Variant, tuple[str, ...]]]:
    """The rules and each variant as they are written, with the keys that lead to them."""
    yield game.spec.rules, ("rules",)
    yield from ((variant, ("variants", name)) for name, variant in game.spec.variants.items())


def written_effects(game: Game[TrackSpec]) -> Iterator[tuple[Effect, Place]]:
    for rules, keys in written_rules(game):
        yield from ((effect, game.places.of(*keys, "spaces", kind)) for kind, effect in rules.spaces.items())
        yield from ((value, game.places.of(*keys, name)) for name, value in rules if isinstance(value, Effect))
    yield from ((card.effect, game.place_of_card(i, "effect")) for i, card in enumerate(game.cards) if card.effect)


def check_effects(game: Game[TrackSpec]) -> Findings:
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
