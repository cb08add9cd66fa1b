"""A process for a stranger's template or drawing, with limits on its processor time and its memory.

On Linux and macOS a timer of the kernel ends it. Linux refuses it memory by `RLIMIT_AS`, and Windows by a job object.
macOS enforces no limit on memory, and Windows looks at a job's time too seldom, so the caller also watches the
system's figures for the process, and ends it.
"""

import atexit
import io
import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import IO, Any, NoReturn

from punchboard.core.limits import Stopped
from punchboard.core.processes import pipes_to_caller, start_worker

_SECONDS_BETWEEN_LOOKS = 0.005
_SECONDS_TO_TELL_WHERE = 0.1

Job = Callable[["Caller"], Any]
Answer = Callable[[bytes], object]


@dataclass
class Allowance:
    """Seconds of processor time, so a busy machine changes nothing. The caller may change them while a job runs."""

    seconds: float
    used: float = 0


class Confined:
    """Runs jobs in one process, which is started for the first and kept for the next. Any thread may use it."""

    def __init__(self, memory: int) -> None:
        """`memory` is how many bytes the process may grow by."""
        self._memory = memory
        self._lock = threading.RLock()
        self._process: _Process | None = None
        self._allowance: Allowance | None = None
        atexit.register(self.close)

    def run(self, job: Job, answer: Answer, allowance: Allowance) -> Any:
        """Gives the job's result, or raises Stopped. The job may ask questions, and an answer may run further jobs,
        which share the allowance of the first."""
        with self._lock:
            if self._process and self._allowance:
                return self._process.run(job, answer, self._allowance)
            if not (self._process and self._process.is_alive()):
                self.close()
            process = self._process = self._process or _Process(self._memory)
            self._allowance = allowance
            try:
                return process.run(job, answer, allowance)
            except BaseException:
                self.close()
                raise
            finally:
                self._allowance = None

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.close()


class _Process:
    """The caller's end."""

    def __init__(self, further_memory: int) -> None:
        import psutil

        self._child = start_worker("--confined")
        self._stopped: Stopped | None = None
        self._job: int | None = None
        # On Windows, the child may be a launcher that starts the real one.
        pid, self._thread = self._receive()
        self._real = psutil.Process(pid)
        memory = self._real.memory_info()
        self._most_memory = memory.rss + further_memory
        if sys.platform == "linux":
            self._real.rlimit(psutil.RLIMIT_CORE, (0, 0))
            with suppress(psutil.AccessDenied):  # a lower limit is in force already
                self._real.rlimit(psutil.RLIMIT_AS, (memory.vms + further_memory,) * 2)
        if sys.platform == "win32":
            from punchboard.core.job_objects import confine

            self._job = confine(self._real.pid, memory.vms + further_memory)

    def is_alive(self) -> bool:
        return not self._stopped and self._child.poll() is None

    def run(self, job: Job, answer: Answer, allowance: Allowance) -> Any:
        done, watch = threading.Event(), None
        try:
            self._send(("job", job, allowance.seconds))
            while True:
                kind, value = self._receive()
                if kind == "begun":
                    watch = threading.Thread(target=self._watch, args=(allowance, done), daemon=True)
                    watch.start()
                elif kind == "question":
                    self._send(("answer", answer(value), allowance.seconds))
                elif kind == "stopped":
                    self._stopped = value
                else:
                    result, allowance.used = value
                    return result
        finally:
            done.set()
            if watch:
                watch.join()

    def close(self) -> None:
        self._child.kill()
        if sys.platform == "win32" and self._job:
            from punchboard.core.job_objects import close

            close(self._job)
        with suppress(OSError), self._child:
            pass  # leaving the block closes its pipes and waits for it

    def _watch(self, allowance: Allowance, done: threading.Event) -> None:
        import psutil

        with suppress(psutil.NoSuchProcess, psutil.AccessDenied, OSError):  # it has ended
            start = self._seconds()
            while not done.wait(_SECONDS_BETWEEN_LOOKS):
                is_late = self._seconds() - start > allowance.seconds + _SECONDS_TO_TELL_WHERE
                if is_late or self._real.memory_info().rss > self._most_memory:
                    self._stopped = Stopped("time" if is_late else "memory")
                    self._real.kill()
                    return

    def _seconds(self) -> float:
        if sys.platform == "win32":
            from punchboard.core.job_objects import seconds_of_thread

            return seconds_of_thread(self._thread)
        return sum(self._real.cpu_times()[:2])

    def _send(self, message: object) -> None:
        assert self._child.stdin
        data = pickle.dumps(message)
        with suppress(OSError):  # if it has ended, reading tells why
            _write(self._child.stdin, data)

    def _receive(self) -> Any:
        assert self._child.stdout
        if not self._stopped:
            with suppress(OSError, EOFError, pickle.UnpicklingError):
                return pickle.loads(pickle.load(self._child.stdout))
            status = self._child.wait()
            is_late = sys.platform != "win32" and status == -signal.SIGPROF
            self._stopped = self._stopped or Stopped("time" if is_late else "crash")
        raise self._stopped


class Caller:
    """The confined end, through which a job asks its caller."""

    def __init__(self) -> None:
        self._requests, self._replies = pipes_to_caller()
        self._start: float | None = None
        self._send((os.getpid(), threading.get_native_id()))

    def ask(self, question: bytes) -> Any:
        self._send(("question", question))
        return self.wait()

    def wait(self) -> Any:
        """Runs the jobs that come, until an answer does."""
        while True:
            try:
                kind, value, seconds = pickle.loads(pickle.load(self._requests))
            except (OSError, EOFError, pickle.UnpicklingError):
                os._exit(0)
            if is_first := self._start is None:  # only now, as what the job had to import is not its fault
                self._start = time.process_time()
                self._send(("begun", None))
            _end_after(max(seconds - self.used(), 0.001))
            if kind == "answer":
                return value
            result = value(self), self.used()
            if is_first:
                _end_after(0)
                self._start = None
            self._send(("result", result))

    def give_up(self, stopped: Stopped) -> NoReturn:
        self._send(("stopped", stopped))
        os._exit(0)

    def used(self) -> float:
        """Gives the processor time of the job so far."""
        return time.process_time() - (self._start or 0)

    def _send(self, message: object) -> None:
        try:
            _write(self._replies, pickle.dumps(message))
        except OSError:
            os._exit(0)


def serve() -> NoReturn:
    """Is the confined process."""
    if sys.platform != "win32":
        signal.signal(signal.SIGPROF, signal.SIG_DFL)  # one that was ignored or blocked stays so in a child
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGPROF])
        signal.signal(signal.SIGVTALRM, _time_is_up)
    caller, stopped = Caller(), Stopped("memory")
    try:
        caller.wait()
    except MemoryError:
        pass
    except Stopped as failure:
        stopped = Stopped(failure.why, failure.place)  # without the traceback, which holds the job's memory
    caller.give_up(stopped)


def _time_is_up(*_: object) -> NoReturn:
    raise Stopped("time")


def written_out(value: object) -> bytes:
    """Pickles each part as often as it is used, so that the size of the result tells what the value costs to handle."""
    pickler = pickle.Pickler(stream := io.BytesIO())
    pickler.fast = True
    pickler.dump(value)
    return stream.getvalue()


def _write(pipe: IO[bytes], data: bytes) -> None:
    pickle.dump(data, pipe)
    pipe.flush()


def _end_after(seconds: float) -> None:
    """Interrupts the job after so much processor time, or never for 0. If it does not listen, the kernel ends it."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
        signal.setitimer(signal.ITIMER_PROF, seconds and seconds + _SECONDS_TO_TELL_WHERE)
