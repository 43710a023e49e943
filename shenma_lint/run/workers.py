"""Runs a function on many tasks, in several processes where that pays. Results keep their order."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar

from shenma_lint.core.paths import is_gzip
from shenma_lint.run.task import Checker

if TYPE_CHECKING:
    from shenma_lint.run.pool import Pool

Task = TypeVar("Task")
Result = TypeVar("Result")

# Starting a process takes about as long as checking this much.
_BYTES_PER_PROCESS = 4_000_000 if sys.platform == "linux" else 16_000_000
# However small a file is, checking it takes about as long as this much more.
_BYTES_PER_FILE = 15_000
_USUAL_GZIP_RATIO = 8
_MOST_BY_DEFAULT = 8
_MOST_ON_WINDOWS = 61
# Small tasks travel together, since a trip to another process costs more than one of them.
_MOST_BATCHES = 100


class Workers:
    """A context manager. Within it, `hash` of a string is the same in every call of a mapped function."""

    def __init__(self, checker: Checker, count: int) -> None:
        self._checker = checker
        self._count = count
        self._pool: Pool | None = None

    def __enter__(self) -> "Workers":
        if self._count > 1:
            from shenma_lint.run.pool import Pool

            self._pool = Pool.start(self._count, self._checker)
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.stop()

    def map(self, function: Callable[[Checker, Task], Result], tasks: Sequence[Task]) -> Iterator[Result]:
        if not self._pool:
            return (function(self._checker, task) for task in tasks)
        size = max(1, len(tasks) // _MOST_BATCHES)
        batches = [tasks[start : start + size] for start in range(0, len(tasks), size)]
        return (result for results in self._pool.map(function, batches) for result in results)


def estimated_bytes(paths: Sequence[str]) -> int:
    total = 0
    for path in paths:
        with suppress(OSError):
            total += os.path.getsize(path) * (_USUAL_GZIP_RATIO if is_gzip(path) else 1)
    return total


def process_count(total_bytes: int, files: int, jobs: int | None) -> int:
    cores = os.cpu_count() or 1
    if sys.platform == "linux":  # a container may be allowed fewer
        cores = len(os.sched_getaffinity(0))
    that_pay = min(cores, _MOST_BY_DEFAULT, (total_bytes + files * _BYTES_PER_FILE) // _BYTES_PER_PROCESS)
    return min(files, jobs or that_pay, _MOST_ON_WINDOWS)
