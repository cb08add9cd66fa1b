"""The error for a layout that cannot fit."""

from punchboard.components.piece import Piece
from punchboard.core.diagnostics import InputError, error
from punchboard.sheets.sheet import Paper


def no_room(piece: Piece, paper: Paper) -> InputError:
    message = (
        f"{piece.kind} {piece.id} ({piece.size.width:g} x {piece.size.height:g} mm) does not fit on paper of "
        f"{paper.size.width:g} x {paper.size.height:g} mm with a margin of {paper.margin:g} mm"
    )
    return InputError(error("no-room", message, None, "use larger paper or a smaller piece"))
