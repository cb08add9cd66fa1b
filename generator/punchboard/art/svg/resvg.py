"""Runs resvg in a confined process, as some drawings overflow its stack, or keep it busy without end."""

import os
from functools import partial

from punchboard.core import limits
from punchboard.core.confined import Allowance, Caller, Confined
from punchboard.core.limits import Stopped
from punchboard.core.wording import phrase

_process = Confined(limits.FILTER_MEMORY)


def as_png(source: str, fonts: tuple[str, ...], allowance: Allowance) -> bytes:
    """Raises ValueError."""
    try:
        result: bytes | str = _process.run(partial(_render, source, fonts), bytes, allowance)
    except Stopped as stopped:
        if stopped.why == "time":
            raise ValueError(phrase("effect-too-slow", limit=limits.FILTER_SECONDS)) from None
        # Rust ends the process when it is refused memory, so that looks like any crash.
        raise ValueError(phrase("effect-crashed", limit=limits.FILTER_MEMORY // 1_000_000)) from None
    if isinstance(result, str):
        raise ValueError(phrase("effect-failed", fault=result))
    return result


def _render(source: str, fonts: tuple[str, ...], _: Caller) -> bytes | str:
    """Gives the PNG, or what went wrong."""
    import resvg_py

    os.dup2(1, 2)  # to nowhere: Rust prints its panics, which may quote the file
    try:
        return bytes(resvg_py.svg_to_bytes(source, dpi=96, skip_system_fonts=True, font_files=list(fonts)))
    except (Stopped, MemoryError):
        raise
    except BaseException as cause:  # a panic in Rust is no Exception
        return str(cause)
