"""Finds and runs Jinja2 templates. A game folder's templates replace the built-in ones, and run confined."""

import itertools
import os
import pickle
import re
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from punchboard.art.helpers import HELPERS
from punchboard.art.running import COMPILED, PROGRESS, SOURCE, Order, Runner, Source
from punchboard.art.svg.budget import Budget
from punchboard.core import limits
from punchboard.core.data import TEMPLATES
from punchboard.core.diagnostics import InputError, Place, Problem, error
from punchboard.core.files import inside, read_bytes
from punchboard.core.limits import Stopped
from punchboard.core.wording import reason

if TYPE_CHECKING:
    from punchboard.core.confined import Confined

_numbers = itertools.count()
_refusals: dict[Path | None, tuple[object, InputError]] = {}
"""For a folder whose templates were stopped: its files at that time, and why. No other piece or edition waits again."""


@lru_cache(maxsize=2048)
def _built_in(name: str) -> Path | None:
    plain = re.fullmatch(r"[\w-]+(/[\w-]+)*(\.\w+)*", name)  # cannot lead elsewhere, and resolving a path is slow
    path = TEMPLATES / name if plain else inside(TEMPLATES, name)
    return path if path.is_file() else None


class _IsOwn(BaseException):
    """A template turns out to be, or to import, one of the game's own."""


class Templates:
    def __init__(
        self, folder: Path | None, helpers: Mapping[str, Any], most_characters: int = limits.TEMPLATE_CHARACTERS
    ) -> None:
        """`folder` is the game's. `helpers` are the names that every template and macro can use."""
        self.sought: set[str] = set()  # every name that was looked up, found or not
        self._folder = folder if folder and os.path.lexists(folder / "templates") else None
        self._helpers = helpers
        self._most = most_characters
        self._runner = Runner(self._trusted_source, helpers)
        self._number = next(_numbers)
        self._own_paths: dict[str, Path | None] = {}
        self._own_files: dict[str, str] = {}
        """For each template that must run confined, the file of the game's own that it meets first."""
        self._run: _Run | None = None
        self._seconds_left = float(limits.TEMPLATES_SECONDS)
        self._texts: dict[str, str] = {}
        self._own_lengths: dict[str, int] = {}
        self._elements = self._characters = 0
        self._refusal: InputError | None = None
        if (refusal := _refusals.get(self._folder)) and refusal[0] == _state_of(self._folder):
            self._refusal = refusal[1]
        self._called: set[tuple[str, str]] = set()

    def own(self, name: str) -> Path | None:
        self.sought.add(name)
        if self._folder and name not in self._own_paths:  # resolving a path is slow
            path = inside(self._folder, f"templates/{name}")
            self._own_paths[name] = path if path.is_file() else None
        return self._own_paths.get(name)

    def find(self, name: str) -> Path | None:
        return self.own(name) or _built_in(name)

    def render(self, name: str, values: Mapping[str, object]) -> str:
        if self._refusal:
            raise InputError(*self._refusal.problems)
        # What a game's own template places is confined too, as it chooses the values.
        if not self._run and name not in self._own_files:
            try:
                return self._runner.render(name, values, self._most)
            except _IsOwn as met:
                self._own_files[name] = met.args[0]
        if isinstance(result := self._render_confined(name, values), InputError):
            raise result
        return result

    @contextmanager
    def reading(self, name: str) -> Iterator[Budget]:
        """Gives the budget for reading what `render` has just made. A game's own templates are charged the time."""
        if not self._run and name not in self._own_files:
            yield Budget()
            return
        start, budget = time.thread_time(), Budget(sum(self._own_lengths.values()))
        try:
            yield budget
        finally:
            self._seconds_left -= time.thread_time() - start + budget.resvg_seconds
        if self._seconds_left < 0:
            place = self._run.place if self._run else Place(self._own_files[name])
            raise self._refuse(error("template.time-in-all", place, limit=limits.TEMPLATES_SECONDS))

    def _source(self, name: str) -> Source | None:
        own = self.own(name)
        if (path := own or _built_in(name)) is None:
            return None
        try:
            text = read_bytes(path).decode("utf-8-sig")
        except UnicodeDecodeError:
            raise InputError(error("encoding.template", Place(str(path)))) from None
        return Source(text, str(path), bool(own) and not _is_copy(name, text))

    def _trusted_source(self, name: str) -> Source | None:
        if (source := self._source(name)) and source.is_own:
            raise _IsOwn(source.file)
        return source

    def _render_confined(self, name: str, values: Mapping[str, object]) -> str | InputError:
        outer = self._run
        run = self._run = outer or _Run(Place(self._own_files[name]), self._seconds_left)
        if run.depth >= limits.NESTING:
            return InputError(error("template.nested", run.place, limit=limits.NESTING))
        asked = tuple(key for key, value in self._helpers.items() if callable(value) and value is not HELPERS.get(key))
        helpers = {key: value for key, value in self._helpers.items() if key not in asked}
        order = Order(self._number, helpers, asked, name, values, self._most)
        run.depth += 1
        try:
            result: str | InputError = _confined().run(order, lambda asked: self._answer(asked, run), run.allowance)
            if isinstance(result, str) and (problem := self._too_much(name, result, run.place)):
                return self._refuse(problem)
            run.counted(result)
            return result
        except Stopped as stopped:
            return self._refuse(run.problem(stopped))
        finally:
            run.depth -= 1
            self._run = outer
            self._seconds_left -= 0 if outer else run.allowance.used + run.spent_here

    def _too_much(self, name: str, output: str, place: Place) -> Problem | None:
        """Adds up what templates make beyond their own text, as one macro can swell every piece of art."""
        text = self._texts.get(name, "")
        self._characters += max(0, len(output) - len(text))
        self._elements += max(0, output.count("<") - text.count("<"))
        if self._characters > limits.TEMPLATE_CHARACTERS or self._elements > limits.TEMPLATES_TAGS:
            return error("template.output", place, tags=limits.TEMPLATES_TAGS, characters=limits.TEMPLATE_CHARACTERS)
        return None

    def _refuse(self, problem: Problem) -> InputError:
        self._refusal = self._refusal or InputError(problem)
        _refusals[self._folder] = _state_of(self._folder), self._refusal
        return InputError(*self._refusal.problems)

    def _answer(self, question: bytes, run: "_Run") -> object:
        """Calls a helper for the confined process. Gives its result or its failure."""
        try:
            name, args, values = pickle.loads(run.counted(question))
            if name == SOURCE:
                source = run.timed(True, lambda: self._source(*args))
                self._texts[args[0]] = source.text if source else ""
                if source and source.is_own:
                    self._own_lengths[args[0]] = len(source.text)
                run.compiles(source)
                return source
            if name == COMPILED:
                run.compiles(None, *args)
                return None
            if name == PROGRESS:
                run.advances(*args)
                return None
            # Reading a piece of art once has limits of its own, and may take long.
            call = name, str(args[:1]) if name == "place" else ""
            is_again = call in self._called
            self._called.add(call)
            return run.counted(run.timed(is_again, lambda: self._helpers[name](*args, **values)))
        except InputError as failure:
            return failure
        except Exception as cause:
            return ValueError(reason(cause))


