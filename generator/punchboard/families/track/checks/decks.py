"""Decks have their cards, their ornament and their place, and each card suits its deck."""

from collections import Counter

from punchboard.checks.findings import Findings, repeats
from punchboard.checks.references import check_name, check_names
from punchboard.core.diagnostics import error
from punchboard.families.track.spec import Deck, TrackSpec
from punchboard.model.cards import CardSpec
from punchboard.model.game import Game


def check_decks(game: Game[TrackSpec]) -> Findings:
    spec, at = game.spec, game.places.of
    counts = Counter(card.deck for card in game.cards)
    strays = sum(count for name, count in counts.items() if name not in spec.decks)
    for name, deck in spec.decks.items():
        if not counts[name] <= deck.cards <= counts[name] + strays:  # a card with a misspelt deck has its own error
            message = f"deck {name} must have {deck.cards} cards, and cards.yaml gives it {counts[name]}"
            yield error("card-count", message, at("decks", name, "cards"), "add or remove cards, or change this number")
    for name, deck in spec.board_decks.items():
        if deck.ornament is None:
            yield error("missing-key", f"deck {name} has no ornament", at("decks", name), "add “ornament: ...”")
        else:
            yield from check_name("ornament", deck.ornament, spec.ornaments, at("decks", name, "ornament"))
        if name not in spec.board.card_places:
            message, hint = f"deck {name} has no place on the board", f"add “{name}: [x, y]” under card_places"
            yield error("missing-card-place", message, at("board", "card_places"), hint)
    for name in spec.board.card_places:
        yield from check_name("deck", name, spec.board_decks, at("board", "card_places", name))
    for first, name in repeats((deck.ornament or name, name) for name, deck in spec.board_decks.items()):
        message = f"decks {first} and {name} carry the same ornament"
        yield error("shared-ornament", message, at("decks", name, "ornament"), "give each deck its own")
    for kind, effect in spec.rules.spaces.items():
        drawn = spec.decks.get(effect.deck or "")
        if kind in spec.ornaments and drawn and drawn.ornament in spec.ornaments and drawn.ornament != kind:
            message = f"the {kind} ornament draws from deck {effect.deck}, whose cards show the {drawn.ornament} one"
            yield error("ornament-mismatch", message, at("rules", "spaces", kind), "name the deck that carries it")


def check_cards(game: Game[TrackSpec]) -> Findings:
    for first, index in repeats((card.id, index) for index, card in enumerate(game.cards)):
        message = f"card {game.cards[index].id} is already on line {game.place_of_card(first).line}"
        yield error("duplicate-id", message, game.place_of_card(index), "give each card an id of its own")
    named = ((card.deck, game.place_of_card(index, "deck")) for index, card in enumerate(game.cards))
    yield from check_names("deck", named, game.spec.decks)
    for name, deck in game.spec.decks.items():
        cards = {index: card for index, card in enumerate(game.cards) if card.deck == name}
        kinds = {"actions" if card.effect else "pictures" if card.task else "questions" for card in cards.values()}
        if len(cards) > 1 and len(kinds) == 1 and deck.kind not in kinds:
            message = f"deck {name} is of {deck.kind}, and all its cards are written as {min(kinds)}"
            hint = f"write “kind: {min(kinds)}”, or give each card of actions an effect, and each of pictures a task"
            yield error("card-misfit", message, game.places.of("decks", name, "kind"), hint)
            continue
        for index, card in cards.items():
            if fault := _misfit(card, deck):
                yield error("card-misfit", f"card {card.id} {fault[0]}", game.place_of_card(index), fault[1])


def _misfit(card: CardSpec, deck: Deck) -> tuple[str, str] | None:
    if deck.kind == "actions" and not card.effect:
        return "is in a deck of actions, and has no effect", "add one, such as “effect: {do: move-forward, n: 2}”"
    if deck.kind != "actions" and card.effect:
        return f"has an effect, and is in a deck of {deck.kind}", "remove the effect, or move the card"
    if deck.kind == "pictures" and not (card.picture and card.task):
        return "is in a deck of pictures, and lacks a picture or a task", "give it both"
    if deck.kind != "pictures" and card.task:
        return f"has a task, and is in a deck of {deck.kind}", "remove the task, or move the card"
    if card.options == 1 or (card.options and deck.kind == "actions"):
        return f"cannot have {card.options} option(s)", "give a question two or more options, and an action none"
    return None
