"""Shares the rendering of a PDF's pages among processes, as PDFium is not thread-safe.

They are plain programs and not `multiprocessing`'s, which would run the caller's script again under spawn, and which
cannot safely fork from a server's thread.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from queue import SimpleQueue

from punchboard.core.diagnostics import InputError, error
from punchboard.core.processes import cores
from punchboard.render.images import worker
from punchboard.render.images.worker import Request

_MOST_WORKERS = 4
_PIXELS_FOR_A_WORKER = 5_000_000  # fewer do not repay its start


def render_pages(pdf: bytes, requests: Sequence[Request], progress: Callable[[str], None]) -> list[bytes]:
    areas = [width * height for _, (width, height), _, _ in requests]
    count = min(cores(), _MOST_WORKERS, len(requests), 1 + sum(areas) // _PIXELS_FOR_A_WORKER)
    processes: list[subprocess.Popen[bytes]] = []
    idle: SimpleQueue[subprocess.Popen[bytes]] = SimpleQueue()

    def render(request: Request) -> bytes:
        process = idle.get()
        try:
            _send(process, request)
            assert process.stdout
            return bytes(pickle.load(process.stdout))
        finally:
            idle.put(process)

    threads = ThreadPoolExecutor(max(count, 1))
    try:
        processes.extend(_start() for _ in range(count))
        for process in processes:
            _send(process, pdf)
            idle.put(process)
        # The largest first, so that no process is left alone with the board at the end.
        order = sorted(range(len(requests)), key=lambda index: -areas[index])
        pending = {index: threads.submit(render, requests[index]) for index in order}
        for done, future in enumerate(as_completed(pending.values()), 1):
            future.result()
            progress(f"image {done} of {len(requests)}")
        return [pending[index].result() for index in range(len(requests))]
    except (OSError, EOFError, pickle.UnpicklingError):
        hint = "free some memory and try again, or ask for fewer pixels with --vendor-settings"
        raise InputError(error("cannot-render", "a process that renders the images failed", None, hint)) from None
    finally:
        for process in processes:
            process.kill()
        threads.shutdown(cancel_futures=True)
        for process in processes:
            with suppress(OSError), process:
                pass  # leaving the block closes its pipes and waits for it


def _start() -> "subprocess.Popen[bytes]":
    # -P keeps the worker's own folder off its path; the libraries are then found where the caller finds them.
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, map(str, sys.path)))}
    command = [sys.executable, "-P", worker.__file__]
    return subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=environment
    )


def _send(process: "subprocess.Popen[bytes]", message: object) -> None:
    assert process.stdin
    pickle.dump(message, process.stdin)
    process.stdin.flush()
