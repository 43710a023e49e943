"""Path arithmetic. Inside the program every path is absolute."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress


def relative(path: str, folder: str) -> str:
    with suppress(ValueError):  # on another drive
        path = os.path.relpath(path, folder)
    return as_utf8(path).replace(os.sep, "/")


def as_utf8(name: str) -> str:
    """A name as git and a web server read it, whatever this machine's locale made of its bytes."""
    with suppress(UnicodeError):
        return os.fsencode(name).decode()
    return name


def shown(path: str) -> str:
    return relative(path, os.curdir)


def is_within(path: str, folder: str) -> bool:
    return os.path.normcase(os.path.join(path, "")).startswith(os.path.normcase(os.path.join(folder, "")))


def upwards(path: str) -> Iterator[str]:
    """The path itself, then each folder above it."""
    yield path
    while (parent := os.path.dirname(path)) != path:
        yield (path := parent)


def work_tree(path: str) -> str | None:
    return next((folder for folder in upwards(path) if os.path.exists(os.path.join(folder, ".git"))), None)


def home_of(file: str) -> str:
    """The folder that a named file must not lead out of: its work tree, the current folder or its own."""
    folder, here = os.path.dirname(file), os.getcwd()
    return os.path.realpath(work_tree(folder) or (here if is_within(folder, here) else folder))


class Globs:
    """fnmatch patterns relative to a folder. One that matches a folder matches all below it."""

    def __init__(self, patterns: Sequence[str], folder: str) -> None:
        self._patterns = [relative(os.path.join(folder, pattern), folder) for pattern in patterns]
        self._folder = folder

    def match(self, path: str) -> bool:
        if not self._patterns:
            return False
        from fnmatch import fnmatchcase

        name = relative(path, self._folder)
        return any(
            fnmatchcase(name, pattern) or fnmatchcase("./" + name if pattern == "." else name, pattern + "/*")
            for pattern in self._patterns
        )
