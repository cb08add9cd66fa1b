"""Each player's figure for each side of the board: standing, and flat for the magnet build."""

from collections.abc import Iterator
from dataclasses import replace

from punchboard.components.piece import Piece
from punchboard.components.sorts import Craft
from punchboard.components.standee import silhouette, standing, upright
from punchboard.components.workshop import Workshop
from punchboard.core.geometry import Size
from punchboard.families.maze.spec import MazeSpec
from punchboard.scene import paths
from punchboard.scene.colour import Colour, colour
from punchboard.scene.items import Picture

FACE = Size(24, 38)
_BASE = 16.0
_FLAT = Size(24, 24)


def figure_id(player: str, side: str) -> str:
    return f"{player}-{side}"


def _faces(workshop: Workshop, spec: MazeSpec, size: Size, *, flat: bool) -> Iterator[tuple[str, Picture, Colour]]:
    for pose, (name, player) in enumerate(spec.players.items()):
        for side_name, side in spec.board.sides.items():
            values = {"colour": player.colour, "badge": player.shape, "pose": pose, "flat": flat}
            common = f"figures/{side.figure}"
            own = workshop.art.variant(common, f"{name}-flat" if flat else None)
            face = workshop.art.face(workshop.art.variant(common, name) if own == common else own, size, **values)
            yield figure_id(name, side_name), face, colour(player.colour)


def figures(workshop: Workshop, spec: MazeSpec) -> list[Piece]:
    top = silhouette(workshop, "arch", FACE)
    faces = _faces(workshop, spec, FACE, flat=False)
    first_side = next(iter(spec.board.sides))
    starts = {figure_id(player, first_side): f"start/{seat}" for seat, player in enumerate(spec.players)}
    made = (upright(workshop, "figure", name, face, top, _BASE, tone) for name, face, tone in faces)
    return [replace(figure, starts_at=starts.get(figure.id)) for figure in made]


def standing_figures(workshop: Workshop, spec: MazeSpec) -> dict[str, Picture]:
    top = silhouette(workshop, "arch", FACE)
    faces = _faces(workshop, spec, FACE, flat=False)
    return {name: standing(face, top) for name, face, _ in faces}


def flat_figures(workshop: Workshop, spec: MazeSpec) -> list[Piece]:
    faces = _faces(workshop, spec, _FLAT, flat=True)
    sort, outline = Craft(lies_on_board=True), paths.ellipse(_FLAT.box)
    return [Piece("flat-figure", name, sort, _FLAT, face.items, outline=outline) for name, face, _ in faces]
