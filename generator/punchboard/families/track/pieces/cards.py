"""The reference cards."""

from typing import Literal

from punchboard.components.cards.effects import describe
from punchboard.components.cards.reference import reference_side
from punchboard.components.piece import Piece
from punchboard.components.sorts import Card
from punchboard.components.workshop import Workshop
from punchboard.families.track.pieces.spaces import kinds_on, space_picture
from punchboard.families.track.rules import Ruleset
from punchboard.families.track.spec import TrackSpec
from punchboard.model.effects import Effect
from punchboard.play.settings import STANDARD
from punchboard.scene.items import Item


def reference_cards(workshop: Workshop, spec: TrackSpec) -> list[Piece]:
    """Draws the path on the front and the loop on the back. Those of a variant bear its name."""
    variant, rules = workshop.style.variant, spec.rules

    def side(route: Literal["path", "loop"]) -> tuple[Item, ...]:
        heading = workshop.say(f"heading.{route}")
        effects = {kind: rules.spaces[kind] for kind in kinds_on(spec, route)}
        if variant != STANDARD:
            heading = heading._replace(text=f"{heading.text}\n{workshop.say(f'variant.{variant}').text}")
            effects = {kind: as_played(effect, rules) for kind, effect in effects.items()}
        rows = [(space_picture(workshop, spec, kind), describe(workshop, effect)) for kind, effect in effects.items()]
        has_note = workshop.style.answers == "key"  # on both sides, as a kit may have no backs
        note = workshop.say_or_english("track.answers.in-key") if has_note else None
        return reference_side(workshop, heading, rows, note)

    front, back = side("path"), side("loop")
    numbers, sort = range(1, spec.components.reference_cards + 1), Card(is_guide=True, has_two_faces=True)
    return [
        Piece("reference-card", f"reference-{number}", sort, workshop.style.card, front, back) for number in numbers
    ]


def as_played(effect: Effect, rules: Ruleset) -> Effect:
    """Gives what is done in place of opening a prize or a present, in rules that have none."""
    if rules.lacks(effect.do):
        return effect.model_copy(update={"do": rules.means[effect.do]})
    return effect
