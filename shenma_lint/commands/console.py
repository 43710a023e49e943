"""The edge of the process: its streams, and how trouble becomes one line and an exit code."""

import gc
import io
import os
import sys
from collections.abc import Callable, Iterable
from itertools import islice
from typing import TextIO

from shenma_lint.commands.arguments import CommandLine
from shenma_lint.core.report import Report
from shenma_lint.report import render
from shenma_lint.report.text import diff_line, signed_lines
from shenma_lint.settings.options import LINT
from shenma_lint.settings.resolved import Settings
from shenma_lint.text.language import Message, RunError, os_reason

_INTERRUPTED = 130
_VIRTUAL_TERMINAL = 4


def run(line: CommandLine, arguments: Iterable[str] | None, work: Callable[[CommandLine], int]) -> int:
    gc.freeze()  # what the imports made lives to the end, so no collection need look at it
    gc.enable()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A pipe on Windows has a code page that may lack Chinese. A terminal knows its own encoding.
            stream.reconfigure(
                encoding=None if stream.isatty() else "utf-8", errors="backslashreplace", newline="\n"
            )
    try:
        line.parse(sys.argv[1:] if arguments is None else arguments)
        if about := line.about():
            emit(about)
            return 0
        return work(line)
    except RunError as error:
        message = error.message
    except OSError as error:
        message = Message("os-error", reason=os_reason(error))
    except MemoryError:
        message = Message("os-error", reason=Message("out-of-memory"))
    except KeyboardInterrupt:
        complain([Message("interrupted")], line.language, line.command)
        return _INTERRUPTED
    complain([message], line.language, line.command)
    return 2


def emit(lines: Iterable[str], to_stderr: bool = False) -> None:
    stream = sys.stderr if to_stderr else sys.stdout
    if stream is None:  # closed by the caller
        return
    remaining = iter(lines)
    try:
        while batch := list(islice(remaining, 1000)):
            stream.write("\n".join(batch) + "\n")
        stream.flush()
    except OSError as error:
        # Python flushes again as it exits, and must not fail there.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if not to_stderr and not isinstance(error, BrokenPipeError):
            raise


def complain(messages: Iterable[Message], language: str, command: str) -> None:
    emit(signed_lines(messages, language, command), to_stderr=True)


def show(report: Report, settings: Settings, command: str = LINT) -> int:
    """Prints a report and returns its exit code."""
    # Standard output holds one thing only, so that it can go to a parser or to `git apply`.
    diff_has_stdout = settings.diff and settings.format in ("text", "github")
    emit(map(diff_line, report.diff), to_stderr=not diff_has_stdout)
    colour = _shows_colour(sys.stderr if diff_has_stdout else sys.stdout)
    emit(render(report, settings, colour), to_stderr=diff_has_stdout)
    complain([*report.notes, *report.errors], settings.lang, command)
    return report.exit_code(settings.strict)


def _shows_colour(stream: TextIO | None) -> bool:
    if not stream or not stream.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        # The classic console prints colour codes as they are, unless it agrees to interpret them.
        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        is_console = kernel.GetConsoleMode(handle, ctypes.byref(mode))
        return bool(is_console and kernel.SetConsoleMode(handle, mode.value | _VIRTUAL_TERMINAL))
    return True
