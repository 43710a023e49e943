"""Worker processes, each with a pipe of its own, so that the death of one is always noticed.

The pools of the standard library share one pipe, and hang if a worker dies halfway through a result.
"""

import multiprocessing
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from shenma_lint.run.interrupts import (
    leave_interrupts_to_parent,
    treat_termination_as_interrupt,
    uninterrupted,
)
from shenma_lint.text.language import Message, RunError

Given = TypeVar("Given")
Made = TypeVar("Made")
# Small tasks travel together, since a trip to another process costs more than one of them.
_MOST_BATCHES = 200
_Pipe = Any  # its class differs between platforms


class Pool:
    def __init__(self) -> None:
        self._workers: dict[_Pipe, BaseProcess] = {}

    @classmethod
    def start(cls, count: int, shared: object) -> "Pool | None":
        """None if the work is better done without."""
        usual = "fork" if sys.platform == "linux" else "spawn"
        method = multiprocessing.get_start_method(allow_none=True) or usual
        if method != "fork" and not _prepare_to_spawn():
            return None
        treat_termination_as_interrupt()
        context: Any = multiprocessing.get_context(method)
        pool = cls()
        # Workers inherit this, so Ctrl-C cannot catch one as it starts. If one cannot start, fewer will do.
        with uninterrupted(), suppress(OSError):
            for _ in range(count):
                ours, theirs = context.Pipe()
                inherited = [ours, *pool._workers] if method == "fork" else []
                with theirs:
                    process = context.Process(target=_serve, args=(theirs, inherited, shared), daemon=True)
                    process.start()
                pool._workers[ours] = process
        return pool if pool._workers else None

    def stop(self) -> None:
        with uninterrupted():
            for pipe, process in self._workers.items():
                process.kill()  # workers never write, so nothing is lost
                process.join()
                pipe.close()

    def map(self, function: Callable[[Any, Given], Made], tasks: Sequence[Given]) -> Iterator[Made]:
        """Calls the function with the shared value and each task."""
        size = len(tasks) // _MOST_BATCHES + 1
        unsent = iter(range(0, len(tasks), size))
        running: dict[_Pipe, int] = {}  # this and the next know a batch by its first task
        finished: dict[int, list[Made] | RunError] = {}

        def give_work(pipe: _Pipe) -> None:
            first = next(unsent, None)
            if first is not None:
                running[pipe] = first
                pipe.send((function, tasks[first : first + size]))

        try:
            for pipe in self._workers:
                give_work(pipe)
            for first in range(0, len(tasks), size):
                while first not in finished:
                    ready: list[_Pipe] = wait(running)
                    for pipe in ready:
                        finished[running.pop(pipe)] = pipe.recv()
                        give_work(pipe)
                batch = finished.pop(first)
                if isinstance(batch, RunError):
                    raise batch
                yield from batch
        except (EOFError, OSError):
            raise RunError(Message("worker-died")) from None


def _prepare_to_spawn() -> bool:
    if sys.flags.ignore_environment:  # workers would ignore the two variables as well
        return False
    # One hash seed for all workers, and no importing from the folder that is being checked.
    os.environ.update(PYTHONHASHSEED=str(int.from_bytes(os.urandom(4))), PYTHONSAFEPATH="1")
    if sys.platform != "win32":
        from multiprocessing import resource_tracker

        resource_tracker.ensure_running()  # now, since starting it lets held signals through
    return True


def _serve(pipe: _Pipe, parents_ends: Sequence[_Pipe], shared: object) -> None:
    leave_interrupts_to_parent()
    for end in parents_ends:  # or this worker would outlive a parent that is killed
        end.close()
    with suppress(EOFError, OSError, MemoryError):
        while True:
            function, batch = pipe.recv()
            try:
                pipe.send([function(shared, task) for task in batch])
            except RunError as error:
                pipe.send(error)
