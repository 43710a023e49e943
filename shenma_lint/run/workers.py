"""Runs a function on many files, in several processes where that pays. Results keep their order."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from shenma_lint.reading.source import is_packed

TYPE_CHECKING = False  # importing typing would slow every start
if TYPE_CHECKING:
    from shenma_lint.run.pool import Job, Pool, Result

# Starting a process takes about as long as checking this much.
_BYTES_PER_PROCESS = 4_000_000 if sys.platform == "linux" else 16_000_000
_USUAL_GZIP_RATIO = 8
_MOST_BY_DEFAULT = 8
_MOST_ON_WINDOWS = 61


class Workers:
    """A context manager. Within it, `hash` of a string is the same in every call of a mapped function."""

    def __init__(self, paths: Sequence[str], jobs: int | None) -> None:
        self._count = min(len(paths), jobs or _count_that_pays(paths), _MOST_ON_WINDOWS)
        self._pool: Pool | None = None

    def __enter__(self) -> "Workers":
        if self._count > 1:
            from shenma_lint.run.pool import Pool

            self._pool = Pool.start(self._count)
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.stop()

    def map(self, function: "Callable[[Job], Result]", jobs: "Sequence[Job]") -> "Iterator[Result]":
        return self._pool.map(function, jobs) if self._pool else map(function, jobs)


def _count_that_pays(paths: Sequence[str]) -> int:
    work = 0
    for path in paths:
        with suppress(OSError):
            work += os.path.getsize(path) * (_USUAL_GZIP_RATIO if is_packed(path) else 1)
    cores = os.cpu_count() or 1
    if sys.platform == "linux":  # a container may be allowed fewer
        cores = len(os.sched_getaffinity(0))
    return min(cores, _MOST_BY_DEFAULT, work // _BYTES_PER_PROCESS)
