"""Ctrl-C, SIGTERM and SIGHUP: they must reach clean-up code, and not land in the middle of it."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_TERMINATIONS = [signal.SIGTERM]
if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under nohup
    _TERMINATIONS.append(signal.SIGHUP)
_SIGNALS = (signal.SIGINT, *_TERMINATIONS)


def treat_termination_as_interrupt() -> None:
    for number in _TERMINATIONS:
        signal.signal(number, signal.default_int_handler)


def leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for number in _TERMINATIONS:
        signal.signal(number, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _SIGNALS)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Holds signals back until the block ends. Windows cannot."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, _SIGNALS)
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
