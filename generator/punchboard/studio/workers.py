"""Long jobs run in other processes, so that a card still follows each keystroke while a kit is being built."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from importlib import import_module
from typing import ParamSpec, TypeVar

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


class Workers:
    def __init__(self) -> None:
        self._pool = _new_pool()

    def warm_up(self) -> None:
        self._pool.submit(int)

    def run(
        self, job: Callable[_Arguments, _Result], /, *args: _Arguments.args, **kwargs: _Arguments.kwargs
    ) -> _Result:
        """If a worker has died, of this job or before it, the job gets one more try with new workers."""
        pool = self._pool
        try:
            return pool.submit(job, *args, **kwargs).result()
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = _new_pool()
            return self._pool.submit(job, *args, **kwargs).result()

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _new_pool() -> ProcessPoolExecutor:
    # A fork would copy locks that the server's other threads hold.
    return ProcessPoolExecutor(2, multiprocessing.get_context("spawn"), _prepare)


def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    import_module("punchboard.jobs.table.uploads")
    import_module("punchboard.jobs.table.check")


def _end_with_the_server() -> None:
    """Closing the terminal gives the server no time to dismiss its workers."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
