"""What a template may touch, and how much time and memory one from a game's folder may take."""

import sys
from collections.abc import Iterator, Sized
from contextlib import contextmanager
from types import FrameType
from typing import Any

from jinja2 import BaseLoader, StrictUndefined
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from punchboard.core import limits
from punchboard.core.wording import phrase

_OPEN_PACKAGES = frozenset({"builtins", "jinja2", "markupsafe", "punchboard"})
# These make a text of any length in one step, or differ from run to run.
_PADDING = frozenset({"center", "expandtabs", "ljust", "rjust", "zfill"})
_REMOVED_FILTERS = ("center", "indent", "random", "slice", "wordwrap")


class Sandbox(ImmutableSandboxedEnvironment):
    """`wary` also checks arithmetic, which slows a template down."""

    def __init__(self, loader: BaseLoader | None = None, wary: bool = False) -> None:
        super().__init__(
            loader=loader,
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            optimized=False,
        )
        self.intercepted_binops = frozenset({"*", "**"} if wary else ())
        del self.globals["lipsum"]
        for name in _REMOVED_FILTERS:
            del self.filters[name]

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Nothing that a library gives to an object: pydantic's models, for one, can read files and unpickle."""
        owner = next((kind for kind in type(obj).__mro__ if attr in vars(kind)), type(obj))
        is_open = owner.__module__.partition(".")[0] in _OPEN_PACKAGES
        return is_open and attr not in _PADDING and super().is_safe_attribute(obj, attr, value)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "**":
            return float(left) ** right
        for repeated, times in ((left, right), (right, left)):
            if isinstance(repeated, Sized) and isinstance(times, int) and len(repeated) * times > limits.TEMPLATE_STEPS:
                raise ValueError(phrase("repeated-too-often", limit=limits.TEMPLATE_STEPS))
        product = left * right
        return float(product) if isinstance(product, int) and product.bit_length() > 64 else product


@contextmanager
def rationed() -> Iterator[None]:
    """Stops templates that run on, or hoard memory. Those that they call share the ration."""
    import tracemalloc

    outer, steps = sys.gettrace(), 0
    if getattr(outer, "__module__", None) == __name__:
        yield
        return

    def on_line(frame: FrameType, event: str, _: object) -> Any:
        nonlocal steps
        steps += 1
        if steps > limits.TEMPLATE_STEPS:
            raise RuntimeError(phrase("too-many-steps", limit=limits.TEMPLATE_STEPS))
        if tracemalloc.get_traced_memory()[0] > limits.TEMPLATE_MEMORY:
            raise RuntimeError(phrase("too-much-memory", limit=limits.TEMPLATE_MEMORY))
        return on_line

    def on_call(frame: FrameType, event: str, _: object) -> Any:
        return on_line if "__jinja_template__" in frame.f_globals else None

    tracemalloc.start()
    sys.settrace(on_call)
    try:
        yield
    finally:
        sys.settrace(outer)
        tracemalloc.stop()
