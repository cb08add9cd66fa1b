"""What a table needs to know of a piece beyond its looks, read from the values that its art was given."""

from collections.abc import Iterable, Iterator
from typing import Any

from punchboard.components.piece import Piece
from punchboard.core.geometry import Matrix, Point, rotate
from punchboard.scene.items import Item, Stamp, walk

_START_RING = 0.75  # of a space's width


def stamps(items: Iterable[Item], name: str = "") -> Iterator[tuple[Stamp, Matrix]]:
    return ((item, at) for item, at in walk(items) if isinstance(item, Stamp) and item.name.startswith(name))


def card_place(board: Piece, card: Piece) -> Point | None:
    """The middle of the place that has the colour and pattern of the card's back."""
    for back, _ in stamps(card.items("back"), "card-back"):
        for place, matrix in stamps(board.front, "card-place"):
            if all(place.values.get(key) == back.values.get(key) for key in ("colour", "pattern")):
                return matrix.point(*place.bounds.centre)
    return None


def starts(board: Piece, figures: int) -> list[Point]:
    """Where figures stand at first: round a track's start, or on a maze's holes."""
    for stamp, matrix in stamps(board.front, "board"):
        values: dict[str, Any] = dict(stamp.values)
        match values:
            case {"start": (x, y), "space_size": space}:
                ring = (rotate(360 * n / figures).point(_START_RING * space, 0) for n in range(figures))
                return [matrix.point(x + 1.2 * dx, y + 0.8 * dy) for dx, dy in ring]
            case {"holes": holes, "origin": (x, y), "cell": cell}:
                return [matrix.point(x + (column + 0.5) * cell, y + (row + 0.5) * cell) for column, row in holes]
    return []


def die_faces(die: Piece) -> list[int]:
    return sorted(int(str(stamp.values["pips"])) for stamp, _ in stamps(die.front, "die-face"))


def drawn_with(piece: Piece) -> str:
    """The name of the piece's first art. Figures for the same side of the board share it."""
    return next((stamp.name for stamp, _ in stamps(piece.front)), "")
