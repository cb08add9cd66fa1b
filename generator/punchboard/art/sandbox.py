"""What a template may touch."""

from collections.abc import Callable
from typing import Any

from jinja2 import BaseLoader, StrictUndefined, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

_OPEN_PACKAGES = frozenset({"builtins", "jinja2", "markupsafe", "punchboard"})


class Sandbox(ImmutableSandboxedEnvironment):
    """In a game's `own` templates, powers and products past 64 bits are floats, as format 1 has it."""

    def __init__(self, loader: BaseLoader | None = None, own: bool = False) -> None:
        super().__init__(
            loader=loader,
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            optimized=False,
            # What needs the context is not worked out while compiling, where it would get the time meant for that.
            finalize=pass_context(lambda context, value: value) if own else None,
        )
        self.intercepted_binops = frozenset({"*", "**"} if own else ())
        del self.globals["lipsum"], self.filters["random"]  # they differ from run to run

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Refuses what a library gives to an object: pydantic's models, for one, can read files and unpickle."""
        owner = next((kind for kind in type(obj).__mro__ if attr in vars(kind)), type(obj))
        return owner.__module__.partition(".")[0] in _OPEN_PACKAGES and super().is_safe_attribute(obj, attr, value)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "**":
            return float(left) ** right
        product = left * right
        return float(product) if isinstance(product, int) and product.bit_length() > 64 else product


class ReportingSandbox(Sandbox):
    """Calls `advance` for each call that a template makes, and for each value that a game's own one writes."""

    def __init__(self, loader: BaseLoader, advance: Callable[[], None]) -> None:
        super().__init__(loader, own=True)
        self._advance = advance
        self.finalize = self._written

    def call(self, context: Context, obj: Any, /, *args: Any, **kwargs: Any) -> Any:
        self._advance()
        return super().call(context, obj, *args, **kwargs)

    def _written(self, context: Context, value: object) -> object:
        self._advance()
        return value
