"""Builds several editions side by side, one process for each core, and goes on past those that have errors."""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Any, NamedTuple

from punchboard.core.diagnostics import (
    Diagnostic,
    InputError,
    UsageError,
    error,
)
from punchboard.core.processes import Pool, WorkerDied, cores
from punchboard.jobs.build import Build, build
from punchboard.jobs.load import choose_languages, load
from punchboard.model.game import Game
from punchboard.model.spec import GameSpec
from punchboard.targets.base import Progress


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
    """Lists what to build, and the games that cannot be read. A language that no game has is a wrong call."""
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
    """Builds one edition, and gives its errors in place of raising them. `options` are those of `build`."""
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
    with Pool(min(len(orders), cores())) as pool:
        futures = [pool.submit(build_one, order, options) for order in orders]
        yield map(_result, orders, futures)


def _result(order: Order, future: Future[Result]) -> Result:
    """Waits for one edition. A crash or a dead process becomes an error of that edition alone."""
    fault = future.exception()
    if fault is None or isinstance(fault, UsageError):
        return future.result()
    problem = error("build-stopped.fault", None, exception=type(fault).__name__, cause=str(fault))
    if isinstance(fault, WorkerDied):
        problem = error("build-stopped", None)
    return Result(order.game.id, order.lang, None, (problem.worded(),))
