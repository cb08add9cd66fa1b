"""What was drawn agrees with the game: the counts of pieces, and the ornament on board, card place and cards."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from punchboard.art.library import ArtLibrary
from punchboard.checks.findings import Findings
from punchboard.checks.finished_art import check_differ, check_named_differ, warn_if_alike
from punchboard.checks.sight.patterns import check_patterns
from punchboard.checks.stamps import stamps
from punchboard.components.workshop import Kit
from punchboard.core.diagnostics import error, warning
from punchboard.core.wording import phrase
from punchboard.families.track.checks.board import check_title
from punchboard.families.track.checks.lineups import patterns
from punchboard.families.track.pieces.board import board_art
from punchboard.families.track.spec import TrackSpec
from punchboard.model.game import Game
from punchboard.scene.items import Item, Stamp


def check_printed(game: Game[TrackSpec], kit: Kit) -> Findings:
    yield from _check_counts(game, kit)
    yield from _check_ornaments(game, kit)
    yield from _check_finished_art(game.spec, kit.workshop.art)
    has_board = any(piece.kind == "board" for piece in kit.pieces)
    if has_board and (title := board_art(kit.workshop, game.spec).slots.get("title")):
        yield from check_title(game, title)
    yield from check_patterns(patterns(game, kit))


def _check_finished_art(spec: TrackSpec, art: ArtLibrary) -> Findings:
    yield from warn_if_alike(art, "backs", "card-back", spec.decks)
    yield from warn_if_alike(art, "pawns", "pawn", (pawn.picture for pawn in spec.pawns))
    yield from check_differ(art, "die-faces", "die-face", spec.rules.die)
    spaces = dict.fromkeys(spec.ornaments, "ornament") | dict.fromkeys(spec.toys, "toy")
    yield from check_named_differ(art, "spaces", spaces, "draw-the-inside")
    if art.is_finished("board"):
        place = art.place_of("board")
        yield warning("unchecked-art", place, scenery=spec.board.scenery, suffix=Path(place.file).suffix.lower())


def _check_counts(game: Game[TrackSpec], kit: Kit) -> Findings:
    spec = game.spec
    ids = Counter((piece.kind, piece.id) for piece in kit.pieces)
    expected = {
        "token": ("tokens", spec.components.tokens),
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
    """Reports templates that leave an ornament out. Finished art draws its own, which cannot be looked for."""
    spec, art = game.spec, kit.workshop.art
    pieces = {(piece.kind, piece.id): piece for piece in kit.pieces}
    board = pieces.get(("board", "board"))
    on_board = _ornaments(board.front, "board") if board else None
    spaces = spec.board.kinds
    for name, ornament in spec.ornaments.items():
        its_art, lacking = art.drawn_for("ornament", pattern=ornament.pattern), dict[str, str]()
        if on_board is not None and sum(on_board[stamp] for stamp in its_art) < spaces[name]:
            lacking["board"] = "board"
        for deck in (deck for deck, about in spec.board_decks.items() if about.ornament == name):
            card = next((pieces.get(("card", card.id)) for card in game.cards_in_play if card.deck == deck), None)
            faces = {"card-front": card.front, "card-back": card.items("back")} if card else {}
            places = tuple(stamps(board.front, art.variant("card-place", deck))) if board else ()
            if places and deck in spec.board.card_places:
                faces = {"card-place": places, **faces}
            lacking |= {art.variant(key, deck): key for key in faces if its_art.isdisjoint(_ornaments(faces[key]))}
        for own, key in lacking.items():
            if not art.is_finished(own):
                place, file = game.places.of("ornaments", name), art.place_of(own)
                yield error("ornament-not-shown", place, ornament=name, art=phrase(f"art-for.{key}"), template=file)