class _Run:
    """What one template has cost, with all that it places: in the confined process, and here on its behalf."""

    def __init__(self, place: Place, most_seconds: float) -> None:
        from punchboard.core.confined import Allowance

        self.place = place
        self.depth = 0
        self.spent_here = 0.0
        self._for_compiling = self._given_back = 0.0
        self._progress = 0
        self.allowance = Allowance(min(self._granted, most_seconds))
        self._most_seconds = most_seconds
        self._compiling: Source | None = None
        self._characters = 0
        self._is_timed, self._since = False, 0.0

    @property
    def _granted(self) -> float:
        return limits.TEMPLATE_SECONDS + self._for_compiling + self._given_back

    def compiles(self, source: Source | None, seconds_for_the_last: float = 0) -> None:
        self._for_compiling += min(seconds_for_the_last, self._seconds_to_compile())
        self._compiling = source
        self._switch(self._is_timed)

    def advances(self, progress: int, steps: int, seconds_used: float) -> None:
        """Gives back the time that its progress is worth. None is saved up, and an endless run has none left."""
        self._progress += progress
        earned = min(self._progress / limits.TEMPLATE_PACE, limits.EARNED_SECONDS) * (steps <= limits.TEMPLATE_STEPS)
        self._given_back = min(earned, seconds_used + self.spent_here - self._for_compiling)
        self._switch(self._is_timed)

    def problem(self, stopped: Stopped) -> Problem:
        source = self._compiling
        place = stopped.place or (Place(source.file) if source and source.is_own else self.place)
        if stopped.why == "memory":
            return error("template.memory", place, limit=limits.TEMPLATE_MEMORY // 1_000_000)
        if stopped.why == "crash":
            return error("template.crash", place)
        if self._granted + self._seconds_to_compile() >= self._most_seconds:
            return error("template.time-in-all", place, limit=limits.TEMPLATES_SECONDS)
        return error("template.time", place, limit=limits.TEMPLATE_SECONDS + self._given_back)

    def timed(self, counts: bool, work: Callable[[], Any]) -> Any:
        before = self._switch(counts)
        try:
            return work()
        finally:
            self._switch(before)

    def counted(self, passed: Any) -> Any:
        self._characters += len(passed) if isinstance(passed, str | bytes) else 0
        if self._characters > limits.TEMPLATE_CHARACTERS:
            raise limits.too_big("template-characters", limits.TEMPLATE_CHARACTERS, self.place)
        return passed

    def _switch(self, is_timed: bool) -> bool:
        before, now = self._is_timed, time.thread_time()
        self.spent_here += now - self._since if before else 0
        self._is_timed, self._since = is_timed, now
        self.allowance.seconds = min(self._granted + self._seconds_to_compile(), self._most_seconds) - self.spent_here
        return before

    def _seconds_to_compile(self) -> float:
        return len(self._compiling.text) / limits.COMPILED_CHARACTERS_A_SECOND if self._compiling else 0


@cache
def _confined() -> "Confined":
    from punchboard.core.confined import Confined

    return Confined(limits.TEMPLATE_MEMORY)


def _is_copy(name: str, text: str) -> bool:
    """Tells whether this is the built-in template of the same name, common or of any theme, but for its line ends."""
    themed = (f"art/{theme.name}/{name.removeprefix('art/')}" for theme in (TEMPLATES / "art").iterdir())
    text = text.replace("\r\n", "\n")
    return any(path and path.read_text("utf-8-sig") == text for path in map(_built_in, (name, *themed)))


def _state_of(folder: Path | None) -> object:
    state = {}
    for path in (*folder.glob("*.*"), *folder.glob("[!.]*/*.po"), *folder.glob("templates/**/*")) if folder else ():
        with suppress(OSError):
            state[path] = (status := path.stat()).st_mtime_ns, status.st_size
    return state
