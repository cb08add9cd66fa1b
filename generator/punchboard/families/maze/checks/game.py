"""All the checks of a `maze` game that need no edition."""

from collections.abc import Iterator

from punchboard.art.library import ArtLibrary
from punchboard.checks.findings import Findings, repeats
from punchboard.checks.game import check_art, check_players
from punchboard.core.diagnostics import Place, Problem, error
from punchboard.core.wording import phrase
from punchboard.families.maze.engine.validity import Flaw, flaws
from punchboard.families.maze.maze_text import HOLE, line_of
from punchboard.families.maze.pieces.figures import FACE
from punchboard.families.maze.spec import MazeSpec
from punchboard.model.game import Game

_CELLS_LISTED = 6


def check_game(game: Game[MazeSpec], art: ArtLibrary) -> Findings:
    for check in (_check_counts, _check_playable, _check_alike):
        yield from check(game)
    yield from (_maze_problem(game, flaw) for flaw in flaws(game.spec))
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


def _maze_problem(game: Game[MazeSpec], flaw: Flaw) -> Problem:
    """Says what is wrong with a maze, on the line of game.yaml where it is drawn."""
    spec, balance = game.spec, game.spec.rules.balance
    name, side = list(spec.board.sides.items())[flaw.side]
    keys, cells = ("board", "sides", name), tuple(phrase("maze-cell", column=x, row=y) for x, y in flaw.cells)
    at = game.places.of(*keys, "maze", *(line_of(cell) for cell in flaw.cells[-1:]))
    names = {friend.letter: key for key, friend in spec.friends.items()}
    friends = [
        phrase("friend", name=names[letter], letter=letter) if letter in names else phrase("maze-letter", letter=letter)
        for letter in flaw.letters
    ]
    match flaw.kind:
        case "sizes-differ":
            front, back = (phrase("maze-size", columns=grid.columns, rows=grid.rows) for grid in spec.mazes)
            return error("sides-misaligned", at, front=front, back=back)
        case "hole-missing":
            at = game.places.of(*keys, "holes", side.holes.index(flaw.cells[0]))
            return error("hole-missing", at, side=name, cell=cells[0], hole=HOLE)
        case "hole-undeclared":
            return error("hole-undeclared", at, side=name, cell=cells[0], hole=HOLE)
        case "too-few-holes":
            return error("too-few-holes", at, side=name, players=spec.rules.players[1], found=flaw.value)
        case "friend-missing":
            return error("friend-missing", at, subject=friends[0], side=name, letter=flaw.letters[0])
        case "friend-twice":
            found = error("friend-twice", at, subject=friends[0], side=name, cell=cells[0], cells=cells)
            for cell in cells[1:]:
                found = found.amended("and-at-cell", cell=cell)
            return found
        case "unknown-letter":
            letter, known = flaw.letters[0], tuple(names)
            return error("unknown-letter", at, quote=letter, side=name, cell=cells[-1], known=known, hole=HOLE)
        case "friend-behind-hole":
            return error("friend-behind-hole", at, subject=friends[0], side=name, cell=cells[0])
        case "unreachable":
            more = phrase("and-more", n=len(cells) - _CELLS_LISTED) if cells[_CELLS_LISTED:] else None
            return error("unreachable-cell", at, side=name, cells=cells[:_CELLS_LISTED], more=more)
        case "holes-uneven":
            return error("unfair-holes", at, nearest=cells[0], farthest=cells[1], steps=flaw.value, limit=balance.holes)
        case "friends-uneven":
            near, far = friends
            return error("unfair-friends", at, nearest=near, farthest=far, steps=flaw.value, limit=balance.friends)
        case "walls-idle":
            return error("too-few-walls", at, side=name, found=flaw.value, needed=balance.detours)
