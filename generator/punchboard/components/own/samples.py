"""A few of a component's pieces, to stand for it."""

from collections.abc import Iterable

from punchboard.components.miniature import fan
from punchboard.components.piece import Component, Form, Piece
from punchboard.components.rulebook.portraits import die_face, portrait
from punchboard.components.sorts import Die
from punchboard.scene.items import Picture


def alike(pieces: Iterable[Piece]) -> list[list[Piece]]:
    """Gathers the pieces that are printed the same, in the order of the first of each."""
    groups: dict[object, list[Piece]] = {}
    for piece in pieces:
        groups.setdefault((piece.front, piece.back), []).append(piece)
    return list(groups.values())


def faces(component: Component, most: int) -> list[Picture]:
    """Gives fronts from all through the component, each another. Those of dice are the first die's faces."""
    if isinstance(sort := component.pieces[0].sort, Die):
        return [die_face(face) for _, face in sort.faces[:most]]
    pieces = [first for first, *_ in alike(component.pieces)]
    return [portrait(pieces[index]) for index in sorted({len(pieces) * step // most for step in range(most)})]


def sample(component: Component) -> Picture:
    """Shows a hand of cards, two small pieces, or one die or large piece."""
    if component.form is Form.CARDS:
        return fan(faces(component, 3)[::-1], 0.42, 9)
    if component.form is Form.PUNCHED and not isinstance(component.pieces[0].sort, Die):
        return fan(faces(component, 2), 1.06)
    return portrait(component.pieces[0])
