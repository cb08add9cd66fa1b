"""A dataclass that is quick to define and quick to make."""

from collections.abc import Callable
from dataclasses import MISSING, dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform, overload

Kind = TypeVar("Kind")


@overload
def record(kind: type[Kind], /) -> type[Kind]: ...
@overload
def record(*, eq: bool = True, kw_only: bool = False, slots: bool = False) -> Callable[[type[Kind]], type[Kind]]: ...
@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(kind: Any = None, /, *, eq: bool = True, kw_only: bool = False, slots: bool = False) -> Any:
    """Makes a dataclass that is frozen for the type checker alone. Enforcing it would triple the cost of a value.

    A frozen dataclass compiles six methods at every start of the program. This compiles one, when it is first called.
    `slots` is for values that are made by the hundred thousand.
    """
    if kind is None:
        return lambda kind: record(kind, eq=eq, kw_only=kw_only, slots=slots)  # type: ignore[call-overload]
    kind.__doc__ = kind.__doc__ or kind.__name__  # or one is written from its signature
    kind = dataclass(init=False, repr=False, eq=False, kw_only=kw_only, slots=slots)(kind)

    def first_init(value: object, /, *arguments: object, **named: object) -> None:
        kind.__init__ = _initialiser(kind)
        kind.__init__(value, *arguments, **named)

    kind.__init__, kind.__repr__ = first_init, _written
    if eq:
        names = [each.name for each in fields(kind) if each.compare]
        values = attrgetter(*names) if names else lambda _: ()
        kind.__eq__ = lambda one, other: values(one) == values(other) if type(one) is type(other) else NotImplemented
        kind.__hash__ = lambda one: hash(values(one))
    return kind


@dataclass_transform(eq_default=False, field_specifiers=(field,))
def changing_record(kind: type[Kind]) -> type[Kind]:
    """Does the same for a class whose fields are set again as work goes on. Each value equals only itself."""
    return record(eq=False)(kind)


def _initialiser(kind: Any) -> Any:
    """Compiles the `__init__` of a dataclass, in a third of the time that `dataclass` takes for it."""
    known: dict[str, Any] = {"MISSING": MISSING}
    ordered, by_name, body = ["self"], list[str](), []
    for each in fields(kind):
        name, is_made = each.name, each.default_factory is not MISSING
        known[f"usual_{name}"] = each.default_factory if is_made else each.default
        default = "=MISSING" if is_made else "" if each.default is MISSING else f"=usual_{name}"
        (by_name if each.kw_only else ordered).append(name + default)
        body.append(f"self.{name}=" + f"usual_{name}() if {name} is MISSING else " * is_made + name)
    body.append("self.__post_init__()" if hasattr(kind, "__post_init__") else "pass")
    exec(f"def __init__({','.join(ordered + ['*'] * bool(by_name) + by_name)}):{';'.join(body)}", known)
    known["__init__"].__qualname__ = f"{kind.__qualname__}.__init__"
    return known["__init__"]


def _written(value: Any) -> str:
    shown = (f"{each.name}={getattr(value, each.name)!r}" for each in fields(value) if each.repr)
    return f"{type(value).__qualname__}({', '.join(shown)})"
