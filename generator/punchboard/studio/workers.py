"""Long jobs run in other processes, so that a card still follows each keystroke while a kit is being built."""

from collections.abc import Callable
from importlib import import_module
from typing import ParamSpec, TypeVar

from punchboard.core.processes import Pool

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


class Workers(Pool):
    def __init__(self) -> None:
        super().__init__(2, _import_jobs)

    def warm_up(self) -> None:
        self.submit(int)

    def run(
        self, job: Callable[_Arguments, _Result], /, *args: _Arguments.args, **kwargs: _Arguments.kwargs
    ) -> _Result:
        return self.submit(job, *args, **kwargs).result()


def _import_jobs() -> None:
    import_module("punchboard.jobs.table.uploads")
    import_module("punchboard.jobs.table.check")
