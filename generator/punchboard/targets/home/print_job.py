"""One component, laid out on sheets."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from punchboard.components.piece import Component
from punchboard.scene.items import Item
from punchboard.sheets.sheet import Sheet

T = TypeVar("T")


class Page(NamedTuple):
    sheet: Sheet
    marks: tuple[Item, ...]
    """All that is no piece: the footer, the ruler, notes and joining marks."""


@dataclass(frozen=True)
class PrintJob:
    component: Component
    fronts: Sequence[Page]
    backs: Sequence[Page] = ()
    """One for each front, or none. Only a booklet's last sheet may lack its own."""
    oversize: bool = False
    """For a copy shop, and not for the chosen paper."""

    @property
    def file(self) -> str:
        return f"{self.component.name}.pdf"

    @property
    def stock(self) -> str:
        return "copy shop" if self.oversize else self.component.stock


def in_print_order(fronts: Sequence[T], backs: Sequence[T], duplex: str) -> list[T]:
    if duplex == "manual":
        return [*fronts, *backs]
    if duplex == "manual-reversed":
        return [*fronts, *reversed(backs)]
    return [side for index, front in enumerate(fronts) for side in (front, *backs[index : index + 1])]
