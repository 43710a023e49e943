"""Runs a function on many files, in several processes where that pays. Results keep their order."""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from shenma_lint.language import Message, Problem
from shenma_lint.reading.source import is_packed

TYPE_CHECKING = False  # importing typing would slow every start
if TYPE_CHECKING:
    from concurrent.futures import ProcessPoolExecutor
    from typing import TypeVar

    Job = TypeVar("Job")
    Result = TypeVar("Result")

# Starting a process takes about as long as checking this much.
_BYTES_PER_PROCESS = 4_000_000 if sys.platform == "linux" else 16_000_000
_USUAL_GZIP_RATIO = 8
_MOST_BY_DEFAULT = 8
_MOST_ON_WINDOWS = 61


class Workers:
    """A context manager. Within it, `hash` of a string is the same in every call of a mapped function."""

    def __init__(self, paths: Sequence[str], jobs: int | None) -> None:
        self._count = min(len(paths), jobs or _count_that_pays(paths), _MOST_ON_WINDOWS)
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> "Workers":
        if self._count > 1:
            with suppress(OSError, NotImplementedError):  # some sandboxes have no semaphores
                self._pool = _start_pool(self._count)
        return self

    def __exit__(self, error_type: object, *_: object) -> None:
        if not self._pool:
            return
        if error_type:
            from multiprocessing import active_children

            # Workers never write, so nothing is lost.
            for process in active_children():
                process.kill()
        self._pool.shutdown()

    def map(self, function: "Callable[[Job], Result]", jobs: "Sequence[Job]") -> "Iterator[Result]":
        if not self._pool:
            yield from map(function, jobs)
            return
        from concurrent.futures import BrokenExecutor

        from shenma_lint.interrupts import uninterrupted

        try:
            with uninterrupted():  # new workers inherit this, so Ctrl-C cannot catch one as it starts
                futures = deque(self._pool.submit(function, job) for job in jobs)
            while futures:
                yield futures.popleft().result()
        except BrokenExecutor:
            raise Problem(Message("worker-died")) from None


def _count_that_pays(paths: Sequence[str]) -> int:
    work = 0
    for path in paths:
        with suppress(OSError):
            work += os.path.getsize(path) * (_USUAL_GZIP_RATIO if is_packed(path) else 1)
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min(cores, _MOST_BY_DEFAULT, work // _BYTES_PER_PROCESS)


def _start_pool(count: int) -> "ProcessPoolExecutor | None":
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    from shenma_lint.interrupts import leave_interrupts_to_parent, treat_termination_as_interrupt

    method = multiprocessing.get_start_method(allow_none=True) or (
        "fork" if sys.platform == "linux" else "spawn"
    )
    if method != "fork":
        if sys.flags.ignore_environment:  # workers would ignore the two variables as well
            return None
        # One hash seed for all workers, and no importing from the folder that is being checked.
        os.environ.update(PYTHONHASHSEED=str(int.from_bytes(os.urandom(4))), PYTHONSAFEPATH="1")
    treat_termination_as_interrupt()
    return ProcessPoolExecutor(count, multiprocessing.get_context(method), leave_interrupts_to_parent)
