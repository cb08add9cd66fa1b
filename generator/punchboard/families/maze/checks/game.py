"""All the checks of a `maze` game that need no edition."""

from collections.abc import Iterator

from punchboard.art.library import ArtLibrary
from punchboard.checks.findings import Findings, repeats
from punchboard.checks.players import check_players
from punchboard.checks.references import check_art, check_theme
from punchboard.core.diagnostics import Place, error
from punchboard.families.maze.checks.mazes import check_mazes
from punchboard.families.maze.pieces.figures import FACE
from punchboard.families.maze.spec import MazeSpec
from punchboard.model.game import Game


def check_game(game: Game[MazeSpec], art: ArtLibrary) -> Findings:
    for check in (_check_counts, _check_playable, _check_alike, check_mazes):
        yield from check(game)
    yield from check_players((player, game.places.of("players", name)) for name, player in game.spec.players.items())
    unknown_theme = list(check_theme(art, game.spec.theme, "tile-front", game.places.of("theme")))
    yield from unknown_theme or check_art(art, _wanted_art(game))


def _check_counts(game: Game[MazeSpec]) -> Findings:
    spec, at = game.spec, game.places.of
    counts, rules, colours = spec.components, spec.rules, len(spec.players)
    if counts.figures != 2 * colours:
        message = f"{colours} colours with a figure for each side make {2 * colours} figures, not {counts.figures}"
        yield error("piece-count", message, at("components", "figures"), "change this number, or the players")
    if counts.tiles_per_colour != len(spec.tiles):
        made = f"{len(spec.friends)} friends with {counts.copies_of_each_friend} tiles each"
        message = f"{made} make {len(spec.tiles)} tiles for a colour, not {counts.tiles_per_colour}"
        hint = "change this number, or copies_of_each_friend"
        yield error("piece-count", message, at("components", "tiles_per_colour"), hint)
    if rules.tiles[1] > counts.tiles_per_colour:
        message = f"the long game needs {rules.tiles[1]} tiles each, and a colour has {counts.tiles_per_colour}"
        yield error("too-few-tiles", message, at("rules", "tiles"), "shorten the game, or add tiles")
    if rules.players[1] > colours:
        message = f"{rules.players[1]} players need a colour each, and there are {colours}"
        yield error("too-few-colours", message, at("rules", "players"), "allow fewer players, or add colours")
    if (dealt := rules.players[1] * rules.starting_chips) > len(spec.chips):
        message = f"{rules.players[1]} players start with {dealt} chips in all, and there are {len(spec.chips)}"
        yield error("too-few-chips", message, at("rules", "starting_chips"), "deal fewer, or raise chips_per_power")


def _check_playable(game: Game[MazeSpec]) -> Findings:
    spec, at = game.spec, game.places.of
    if not any(spec.rules.die):
        yield error("endless-game", "nobody can move with a die that is all blank", at("rules", "die"), "give it pips")
    if spec.board.cell_size < FACE.width:
        message = f"a figure is {FACE.width:g} mm wide, and does not fit a cell of {spec.board.cell_size:g} mm"
        yield error("cell-too-small", message, at("board", "cell_size"), f"make it {FACE.width:g} or more")


def _check_alike(game: Game[MazeSpec]) -> Findings:
    """What a player must tell apart is not drawn the same."""
    spec = game.spec
    for keys, things, trait in (
        (("friends",), spec.friends, "letter"),
        (("friends",), spec.friends, "picture"),
        (("rules", "powers"), spec.rules.powers, "picture"),
    ):
        for first, name in repeats((getattr(thing, trait), name) for name, thing in things.items()):
            place = game.places.of(*keys, name, trait)
            yield error("pieces-alike", f"{name} has the same {trait} as {first}", place, "give each its own")


def _wanted_art(game: Game[MazeSpec]) -> Iterator[tuple[str, str | None, Place]]:
    spec, at = game.spec, game.places.of
    yield from (("badges", player.shape, at("players", name, "shape")) for name, player in spec.players.items())
    yield from (("pictures", friend.picture, at("friends", name, "picture")) for name, friend in spec.friends.items())
    for name, power in spec.rules.powers.items():
        yield "powers", power.picture, at("rules", "powers", name, "picture")
    for name, side in spec.board.sides.items():
        yield "boards", side.scenery, at("board", "sides", name, "scenery")
        yield "figures", side.figure, at("board", "sides", name, "figure")
