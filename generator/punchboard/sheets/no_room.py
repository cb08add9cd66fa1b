"""The error for a layout that cannot fit."""

from punchboard.components.piece import Piece
from punchboard.core.diagnostics import InputError, error
from punchboard.core.wording import phrase
from punchboard.sheets.sheet import Paper


def no_room(piece: Piece, paper: Paper) -> InputError:
    sizes = {"paper_width": paper.size.width, "paper_height": paper.size.height, "margin": paper.margin}
    subject = phrase("piece", type=piece.kind, id=piece.id)
    return InputError(error("no-room", None, subject=subject, **piece.size._asdict(), **sizes))
