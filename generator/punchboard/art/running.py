"""Compiles and runs templates: built-in ones in the caller's process, and a game's own in the confined one."""

import pickle
import time
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from types import CodeType
from typing import TYPE_CHECKING, Any, NamedTuple

from jinja2 import BaseLoader, Environment, Template, TemplateNotFound, TemplateSyntaxError

from punchboard.art.placing import placer
from punchboard.art.precompiled import precompiled
from punchboard.art.sandbox import ReportingSandbox, Sandbox
from punchboard.core import limits
from punchboard.core.diagnostics import InputError, Place, error
from punchboard.core.limits import Stopped
from punchboard.core.wording import phrase, reason

if TYPE_CHECKING:
    from punchboard.core.confined import Caller


class Source(NamedTuple):
    text: str
    file: str
    is_own: bool
    """False for a built-in template, and for an unchanged copy of one."""


@lru_cache(maxsize=512)
def _compiled(source: Source, name: str) -> CodeType:
    """Compiling is slow, and every edition uses the same templates."""
    text, file, is_own = source
    return (not is_own and precompiled(text, name, file)) or Sandbox(own=is_own).compile(text, name, file)


class Runner(BaseLoader):
    def __init__(
        self,
        source: Callable[[str], Source | None],
        helpers: Mapping[str, Any],
        compiled: Callable[[float], None] = lambda seconds: None,
        advance: Callable[[], None] | None = None,
    ) -> None:
        """A helper `place` only finds art, as `placer` needs it."""
        self._source, self._compiled = source, compiled
        self._files: dict[str, str] = {}
        self._own_files: set[str] = set()
        self._environment = ReportingSandbox(self, advance) if advance else Sandbox(self, own=True)
        self._environment.globals.update(helpers)
        if "place" in helpers:
            self._environment.globals["place"] = placer(helpers["place"])

    def load(self, environment: Environment, name: str, globals: Any = None) -> Template:
        if (source := self._source(name)) is None:
            raise TemplateNotFound(name, f"there is no template {name}")
        self._files[name] = source.file
        self._own_files.update([source.file] if source.is_own else [])
        start = time.process_time()
        code = _compiled(source, name)
        self._compiled(time.process_time() - start)
        return environment.template_class.from_code(environment, code, globals)

    def render(self, name: str, values: Mapping[str, object], most: int) -> str:
        """Gives the output, of at most `most` characters."""
        parts, total = [], 0
        try:
            for part in self._environment.get_template(name).generate(values):
                parts.append(part)
                total += len(part)
                if total > most:
                    raise limits.too_big("template-characters", most, Place(self._files[name]))
        except InputError:
            raise
        except (MemoryError, Stopped) as cause:
            if not self._own_files:
                raise
            why, place = cause.args if isinstance(cause, Stopped) else ("memory", None)
            raise Stopped(why, place or _place_of(cause, self._own_files)) from None
        except Exception as cause:  # a template can raise anything that Python can
            fault = cause.message if isinstance(cause, TemplateSyntaxError) else reason(cause)
            fault = phrase("number-too-large") if isinstance(cause, OverflowError) and cause.args[1:] else fault
            fault = fault[: limits.CELL_CHARACTERS] if isinstance(fault, str) else fault
            place = _place_of(cause, self._files.values()) or Place(self._files.get(name, name))
            raise InputError(error("template", place, cause=fault)) from None
        return "".join(parts).lstrip()


def _place_of(cause: Exception, files: Collection[str]) -> Place | None:
    """Jinja2 writes template lines into the traceback; the innermost is the one at fault."""
    place, step = None, cause.__traceback__
    while step:
        if (file := step.tb_frame.f_code.co_filename) in files:
            place = Place(file, step.tb_lineno)
        step = step.tb_next
    return place


@dataclass(frozen=True)
class Order:
    """A job for the confined process. It gives the output, or the InputError."""

    owner: int
    """Orders with the same number share their templates and helpers."""
    helpers: Mapping[str, object]
    asked: tuple[str, ...]
    """The helpers that only the caller has."""
    name: str
    values: Mapping[str, object]
    most: int

    def __call__(self, caller: "Caller") -> str | InputError:
        if self.owner not in _sessions:
            _sessions.clear()
            _sessions[self.owner] = _Session(caller, self)
        return _sessions[self.owner].run(self)


SOURCE, COMPILED, PROGRESS = "(source)", "(compiled)", "(progress)"
"""The names under which the caller is asked for a template, told how long it took to compile, and told of progress."""
_PROGRESS_OF_ASKING, _PROGRESS_OF_PLACING, _PROGRESS_OF_PLACING_AGAIN = 100, 1000, 8
_TOLD_AT = 2_000


class _Kept(NamedTuple):
    """Stands for what cannot leave the process, such as a macro that one template hands to another."""

    number: int


class _Session:
    """What the confined process keeps for the orders of one owner."""

    def __init__(self, caller: "Caller", order: Order) -> None:
        self._caller = caller
        self._kept: list[object] = []
        self._placed: dict[bytes, object] = {}
        self._progress = self._steps = self._depth = 0
        helpers = {**order.helpers, **{name: self._asking(name) for name in order.asked}}
        self._runner = Runner(self._asking(SOURCE), helpers, self._asking(COMPILED), self._advance)

    def run(self, order: Order) -> str | InputError:
        values = {name: self._kept[each.number] if type(each) is _Kept else each for name, each in order.values.items()}
        if not self._depth:
            self._progress = self._steps = 0
        self._depth += 1
        try:
            return self._runner.render(order.name, values, order.most)
        except InputError as failure:
            return failure
        finally:
            self._depth -= 1

    def _advance(self, amount: int = 1) -> None:
        self._progress += amount
        self._steps += 1
        if self._progress >= _TOLD_AT:
            made, self._progress = self._progress, 0
            self._caller.ask(pickle.dumps((PROGRESS, (made, self._steps, self._caller.used()), {})))

    def _asking(self, name: str) -> Callable[..., Any]:
        return lambda *args, **values: self._ask(name, *args, **values)

    def _ask(self, name: str, /, *args: object, **values: object) -> Any:
        from punchboard.core.confined import written_out

        def sendable(value: object) -> object:
            with suppress(pickle.PicklingError, TypeError, AttributeError, ValueError, RecursionError):
                written_out(value)
                return value
            self._kept.append(value)
            return _Kept(len(self._kept) - 1)

        question = written_out((name, args, {key: sendable(value) for key, value in values.items()}))
        if len(question) > limits.TEMPLATE_CALL_BYTES:
            raise ValueError(phrase("call-too-large", name=name, limit=limits.TEMPLATE_CALL_BYTES))
        if question in self._placed:
            self._advance(_PROGRESS_OF_PLACING_AGAIN)
            return self._placed[question]
        if isinstance(answer := self._caller.ask(question), Exception):
            raise answer
        if name == "place":
            self._placed[question] = answer
        self._advance(_PROGRESS_OF_PLACING if name == "place" else _PROGRESS_OF_ASKING)
        return answer


_sessions: dict[int, _Session] = {}
