"""Chips: a power on the face, and the same back on all."""

from punchboard.components.piece import Piece
from punchboard.components.sorts import Token
from punchboard.components.workshop import Workshop
from punchboard.families.maze.spec import MazeSpec

_WIDTH = 34.0


def chip_id(power: str, index: int) -> str:
    return f"{power}-{index + 1}"


def chips(workshop: Workshop, spec: MazeSpec) -> list[Piece]:
    size, outline = workshop.style.token_outline(_WIDTH)
    back = workshop.art.frame("chip-back", size, ()).items
    made = []
    for name, power in spec.rules.powers.items():
        face = workshop.art.frame(f"powers/{power.picture}", size, (), n=power.n).items
        copies = range(spec.components.chips_per_power)
        made += [Piece("chip", chip_id(name, index), Token(), size, face, back, outline) for index in copies]
    return made
