"""Path arithmetic. Inside the program every path is absolute, and a file is known by its real one."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache

STDIN = "-"
SCRIPTS = (".php", ".jsp", ".asp", ".aspx", ".ashx", ".shtml")
_real_folder: Callable[[str], str] = cache(os.path.realpath)


def here() -> str:
    """On Windows, getcwd keeps junctions, mapped drives and 8.3 names, so it would match no real path."""
    return _real_folder(os.getcwd())


def absolute(name: str) -> str:
    """With its folder resolved, but not the file itself, which may be a link."""
    folder, file = os.path.split(os.path.join(here(), name))
    return os.path.normpath(os.path.join(_real_folder(folder), file))


def relative(path: str, folder: str) -> str:
    if path.startswith(folder + os.sep):  # the usual case, for which relpath is slow
        path = path[len(folder) + 1 :]
    else:
        with suppress(ValueError):  # on another drive
            path = os.path.relpath(path, folder)
    return as_utf8(path).replace(os.sep, "/")


def as_utf8(name: str) -> str:
    """A name as git and a web server read it, whatever this machine's locale made of its bytes."""
    return name if name.isascii() else os.fsencode(name).decode(errors="surrogateescape")


def display_path(path: str) -> str:
    return path if path == STDIN else relative(path, here())


def is_gzip(path: str) -> bool:
    return path[-3:].lower() == ".gz"


def is_script(path: str) -> bool:
    """Whether a server runs the file rather than sends it."""
    return path.lower().endswith(SCRIPTS)


def is_within(path: str, folder: str) -> bool:
    return os.path.normcase(os.path.join(path, "")).startswith(os.path.normcase(os.path.join(folder, "")))


def upwards(path: str) -> Iterator[str]:
    """The path itself, then each folder above it."""
    yield path
    while (parent := os.path.dirname(path)) != path:
        yield (path := parent)


@cache
def is_work_tree(folder: str) -> bool:
    return os.path.exists(os.path.join(folder, ".git"))


def work_tree_of(folder: str) -> str | None:
    return next(filter(is_work_tree, upwards(folder)), None)


def bounds_of(name: str) -> str:
    """What files in a named folder must not lead out of: its work tree, the current folder or itself."""
    folder = os.path.normpath(os.path.join(here(), name))
    if is_within(folder, here()):
        return _real_folder(work_tree_of(folder) or here())
    return _real_folder(work_tree_of(folder) or folder)
