"""Stand-up pawns, each with a silhouette, a colour and an animal of its own."""

from dataclasses import replace

from punchboard.components.piece import Piece
from punchboard.components.standee import silhouette, standing, upright
from punchboard.components.workshop import Workshop
from punchboard.core.geometry import Size
from punchboard.families.track.spec import Pawn, TrackSpec
from punchboard.scene.colour import colour
from punchboard.scene.items import Picture
from punchboard.scene.paths import Outline

_FACE = Size(27, 44)
_BASE = 20.0


def _face(workshop: Workshop, pawn: Pawn) -> tuple[Picture, Outline]:
    art = workshop.art.face(workshop.art.variant("pawn", pawn.picture), _FACE, colour=pawn.colour, picture=pawn.picture)
    return art, silhouette(workshop, pawn.shape, _FACE)


def pawns(workshop: Workshop, spec: TrackSpec) -> list[Piece]:
    made = (
        upright(workshop, "pawn", f"pawn-{number}", *_face(workshop, pawn), _BASE, colour(pawn.colour))
        for number, pawn in enumerate(spec.pawns, 1)
    )
    return [replace(pawn, starts_at=f"start/{seat}") for seat, pawn in enumerate(made)]


def standing_pawns(workshop: Workshop, spec: TrackSpec) -> list[Picture]:
    return [standing(*_face(workshop, pawn)) for pawn in spec.pawns]
