"""A setting is declared once, as a field of a dataclass. The command line, Python and the studio all read it there."""

from collections.abc import Sequence
from dataclasses import Field, dataclass, field, fields
from typing import Any, NamedTuple, TypeVar

from punchboard.core.diagnostics import UsageError

Value = TypeVar("Value")


class About(NamedTuple):
    """What a setting's field says of it, beside its type and default."""

    help: str
    """`{default}` in it stands for the default, and `{least}` and `{most}` for the ends of the span."""
    metavar: str | None
    choices: Sequence[str]
    span: tuple[float, float] | None
    unit: str


def setting(
    default: Value,
    help: str,
    *,
    metavar: str | None = None,
    choices: Sequence[str] = (),
    span: tuple[float, float] | None = None,
    unit: str = "",
) -> Value:
    """Declares a field that is also a flag. A field that is declared without this is for the program's own use."""
    return field(default=default, metadata={"about": About(help, metavar, choices, span, unit)})


@dataclass(frozen=True)
class Settings:
    """Refuses a value that is outside its setting's choices or span."""

    def __post_init__(self) -> None:
        for declared, about in settings_of(type(self)):
            flag, value = declared.name.replace("_", "-"), getattr(self, declared.name)
            if about.choices:
                check_choice(flag, value, about.choices)
            if about.span:
                check_range(flag, value, about.span, about.unit)


def settings_of(kind: type[Settings]) -> list[tuple[Field[Any], About]]:
    return [(declared, declared.metadata["about"]) for declared in fields(kind) if "about" in declared.metadata]


def check_choice(flag: str, value: str | None, choices: Sequence[str]) -> None:
    if value is not None and value not in choices:
        raise UsageError(f"--{flag} cannot be “{value}”; use one of: {', '.join(choices)}")


def check_range(flag: str, value: float | None, span: tuple[float, float], unit: str = "") -> None:
    if value is not None and not span[0] <= value <= span[1]:
        raise UsageError(f"--{flag} cannot be {value}; use a number from {span[0]:g} to {span[1]:g}{unit}")
