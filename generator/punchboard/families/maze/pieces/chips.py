"""Chips: a power on the face, and the same back on all."""

from punchboard.components.piece import Piece
from punchboard.components.sorts import Token
from punchboard.components.workshop import Workshop
from punchboard.core.geometry import Size
from punchboard.families.maze.spec import MazeSpec

_WIDTH = 34.0


def chip_id(power: str, index: int) -> str:
    return f"{power}-{index + 1}"


def chips(workshop: Workshop, spec: MazeSpec) -> list[Piece]:
    size, outline = workshop.style.token_outline(_WIDTH)
    usual = Size(_WIDTH, _WIDTH)
    back = workshop.art.face("chip-back", size, (), (), usual).items
    made = []
    for name, power in spec.rules.powers.items():
        face = workshop.art.face(f"powers/{power.picture}", size, (), (), usual, n=power.n).items
        copies = range(spec.components.chips_per_power)
        made += [Piece("chip", chip_id(name, index), Token(), size, face, back, outline) for index in copies]
    return made
