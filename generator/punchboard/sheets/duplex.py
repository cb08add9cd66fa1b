"""Puts each back behind its front."""

from collections.abc import Sequence
from dataclasses import replace

from punchboard.core.geometry import Matrix, rotate, translate
from punchboard.sheets.sheet import Paper, Placement, Sheet


def with_backs(fronts: Sequence[Sheet]) -> list[Sheet]:
    """Follows each sheet with its reverse, for portrait paper that is flipped on its long edge."""
    if not any(placement.piece.back is not None for sheet in fronts for placement in sheet.placements):
        return list(fronts)
    return [side for sheet in fronts for side in (sheet, reverse(sheet))]


def reverse(front: Sheet) -> Sheet:
    width = front.paper.size.width
    placements = (
        Placement(
            p.piece,
            "back",
            p.box.mirrored(width),
            p.visible.mirrored(width),
            -p.turn % 360,
            p.window and p.window.mirrored(p.piece.size.width),
            p.part,
        )
        for p in front.placements
        if p.piece.back is not None
    )
    footer = front.footer or front.paper.area().footer
    return Sheet(front.paper, tuple(placements), "back", footer=footer.mirrored(width))


def folded(front: Sheet) -> Sheet:
    """Adds the backs to the fronts' page, as folding a sheet mirrors it just as turning it over does."""
    return replace(front, placements=front.placements + reverse(front).placements)


def back_matrix(paper: Paper, flip: str) -> Matrix:
    """Takes a reverse to where this printer must be told to put it."""
    across, down = paper.drift
    against_drift = translate(across, -down)
    return rotate(180, paper.size.box.centre) @ against_drift if flip == "short-edge" else against_drift
