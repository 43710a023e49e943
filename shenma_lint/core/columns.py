"""Searching a whole column of values at once, with no Python call for each."""

import re
from collections import Counter
from collections.abc import Collection, Container, Iterable, Sequence
from functools import cached_property
from itertools import compress, count, filterfalse, repeat
from typing import cast

from shenma_lint.core.urls import (
    FLAWED_TAILS,
    JOINER,
    ORIGIN,
    Origin,
    has_second_url,
    parse_origin,
    split_origin,
)


def rows_with(column: Iterable[object], wanted: Container[object]) -> list[int]:
    if not wanted:
        return []
    return list(compress(count(), map(wanted.__contains__, column)))


class Urls:
    """A column of URLs, each split into origin and tail. A file has few origins, each judged once."""

    def __init__(self, column: Sequence[str | None]) -> None:
        self.values = cast("Sequence[str]", column)
        self.missing: list[int] = []
        if not all(column):
            self.values = [url or "" for url in column]
            self.missing = rows_with(self.values, {""})
        self.lengths = list(map(len, self.values))
        self.origins, spellings, self.joined_tails = self._split()
        self.is_ascii = self.joined_tails.isascii() and all(map(str.isascii, spellings))
        self.parsed = {text: origin for text in spellings if (origin := parse_origin(text))}
        self.unusable = set(rows_with(self.origins, spellings - self.parsed.keys()))
        for pattern, clues in FLAWED_TAILS.items():
            self.unusable.update(self.matching(pattern, clues))
        for row in self.matching("://", clues=["://"]):
            if has_second_url(self.origins[row], self.tails[row]):
                self.unusable.add(row)

    def _split(self) -> tuple[list[str], set[str], str]:
        """Each row's origin, the different origins, and the tails, each after a JOINER."""
        # Nearly always all start as the first does, and then no pattern is needed to take them apart.
        origin, _ = split_origin(next(iter(self.values), ""))
        start = origin + "/"
        tails = (JOINER + "/").join(["", *map(str.removeprefix, self.values, repeat(start))])
        length_if_all_do = sum(self.lengths) + (len(JOINER) - len(origin)) * len(self.values)
        if origin and len(tails) == length_if_all_do:
            return [origin] * len(self.values), {origin}, tails
        pieces = re.split(JOINER + ORIGIN, JOINER.join(["", *self.values]))
        origins = pieces[1::2]
        return origins, set(origins), JOINER.join(pieces[::2])

    @cached_property
    def tails(self) -> list[str]:
        return self.joined_tails.split(JOINER)[1:]

    @cached_property
    def distinct(self) -> Collection[str]:
        """The usable ones. Unlike a set, a dict keeps them in memory order, which is faster to read."""
        if not self.unusable:
            return dict.fromkeys(self.values)
        return dict.fromkeys(self.values[row] for row in self.usable(range(len(self.values))))

    def origin(self, row: int) -> Origin:
        """Of a usable row."""
        return self.parsed[self.origins[row]]

    def joined_tails_of(self, rows: Sequence[int]) -> str:
        if len(rows) == len(self.values):
            return self.joined_tails
        return JOINER.join(["", *map(self.tails.__getitem__, rows)])

    def usable(self, rows: Iterable[int]) -> list[int]:
        return list(filterfalse(self.unusable.__contains__, rows))

    def matching(self, pattern: str, clues: Iterable[str]) -> list[int]:
        """Usable rows whose tail holds `pattern`. Every match holds a clue, which is quick to seek."""
        for clue in clues:
            # One character is found many times faster than several.
            if clue[0] in self.joined_tails and clue in self.joined_tails:
                return self.usable(compress(count(), map(re.compile(pattern).search, self.tails)))
        return []

    def rows_on(self, origins: Collection[str]) -> Sequence[int]:
        """Usable rows whose origin is written in one of these ways."""
        if len(origins) == len(self.parsed) and not self.unusable:
            return range(len(self.values))
        return self.usable(rows_with(self.origins, origins))

    def origin_counts(self) -> Counter[str]:
        """How many usable rows have each origin, in order of first use."""
        return Counter(map(self.origins.__getitem__, self.rows_on(self.parsed)))
