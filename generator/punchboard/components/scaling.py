"""A piece at another size."""

from dataclasses import replace

from punchboard.components.piece import Piece
from punchboard.core.geometry import Size, scale
from punchboard.scene import paths
from punchboard.scene.items import Group


def scaled(piece: Piece, factor: float) -> Piece:
    if factor == 1:
        return piece
    matrix = scale(factor)
    return replace(
        piece,
        size=Size(piece.size.width * factor, piece.size.height * factor),
        front=(Group(piece.front, matrix),),
        back=piece.back and (Group(piece.back, matrix),),
        outline=piece.outline and paths.transformed(piece.outline, matrix),
        folds=paths.transformed(piece.folds, matrix),
        keep_whole=tuple(map(matrix.box, piece.keep_whole)),
        anchors={name: matrix.box(box) for name, box in piece.anchors.items()},
    )
