"""The patterns that settings hold, for paths and for URLs."""

import os
import re
from collections.abc import Collection, Sequence

from shenma_lint.core.paths import STDIN, relative, upwards
from shenma_lint.core.urls import readable


class Globs:
    """fnmatch patterns relative to a folder. One that matches a folder matches all below it."""

    def __init__(self, patterns: Sequence[str] = (), folder: str = "") -> None:
        paths = [os.path.join(folder, pattern) for pattern in patterns if pattern]
        # Files are known by their real paths, so a pattern that leads through a link is resolved too.
        paths = [*map(os.path.normpath, paths), *map(os.path.realpath, paths)]
        self.patterns = {relative(path, folder) for path in paths}
        self.folder = folder

    def match(self, path: str) -> bool:
        if not self.patterns or path == STDIN:
            return False
        from fnmatch import fnmatchcase

        name = relative(path, self.folder)
        for pattern in self.patterns:
            if pattern in (".", name) or name.startswith(pattern + "/"):  # most need no pattern compiled
                return True
            if fnmatchcase(name, pattern) or fnmatchcase(name, pattern + "/*"):
                return True
        return False


class GlobsInOrder:
    """Finds the first of many that matches a path, without trying those that are for other folders."""

    def __init__(self, all_globs: Sequence[Globs]) -> None:
        self._all = all_globs
        self._first: dict[str, int | None] = {}
        # Under `shop/dist` for `shop/dist/*.xml`, and under the empty name for `*/dist`.
        self._by_start: dict[str, list[int]] = {}
        for number, globs in enumerate(all_globs):
            for pattern in globs.patterns:
                start = re.sub(r"(?s)/?[^/]*[*?\[].*|\A\.\Z", "", pattern)
                self._by_start.setdefault(start, []).append(number)

    def first_match(self, path: str) -> int | None:
        if self._all and path not in self._first:
            starts = {"", *upwards(relative(path, self._all[0].folder))}
            numbers = sorted(number for start in starts for number in self._by_start.get(start, ()))
            self._first[path] = next((number for number in numbers if self._all[number].match(path)), None)
        return self._first.get(path)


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
