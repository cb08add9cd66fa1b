"""A dataclass for values that are made by the hundred thousand."""

from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

Kind = TypeVar("Kind")


@dataclass_transform(frozen_default=True)
def record(kind: type[Kind]) -> type[Kind]:
    """Makes a dataclass that is frozen for the type checker alone. Enforcing it would triple the cost of a value."""
    return dataclass(slots=True, unsafe_hash=True)(kind)
