"""Builds several editions side by side, one process for each core, and goes on past those that have errors."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import zip_longest
from typing import TYPE_CHECKING, Any, NamedTuple

from punchboard.core.diagnostics import (
    Diagnostic,
    InputError,
    UsageError,
    error,
)
from punchboard.core.processes import cores, process_pool
from punchboard.jobs.build import Build, build
from punchboard.jobs.load import choose_languages, load
from punchboard.model.game import Game
from punchboard.model.spec import GameSpec
from punchboard.targets.base import Progress

if TYPE_CHECKING:
    from concurrent.futures import Future


class Order(NamedTuple):
    game: Game[GameSpec]
    lang: str


class Result(NamedTuple):
    game: str
    lang: str
    built: Build | None
    """None if there were errors."""
    diagnostics: tuple[Diagnostic, ...]


def plan(games: Sequence[str], languages: Sequence[str] | None) -> tuple[list[Order], list[Result]]:
    """What to build, and the games that cannot be read. A language is a wrong call only if none of the games has it."""
    loaded, unreadable = [], []
    for name in games:
        try:
            loaded.append(load(name))
        except InputError as failure:
            unreadable.append(Result(name, "", None, failure.diagnostics))
    chosen: dict[str, list[str]] = {game.id: [] for game in loaded}
    for wish in languages or [""]:
        refusals = []
        for game in loaded:
            try:
                chosen[game.id] += choose_languages(game, wish or None)
            except UsageError as refusal:
                refusals.append(refusal)
        if refusals and len(refusals) == len(loaded):
            raise refusals[0]
    return [Order(game, lang) for game in loaded for lang in dict.fromkeys(chosen[game.id])], unreadable


def build_one(order: Order, options: Mapping[str, Any], progress: Progress = lambda step: None) -> Result:
    """`options` are those of `build`."""
    try:
        built = build(order.game, lang=order.lang, progress=progress, **options)
    except InputError as failure:
        return Result(order.game.id, order.lang, None, failure.diagnostics)
    return Result(order.game.id, order.lang, built, built.warnings)


@contextmanager
def building(orders: Sequence[Order], options: Mapping[str, Any]) -> Iterator[Iterator[Result]]:
    """Starts the work, and gives the results in the order of `orders`."""
    if len(orders) < 2:
        yield (build_one(order, options) for order in orders)
        return
    with _started(orders, options) as futures:
        yield (_result(order, options, future) for order, future in zip_longest(orders, futures))


@contextmanager
def _started(orders: Sequence[Order], options: Mapping[str, Any]) -> Iterator[list["Future[Result]"]]:
    """There are fewer futures than orders if a process dies at once."""
    from concurrent.futures import BrokenExecutor

    futures = []
    with process_pool(min(len(orders), cores())) as pool:
        with suppress(BrokenExecutor):
            for order in orders:
                futures.append(pool.submit(build_one, order, options))
        yield futures


def _result(order: Order, options: Mapping[str, Any], future: "Future[Result] | None", alone: bool = False) -> Result:
    """A process that dies takes its pool with it, so each edition that was still to come gets one of its own."""
    from concurrent.futures import BrokenExecutor

    fault = BrokenExecutor() if future is None else future.exception()
    if future and (fault is None or isinstance(fault, UsageError)):
        return future.result()
    if not isinstance(fault, BrokenExecutor):
        message = f"the build met a fault in the program: {type(fault).__name__}: {fault}"
        hint = "build this edition alone to see where, and report it"
    elif alone:
        message, hint = "the system ended the process of this build", "free some memory, and build this edition alone"
    else:
        with _started([order], options) as futures:
            return _result(order, options, next(iter(futures), None), alone=True)
    return Result(order.game.id, order.lang, None, (error("build-stopped", message, None, hint).worded(),))
