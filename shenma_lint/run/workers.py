"""Runs a function on many tasks, in several processes where that pays. Results keep their order."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import TypeVar

from shenma_lint.core.paths import is_gzip
from shenma_lint.run.checker import Checker

Given = TypeVar("Given")
Made = TypeVar("Made")

# Starting a process takes about as long as checking this much.
_BYTES_PER_PROCESS = 4_000_000 if sys.platform == "linux" else 16_000_000
# However small a file is, checking it takes about as long as this much more.
_BYTES_PER_FILE = 15_000
_USUAL_GZIP_RATIO = 8
_MOST_BY_DEFAULT = 8
_MOST = 61  # all that Windows can wait for


class Workers:
    """A context manager. Within it, `hash` of a string is the same in every call of a mapped function."""

    def __init__(self, checker: Checker, count: int) -> None:
        self._checker = checker
        self._pool = None
        if count > 1:
            from shenma_lint.run.pool import Pool  # multiprocessing is slow to import

            self._pool = Pool.start(count, checker)

    def __enter__(self) -> "Workers":
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.stop()

    def map(self, function: Callable[[Checker, Given], Made], tasks: Sequence[Given]) -> Iterator[Made]:
        if self._pool:
            return self._pool.map(function, tasks)
        return (function(self._checker, task) for task in tasks)


def estimated_bytes(paths: Sequence[str]) -> int:
    total = 0
    for path in paths:
        with suppress(OSError):
            size = os.path.getsize(path)
            total += size * _USUAL_GZIP_RATIO if is_gzip(path) else size
    return total


def process_count(total_bytes: int, files: int, jobs: int | None) -> int:
    cores = os.cpu_count() or 1
    if sys.platform == "linux":  # a container may be allowed fewer
        cores = len(os.sched_getaffinity(0))
    that_pay = min(cores, _MOST_BY_DEFAULT, (total_bytes + files * _BYTES_PER_FILE) // _BYTES_PER_PROCESS)
    return min(files, jobs or that_pay, _MOST)
