"""Puts an effect into words. Each has one message in each language, so text and rules cannot differ."""

from punchboard.components.workshop import Workshop
from punchboard.core.words import Words
from punchboard.model.effects import ABSTRACT, COUNTED, Action, Effect

# These have a sentence for someone other than "you". The rest are put as "Who: do this."
_THIRD_PERSON: frozenset[Action] = COUNTED | ABSTRACT | frozenset[Action](("skip-turn", "take-present"))


def describe(workshop: Workshop, effect: Effect) -> Words:
    # A deck's own cards ask for its name, and a deck that does not exist has an error of its own.
    deck = f"deck.{effect.deck}"
    values = {"n": effect.n, "deck": workshop.say(deck) if workshop.messages.has(deck) else effect.deck or ""}
    if effect.who == "you":
        return workshop.say(f"effect.{effect.do}", **values)
    who = workshop.say(f"who.{effect.who}")
    if effect.do in _THIRD_PERSON:
        return workshop.say(f"effect.{effect.do}.other", who=who, **values)
    return workshop.say("effect.for-other", who=who, effect=workshop.say(f"effect.{effect.do}", **values))
