"""The decks and the reference cards."""

import math
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Literal

from punchboard.components.cards.frame import CardFrame
from punchboard.components.cards.question import (
    ANSWER,
    answer_foot,
    answer_room,
    lettered,
    plain_foot,
    text_and_options,
    text_and_picture,
)
from punchboard.components.cards.reference import reference_side
from punchboard.components.deck.faces import emphasis
from punchboard.components.piece import Piece
from punchboard.components.sorts import Card
from punchboard.components.workshop import Workshop
from punchboard.core.geometry import Box, Size, rotate
from punchboard.core.words import Words, answer_subject, card_subject
from punchboard.families.track.pieces.spaces import deck_look, kinds_on, space_picture
from punchboard.families.track.pieces.wording import describe
from punchboard.families.track.rules import STANDARD, Ruleset
from punchboard.families.track.spec import TrackSpec
from punchboard.model.cards import CardSpec, CardWords
from punchboard.model.effects import Effect
from punchboard.model.game import Edition, Game
from punchboard.scene.items import Group, Item, Picture
from punchboard.text.style import TextStyle

_INSTRUCTIONS = TextStyle("text", 10, 7.5, leading=1.25)
_PICTURE_SHARE = {"questions": 0.36, "actions": 0.46, "pictures": 0.72}
_FEET = (1, 1.4, 1.9, 2.5, 3.2)


def deck_cards(workshop: Workshop, game: Game[TrackSpec], edition: Edition, name: str) -> Iterator[Piece]:
    """A card without words is passed over: the checks report it."""
    deck = game.spec.decks[name]
    look, title = deck_look(workshop, game.spec, deck), workshop.say(f"deck.{name}")
    plain = CardFrame(workshop, look, title)

    @cache
    def frame_for(topic: str | None, foot: float) -> CardFrame:
        return CardFrame(workshop, look, workshop.say(f"topic.{topic}") if topic else title, foot)

    def piece(card_id: str, frame: CardFrame, items: list[Item], is_guide: bool = False) -> Piece:
        kind, front = "little-card" if deck.kind == "pictures" else "card", (*frame.front, *items)
        return Piece(kind, card_id, Card(is_guide), workshop.style.card, front, plain.back, starts_at=f"deck/{name}")

    for number, card in enumerate((card for card in game.cards if card.deck == name), 1):
        if words := (edition.cards or {}).get(card.id):
            if card.effect or words.answer:
                frame, foot = _with_foot(partial(frame_for, card.topic), card, words)
            else:
                frame, foot = frame_for(card.topic, deck.kind != "pictures"), []
            body = _body(frame, card, words, _PICTURE_SHARE[deck.kind])
            yield piece(card.id, frame, [*body, *foot, *frame.numeral(f"{number:02}")])
    if deck.kind == "pictures":
        frame = frame_for(None, 0)
        instructions = workshop.type.set(
            workshop.say(f"deck.{name}.instructions"), workshop.inked(_INSTRUCTIONS), frame.body
        )
        yield piece(f"{name}-instructions", frame, [*instructions], is_guide=True)


def _with_foot(frames: Callable[[float], CardFrame], card: CardSpec, words: CardWords) -> tuple[CardFrame, list[Item]]:
    """The frame with the lowest foot that holds the answer. A long option is not repeated: its letter will do."""
    usual = frames(_FEET[0])
    workshop, right = usual.workshop, words.right_options
    if card.effect:
        return usual, plain_foot(usual, describe(workshop, card.effect))
    answer = Words(words.answer, words.place, answer_subject(card_subject(card.id)))
    for frame in map(frames, _FEET[:1] if workshop.style.fixed_art else _FEET):
        room = answer_room(frame).size
        for said in (answer, answer._replace(text="")) if right else (answer,):
            if workshop.type.fit(lettered(workshop, said, right), frame.sized(ANSWER), room).fits(room):
                return frame, answer_foot(frame, said, right)
    return frame, answer_foot(frame, answer, right)


def _body(frame: CardFrame, card: CardSpec, words: CardWords, picture_share: float) -> list[Item]:
    text, *options = (Words(each, words.place, card_subject(card.id)) for each in (words.text, *words.options))
    picture = _picture(frame, card)
    # A picture from the user's own file is part of the question, and no mere decoration.
    own = picture and not frame.workshop.art.place_of(f"pictures/{card.picture}").file.endswith(".j2")
    if options:
        return text_and_options(frame, text, options, picture, 0.44 if own else 0.3)
    share = max(picture_share, 0.64) if own else picture_share
    return text_and_picture(frame, text, picture, share, 1 if picture else emphasis(text.text))


def _picture(frame: CardFrame, card: CardSpec) -> Picture | None:
    art, name = frame.workshop.art, f"pictures/{card.picture}"
    if card.picture is None or not art.has(name):
        return None
    return art.draw(name) if card.count == 1 else _repeated(art.draw(name), card.count)


def _repeated(picture: Picture, count: int) -> Picture:
    """Copies in rows, set well apart and a little askew, for counting."""
    columns = count if count < 3 else 2 if count < 5 else 3
    rows = math.ceil(count / columns)
    items = []
    for index in range(count):
        row, column = divmod(index, columns)
        indent = (columns - min(columns, count - row * columns)) / 2
        box = Box(column + indent, row, 1, 1).grown(-0.03)
        items.append(Group((picture.fitted(box),), rotate(7 if index % 2 else -7, box.centre)))
    return Picture(Size(columns, rows), tuple(items))


def reference_cards(workshop: Workshop, spec: TrackSpec) -> list[Piece]:
    """The path on the front and the loop on the back. Those of a variant bear its name."""
    variant = workshop.style.variant
    rules = spec.ruleset(variant)

    def side(route: Literal["path", "loop"]) -> tuple[Item, ...]:
        heading = workshop.say(f"heading.{route}")
        if variant != STANDARD:
            heading = heading._replace(text=f"{heading.text}\n{workshop.say(f'variant.{variant}').text}")
        effects = {kind: rules.spaces[kind] for kind in kinds_on(spec, route)}
        if variant != STANDARD:
            effects = {kind: _as_played(effect, rules) for kind, effect in effects.items()}
        rows = [(space_picture(workshop, spec, kind), describe(workshop, effect)) for kind, effect in effects.items()]
        return reference_side(workshop, heading, rows)

    front, back = side("path"), side("loop")
    numbers, sort = range(1, spec.components.reference_cards + 1), Card(is_guide=True, has_two_faces=True)
    return [
        Piece("reference-card", f"reference-{number}", sort, workshop.style.card, front, back) for number in numbers
    ]


def _as_played(effect: Effect, rules: Ruleset) -> Effect:
    """In rules without prizes or presents, the card says what is done in place of opening one."""
    lacking = {"open-prize": rules.prizes, "swap-prize": rules.prizes, "open-present": rules.presents}
    if lacking.get(effect.do) == "none" and effect.do in rules.means:
        return effect.model_copy(update={"do": rules.means[effect.do]})
    return effect
