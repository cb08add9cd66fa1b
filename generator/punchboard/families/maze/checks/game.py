"""All the checks of a `maze` game that need no edition."""

from collections.abc import Iterator

from punchboard.art.library import ArtLibrary
from punchboard.checks.findings import Findings, repeats
from punchboard.checks.game import check_art, check_players
from punchboard.core.diagnostics import Place, error
from punchboard.families.maze.checks.mazes import flaws
from punchboard.families.maze.pieces.figures import FACE
from punchboard.families.maze.spec import MazeSpec
from punchboard.model.game import Game


def check_game(game: Game[MazeSpec], art: ArtLibrary) -> Findings:
    for check in (_check_counts, _check_playable, _check_alike):
        yield from check(game)
    yield from flaws(game.spec, places=game.places)
    yield from check_players((player, game.places.of("players", name)) for name, player in game.spec.players.items())
    yield from check_art(game, art, "tile-front", _wanted_art(game))


def _check_counts(game: Game[MazeSpec]) -> Findings:
    spec, at = game.spec, game.places.of
    counts, rules, colours = spec.components, spec.rules, len(spec.players)
    if counts.figures != 2 * colours:
        place = at("components", "figures")
        yield error("piece-count.figures", place, colours=colours, expected=counts.figures, found=2 * colours)
    if counts.tiles_per_colour != len(spec.tiles):
        yield error(
            "piece-count.tiles",
            at("components", "tiles_per_colour"),
            friends=len(spec.friends),
            copies=counts.copies_of_each_friend,
            expected=counts.tiles_per_colour,
            found=len(spec.tiles),
        )
    if rules.tiles[1] > counts.tiles_per_colour:
        yield error("too-few-tiles", at("rules", "tiles"), needed=rules.tiles[1], found=counts.tiles_per_colour)
    if rules.players[1] > colours:
        yield error("too-few-colours", at("rules", "players"), players=rules.players[1], found=colours)
    if (dealt := rules.players[1] * rules.starting_chips) > len(spec.chips):
        place = at("rules", "starting_chips")
        yield error("too-few-chips", place, players=rules.players[1], needed=dealt, found=len(spec.chips))


def _check_playable(game: Game[MazeSpec]) -> Findings:
    spec, at = game.spec, game.places.of
    if not any(spec.rules.die):
        yield error("endless-game.blank-die", at("rules", "die"))
    if spec.board.cell_size < FACE.width:
        yield error("cell-too-small", at("board", "cell_size"), needed=FACE.width, found=spec.board.cell_size)


def _check_alike(game: Game[MazeSpec]) -> Findings:
    """Checks that what a player must tell apart is not drawn the same."""
    spec = game.spec
    for keys, things, trait in (
        (("friends",), spec.friends, "letter"),
        (("friends",), spec.friends, "picture"),
        (("rules", "powers"), spec.rules.powers, "picture"),
    ):
        for first, name in repeats((getattr(thing, trait), name) for name, thing in things.items()):
            yield error("pieces-alike", game.places.of(*keys, name, trait), name=name, key=trait, same_as=first)


def _wanted_art(game: Game[MazeSpec]) -> Iterator[tuple[str, str | None, Place]]:
    spec, at = game.spec, game.places.of
    yield from (("badges", player.shape, at("players", name, "shape")) for name, player in spec.players.items())
    yield from (("pictures", friend.picture, at("friends", name, "picture")) for name, friend in spec.friends.items())
    for name, power in spec.rules.powers.items():
        yield "powers", power.picture, at("rules", "powers", name, "picture")
    for name, side in spec.board.sides.items():
        yield "boards", side.scenery, at("board", "sides", name, "scenery")
        yield "figures", side.figure, at("board", "sides", name, "figure")
