"""Has the files of an edition judged side by side, while later ones are still being written."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import NamedTuple

from punchboard.core.processes import Pool, WorkerDied, cores
from punchboard.scene.colour import cmyk
from punchboard.targets.press.preflight.rules import Verdict, preflight
from punchboard.targets.press.preflight.survey import Demands

_MOST_WORKERS = 3  # an edition has few large files


def _warm_up() -> None:
    """Loads what every preflight needs."""
    cmyk(0, 0, 0, 1)


class _File(NamedTuple):
    name: str
    data: bytes
    demands: Demands


class Queue:
    """The files that wait for their verdict. Without workers, this process judges them all."""

    def __init__(self) -> None:
        self._pool: Pool | None = None
        self._waiting: dict[_File, Future[Verdict]] = {}

    @contextmanager
    def with_workers(self) -> Iterator[None]:
        """Starts a process on each spare core at once, as that takes as long as a large file."""
        if not (spare := min(cores() - 1, _MOST_WORKERS)):
            yield
            return
        with Pool(spare) as self._pool:
            try:
                for _ in range(spare):
                    self._pool.submit(_warm_up)
                yield
            finally:
                self._pool, self._waiting = None, {}

    def add(self, name: str, data: bytes, demands: Demands) -> None:
        self._submit(_File(name, data, demands))

    def verdicts(self, progress: Callable[[str], None]) -> list[Verdict]:
        """Empties the queue. This process joins the workers, and all take the largest file first, to end together."""
        largest_first = sorted(self._waiting, key=lambda file: -len(file.data))
        for file in [file for file in largest_first if self._waiting[file].cancel()]:
            self._submit(file)
        waiting, self._waiting, verdicts = self._waiting, {}, dict[_File, Verdict]()
        while left := [file for file in largest_first if file not in verdicts]:
            file = next((file for file in left if waiting[file].cancel()), left[0])
            done = len(verdicts) + sum(waiting[other].done() for other in left if other is not file)
            progress(f"preflight of {file.name}, {done} of {len(waiting)} files done")
            is_ours = waiting[file].cancelled() or isinstance(waiting[file].exception(), WorkerDied)
            verdicts[file] = preflight(*file) if is_ours else waiting[file].result()
        return [verdicts[file] for file in waiting]

    def _submit(self, file: _File) -> None:
        self._waiting[file] = self._pool.submit(preflight, *file) if self._pool else Future()
