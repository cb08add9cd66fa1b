"""All the checks of a `track` game that need no edition."""

from collections.abc import Iterator

from punchboard.art.library import ArtLibrary
from punchboard.checks.findings import Findings
from punchboard.checks.game import check_art, check_players, check_theme
from punchboard.core.diagnostics import Place
from punchboard.families.track.checks.board import check_ornaments, check_spaces
from punchboard.families.track.checks.decks import check_cards, check_decks
from punchboard.families.track.checks.effects import check_effects
from punchboard.families.track.checks.places import check_places
from punchboard.families.track.checks.rules import check_rules
from punchboard.families.track.spec import TrackSpec
from punchboard.model.game import Game


def check_game(game: Game[TrackSpec], art: ArtLibrary) -> Findings:
    for check in (check_decks, check_cards, check_ornaments, check_spaces, check_places, check_effects, check_rules):
        yield from check(game)
    yield from check_players((pawn, game.places.of("pawns", index)) for index, pawn in enumerate(game.spec.pawns))
    unknown_theme = list(check_theme(art, game.spec.theme, "card-place", game.places.of("theme")))
    yield from unknown_theme or check_art(art, _wanted_art(game))


def _wanted_art(game: Game[TrackSpec]) -> Iterator[tuple[str, str | None, Place]]:
    spec, at = game.spec, game.places.of
    yield "scenery", spec.board.scenery, at("board", "scenery")
    yield from (("patterns", about.pattern, at("ornaments", name, "pattern")) for name, about in spec.ornaments.items())
    yield from (("pictures", toy.picture, at("toys", name, "picture")) for name, toy in spec.toys.items())
    yield from (("pictures", deck.picture, at("decks", name, "picture")) for name, deck in spec.decks.items())
    yield from (("pictures", way.picture, at("variants", name, "picture")) for name, way in spec.variants.items())
    for index, pawn in enumerate(spec.pawns):
        yield "pictures", pawn.picture, at("pawns", index, "picture")
        yield "silhouettes", pawn.shape, at("pawns", index, "shape")
    yield from (("pictures", card.picture, game.place_of_card(i, "picture")) for i, card in enumerate(game.cards))
