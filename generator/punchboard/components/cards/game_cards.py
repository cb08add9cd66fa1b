"""The cards of one of a game's decks, from its cards.yaml and an edition's cards.csv."""

import math
from collections.abc import Callable, Iterator
from functools import cache, partial

from punchboard.components.cards.effects import describe
from punchboard.components.cards.frame import CardFrame, Look
from punchboard.components.cards.question import (
    ANSWER,
    answer_foot,
    answer_room,
    lettered,
    plain_foot,
    text_and_options,
    text_and_picture,
)
from punchboard.components.deck.faces import emphasis
from punchboard.components.piece import Piece
from punchboard.components.sorts import Card
from punchboard.components.workshop import Workshop
from punchboard.core.geometry import Box, Size, rotate
from punchboard.core.words import Words, answer_subject, card_subject
from punchboard.model.cards import CardSpec, CardWords
from punchboard.model.game import Edition, Game
from punchboard.model.spec import GameSpec
from punchboard.scene.items import Group, Item, Picture
from punchboard.text.style import TextStyle

_INSTRUCTIONS = TextStyle("text", 10, 7.5, leading=1.25)
_PICTURE_SHARE = {"questions": 0.36, "actions": 0.46, "pictures": 0.72}
_FEET = (1, 1.4, 1.9, 2.5, 3.2)


def deck_cards(
    workshop: Workshop, game: Game[GameSpec], edition: Edition, name: str, look: Look, kind: str = "questions"
) -> Iterator[Piece]:
    """Draws a deck of questions, actions or pictures. A card without words is passed over: the checks report it."""
    title = workshop.say(f"deck.{name}")
    plain = CardFrame(workshop, look, title, deck=name)

    @cache
    def frame_for(topic: str | None, foot: float) -> CardFrame:
        return CardFrame(workshop, look, workshop.say(f"topic.{topic}") if topic else title, foot, deck=name)

    def piece(card_id: str, frame: CardFrame, items: list[Item], is_guide: bool = False) -> Piece:
        called, front = "little-card" if kind == "pictures" else "card", (*frame.front, *items)
        return Piece(called, card_id, Card(is_guide), workshop.style.card, front, plain.back, starts_at=f"deck/{name}")

    for number, card in enumerate((card for card in game.cards if card.deck == name), 1):
        if words := (edition.cards or {}).get(card.id):
            if card.effect or words.answer:
                frame, foot = _with_foot(partial(frame_for, card.topic), card, words)
            else:
                frame, foot = frame_for(card.topic, kind != "pictures"), []
            body = _body(frame, card, words, _PICTURE_SHARE[kind])
            yield piece(card.id, frame, [*body, *foot, *frame.numeral(f"{number:02}")])
    if kind == "pictures":
        frame = frame_for(None, 0)
        instructions = workshop.type.set(
            workshop.say(f"deck.{name}.instructions"), workshop.inked(_INSTRUCTIONS), frame.body
        )
        yield piece(f"{name}-instructions", frame, [*instructions], is_guide=True)


def _with_foot(frames: Callable[[float], CardFrame], card: CardSpec, words: CardWords) -> tuple[CardFrame, list[Item]]:
    """Finds the lowest foot that holds the answer. A long option is not repeated: its letter will do."""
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
    own = picture and frame.workshop.art.is_finished(f"pictures/{card.picture}")
    if options:
        return text_and_options(frame, text, options, picture, 0.44 if own else 0.3)
    share = max(picture_share, 0.64) if own else picture_share
    return text_and_picture(frame, text, picture, share, 1 if picture else emphasis(text))


def _picture(frame: CardFrame, card: CardSpec) -> Picture | None:
    art, name = frame.workshop.art, f"pictures/{card.picture}"
    if card.picture is None or not art.has(name):
        return None
    return art.draw(name) if card.count == 1 else _repeated(art.draw(name), card.count)


def _repeated(picture: Picture, count: int) -> Picture:
    """Repeats a picture in rows, set well apart and a little askew, for counting."""
    columns = count if count < 3 else 2 if count < 5 else 3
    rows = math.ceil(count / columns)
    items = []
    for index in range(count):
        row, column = divmod(index, columns)
        indent = (columns - min(columns, count - row * columns)) / 2
        box = Box(column + indent, row, 1, 1).grown(-0.03)
        items.append(Group((picture.fitted(box),), rotate(7 if index % 2 else -7, box.centre)))
    return Picture(Size(columns, rows), tuple(items))
