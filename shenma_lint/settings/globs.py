"""The patterns that settings hold, for paths and for URLs."""

import os
import re
from collections.abc import Collection, Sequence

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
    """URLs and fnmatch patterns. Chinese and spaces match whether or not they are percent-encoded."""

    def __init__(self, patterns: Sequence[str]) -> None:
        from fnmatch import translate

        # A message ends a long URL with `…`, and it can be pasted as it is.
        self._urls = {pattern[:-1] + "*" if pattern.endswith("…") else pattern for pattern in patterns}
        self._urls |= set(map(_as_typed, self._urls))
        # Thousands of plain URLs are fine in a set but slow in a pattern. In `?id=1`, `?` is no wildcard.
        globs = [url for url in self._urls if re.search(r"[*\[?]", re.sub(r"\?(?=.*=)", "", url, count=1))]
        self._pattern = re.compile("|".join(map(translate, globs))) if globs else None

    def among(self, urls: Collection[str]) -> set[str]:
        """Those that match."""
        decoded = {url: _as_typed(url) for url in urls if "%" in url}
        texts = [*urls, *decoded.values()]
        matching = self._urls.intersection(texts)
        if self._pattern:
            matching.update(filter(self._pattern.match, texts))
        return matching | {url for url in decoded if decoded[url] in matching}


def _as_typed(url: str) -> str:
    return readable(url).replace("%20", " ")
