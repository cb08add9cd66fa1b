"""What was drawn agrees with the game: the counts of pieces, and the ornament on board, card place and cards."""

from collections import Counter
from collections.abc import Iterable

from punchboard.checks.findings import Findings
from punchboard.checks.sight.patterns import check_patterns
from punchboard.checks.stamps import stamps
from punchboard.components.workshop import Kit
from punchboard.core.diagnostics import error
from punchboard.core.wording import phrase
from punchboard.families.track.checks.lineups import patterns
from punchboard.families.track.checks.places import check_title
from punchboard.families.track.pieces.board import board_art
from punchboard.families.track.spec import TrackSpec
from punchboard.model.game import Game
from punchboard.scene.items import Item, Stamp


def check_printed(game: Game[TrackSpec], kit: Kit) -> Findings:
    yield from _check_counts(game, kit)
    yield from _check_ornaments(game, kit)
    if any(piece.kind == "board" for piece in kit.pieces):
        yield from check_title(game, board_art(kit.workshop, game.spec).slots["title"])
    yield from check_patterns(patterns(game, kit))


def _check_counts(game: Game[TrackSpec], kit: Kit) -> Findings:
    spec = game.spec
    ids = Counter((piece.kind, piece.id) for piece in kit.pieces)
    expected = {
        "token": ("tokens", kit.workshop.style.tokens or spec.components.tokens),
        "reference-card": ("reference_cards", spec.components.reference_cards),
        "pawn": ("pawns", spec.components.pawns),
    }
    for kind, (key, count) in expected.items():
        drawn = [times for (other, _), times in ids.items() if other == kind]
        # None at all means that their art failed, which has been reported.
        if (drawn or not kit.workshop.problems.has_errors) and drawn != [1] * count:
            place, pieces = game.places.of("components", key), phrase(f"pieces.{kind}")
            yield error("piece-count.track", place, pieces=pieces, key=key, expected=count, found=sum(drawn))


def _ornaments(items: Iterable[Item], within: str = "") -> Counter[Stamp]:
    """Counts the ornaments that are drawn, anywhere or in the art called `within`."""
    return Counter(stamps(stamps(items, within) if within else items, "ornament"))


def _check_ornaments(game: Game[TrackSpec], kit: Kit) -> Findings:
    spec, art = game.spec, kit.workshop.art
    pieces = {(piece.kind, piece.id): piece for piece in kit.pieces}
    board = pieces.get(("board", "board"))
    on_board, on_places = (_ornaments(board.front, name) if board else None for name in ("board", "card-place"))
    spaces = Counter(space.kind for space in (*spec.board.loop, *spec.board.path))
    for name, ornament in spec.ornaments.items():
        its_art = art.drawn_for("ornament", pattern=ornament.pattern)
        shown = {"board": on_board is None or sum(on_board[stamp] for stamp in its_art) >= spaces[name]}
        for deck in (deck for deck, about in spec.board_decks.items() if about.ornament == name):
            if on_places is not None and deck in spec.board.card_places:
                shown["card-place"] = not its_art.isdisjoint(on_places)
            card = next((pieces.get(("card", card.id)) for card in game.cards if card.deck == deck), None)
            for side in ("front", "back") if card else ():
                shown[f"card-{side}"] = card is not None and not its_art.isdisjoint(_ornaments(card.items(side)))
        for template in (template for template, is_shown in shown.items() if not is_shown):
            place, file = game.places.of("ornaments", name), art.place_of(template)
            yield error("ornament-not-shown", place, ornament=name, art=phrase(f"art-for.{template}"), template=file)
