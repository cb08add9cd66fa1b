"""Keeps a library from loading large modules that it has no use for here."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from typing import Any


@contextmanager
def put_off(module: str, *functions: str, **constants: object) -> Iterator[None]:
    """In the block, importing the module gives a stand-in, which loads it when it is first used.

    Taking one of its `functions` or `constants` is no use yet. Any other name is, so a library that changes only
    becomes slower.
    """
    stand_in = _StandIn(module)
    vars(stand_in).update({name: partial(stand_in._call, name) for name in functions}, **constants)
    sys.modules.setdefault(module, stand_in)  # type: ignore[arg-type]
    try:
        yield
    finally:
        stand_in._withdraw()


class _StandIn:
    __spec__ = None  # each import asks for it

    def __init__(self, module: str) -> None:
        self.__name__ = module

    def _withdraw(self) -> None:
        if isinstance(sys.modules.get(self.__name__), _StandIn):
            del sys.modules[self.__name__]

    def _call(self, function: str, /, *arguments: object, **named: object) -> object:
        return self.__getattr__(function)(*arguments, **named)

    def __getattr__(self, name: str) -> Any:
        if name == "__path__":  # `from` asks for it: no package is put off
            raise AttributeError(name)
        self._withdraw()
        return getattr(import_module(self.__name__), name)
