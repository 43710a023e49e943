"""Searching a whole column of values at once, with no Python call for each."""

import re
from collections import Counter
from collections.abc import Collection, Container, Iterable, Sequence
from functools import cached_property
from itertools import compress, count, filterfalse, repeat

from shenma_lint.core.urls import (
    EMBEDDED_URL,
    FLAWED_TAILS,
    JOINER,
    ORIGIN,
    parse_origin,
    repeats_origin,
    split_origin,
)
from shenma_lint.text.language import Message, Problem

# Each is judged by itself, and a real sitemap has one.
MAX_ORIGINS = 100_000


class TooManyOrigins(Problem):
    pass


def rows_with(column: Iterable[object], wanted: Container[object]) -> list[int]:
    return list(compress(count(), map(wanted.__contains__, column))) if wanted else []


class Urls:
    """A column of URLs, each split into origin and tail. A file has few origins, each judged once."""

    def __init__(self, column: Sequence[str | None]) -> None:
        self.missing = [] if all(column) else rows_with(column, {None, ""})
        self.values: Sequence[str] = [url or "" for url in column] if self.missing else column  # type: ignore[assignment]
        self.lengths = list(map(len, self.values))
        # Nearly always all start as the first does, and then no pattern is needed to take them apart.
        first = split_origin(self.values[0])[0] if column else ""
        rests = map(str.removeprefix, self.values, repeat(first + "/"))
        self._joined_tails = (JOINER + "/").join(["", *rests])
        if first and len(self._joined_tails) == sum(self.lengths) - (len(first) - 1) * len(column):
            self.origins = [first] * len(column)
            spellings = {first}
        else:
            pieces = re.split(JOINER + ORIGIN, JOINER.join(["", *self.values]))
            self.origins = pieces[1::2]
            self._joined_tails = JOINER.join(pieces[::2])
            spellings = set(self.origins)
        if len(spellings) > MAX_ORIGINS:
            raise TooManyOrigins(Message("too-many-origins", limit=MAX_ORIGINS))
        self.all_ascii = self._joined_tails.isascii() and all(map(str.isascii, spellings))
        self.parsed = {text: origin for text in spellings if (origin := parse_origin(text))}
        self.unusable = set(rows_with(self.origins, spellings - self.parsed.keys()))
        if self.parsed:
            for pattern, clues in FLAWED_TAILS.items():
                self.unusable.update(self.matching(pattern, *clues))
            suspects = self.matching(EMBEDDED_URL, ":")
            self.unusable.update(
                row for row in suspects if repeats_origin(self.origins[row], self.tails[row])
            )

    @cached_property
    def tails(self) -> list[str]:
        return self._joined_tails.split(JOINER)[1:]

    @cached_property
    def distinct(self) -> Collection[str]:
        """The usable ones. Unlike a set, a dict keeps them in memory order, which is faster to read."""
        rows = self.usable(range(len(self.values))) if self.unusable else None
        return dict.fromkeys(self.values if rows is None else map(self.values.__getitem__, rows))

    def usable(self, rows: Iterable[int]) -> list[int]:
        return list(filterfalse(self.unusable.__contains__, rows))

    def matching(self, pattern: str, *clues: str) -> list[int]:
        """Usable rows whose tail holds `pattern`. Every match holds a clue, which is quick to seek."""
        if not any(clue[0] in self._joined_tails and clue in self._joined_tails for clue in clues):
            return []
        return self.usable(compress(count(), map(re.compile(pattern).search, self.tails)))

    def on(self, spellings: Container[str]) -> list[int]:
        """Usable rows whose origin is written in one of these ways."""
        return self.usable(rows_with(self.origins, spellings))

    def origin_counts(self) -> Counter[str]:
        """How many usable rows have each origin, in order of first use."""
        return Counter(map(self.origins.__getitem__, self.usable(range(len(self.origins)))))
