"""The patterns that settings hold, for paths and for URLs."""

import os
import re
from collections.abc import Sequence
from functools import cached_property

from shenma_lint.core.paths import STDIN, relative
from shenma_lint.core.urls import readable


class Globs:
    """fnmatch patterns relative to a folder. One that matches a folder matches all below it."""

    def __init__(self, patterns: Sequence[str] = (), folder: str = "") -> None:
        paths = [os.path.join(folder, pattern) for pattern in patterns if pattern]
        # Files are known by their real paths, so a pattern that leads through a link is resolved too.
        paths = [*map(os.path.normpath, paths), *map(os.path.realpath, paths)]
        self._patterns = {relative(path, folder) for path in paths}
        self._folder = folder

    def match(self, path: str) -> bool:
        if not self._patterns or path == STDIN:
            return False
        from fnmatch import fnmatchcase

        name = relative(path, self._folder)
        return any(
            pattern == "." or fnmatchcase(name, pattern) or fnmatchcase(name, pattern + "/*")
            for pattern in self._patterns
        )


class UrlGlobs:
    """URLs and fnmatch patterns. Chinese matches whether or not either side is percent-encoded."""

    def __init__(self, patterns: Sequence[str]) -> None:
        # A message ends a long URL with `…`, and it can be pasted as it is.
        self._urls = {pattern[:-1] + "*" if pattern.endswith("…") else pattern for pattern in patterns}
        # Thousands of plain URLs are fine in a set but slow in a pattern. In `?id=1`, `?` is no wildcard.
        self._globs = [url for url in self._urls if "*" in url or "[" in url or _has_wild_mark(url)]

    @cached_property
    def _readable_urls(self) -> set[str]:
        return set(map(readable, self._urls))

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        from fnmatch import translate

        return re.compile("|".join(map(translate, {*self._globs, *map(readable, self._globs)})) or "(?!)")

    def match(self, url: str) -> bool:
        if url in self._urls or self._pattern.match(url):
            return True
        url = readable(url)
        return url in self._readable_urls or bool(self._pattern.match(url))


def _has_wild_mark(pattern: str) -> bool:
    return "?" in pattern and (pattern.count("?") > 1 or "=" not in pattern.partition("?")[2])
