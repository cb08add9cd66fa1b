"""What the players of a `track` game must tell apart."""

from punchboard.components.lineup import Display, Lineup, Sample, lineup_of
from punchboard.components.miniature import cut_out
from punchboard.components.piece import Piece
from punchboard.components.workshop import Kit
from punchboard.families.track.pieces.pawns import standing_pawns
from punchboard.families.track.pieces.spaces import space_picture
from punchboard.families.track.spec import TrackSpec
from punchboard.model.game import Game
from punchboard.scene.colour import colour


def display(game: Game[TrackSpec], kit: Kit) -> Display:
    spec, workshop, at = game.spec, kit.workshop, game.places.of
    ornaments = {
        name: Sample(name, space_picture(workshop, spec, name), colour(about.colour), at("ornaments", name, "colour"))
        for name, about in spec.ornaments.items()
    }
    pawns = (
        Sample(pawn.picture, picture, colour(pawn.colour), at("pawns", index, "colour"))
        for index, (pawn, picture) in enumerate(zip(spec.pawns, standing_pawns(workshop, spec), strict=True))
    )
    cards = _first_cards(game, kit)
    decks = (
        ornaments[deck.ornament]._replace(name=name, picture=cut_out(cards[name], "back"))
        for name, deck in spec.board_decks.items()
        if name in cards and deck.ornament in ornaments
    )
    faces = [cut_out(cards[name]) for name in spec.board_decks if name in cards]
    lineups = [
        Lineup("ornaments", tuple(ornaments.values())),
        lineup_of(workshop.art, "decks", "card-back", decks),
        lineup_of(workshop.art, "pawns", "pawn", pawns),
    ]
    return Display(lineups, [faces])


def _first_cards(game: Game[TrackSpec], kit: Kit) -> dict[str, Piece]:
    cards = {piece.id: piece for piece in kit.pieces if piece.kind == "card"}
    return {card.deck: cards[card.id] for card in reversed(game.cards) if card.id in cards}


def patterns(game: Game[TrackSpec], kit: Kit) -> dict[str, Sample]:
    art = kit.workshop.art
    return {
        about.pattern: Sample(
            name,
            art.draw(f"patterns/{about.pattern}", colour=about.colour),
            colour(about.colour),
            game.places.of("ornaments", name, "pattern"),
        )
        for name, about in game.spec.ornaments.items()
        if art.has(f"patterns/{about.pattern}")
    }
