"""The `loc-duplicate` rule."""

import re
from collections.abc import Mapping
from functools import cache

from shenma_lint.core.markup import element_end, positions, remove_element
from shenma_lint.core.model import Edit, Faults, Sitemap
from shenma_lint.text.language import Message

Places = Mapping[str, tuple[str, int, int]]  # for a URL: the file as shown, the line and the column


def check(sitemap: Sitemap, earlier: Places) -> Faults:
    """`earlier` has the URLs that earlier files of the tree list too."""
    urls = sitemap.urls
    first_rows: dict[str, int] = {}
    rows: list[int] = []
    if earlier or len(urls.distinct) < sitemap.entries - len(urls.unusable):
        repeated = (
            row
            for row, url in enumerate(urls.values)
            if first_rows.setdefault(url, row) != row or url in earlier
        )
        rows = urls.usable(repeated)
    loc_positions = LocPositions(sitemap)
    first_with_content: dict[bytes, int] = {}

    def message(row: int) -> Message:
        url = urls.values[row]
        if url in earlier:
            path, line, column = earlier[url]
            return Message("loc-duplicate.elsewhere", value=url, path=path, line=line, column=column)
        line, column = loc_positions.of(first_rows[url])
        return Message("loc-duplicate", value=url, line=line, column=column)

    @cache
    def repeats_an_entry(row: int) -> bool:
        start = sitemap.offset(row, None)
        entry = sitemap.data[start : element_end(sitemap.data, start)]
        # Indentation does not make entries differ. Only so many tags are looked at, to bound the memory.
        pieces = re.split(b"([<>])", entry, maxsplit=10_000)
        return first_with_content.setdefault(b"".join(map(bytes.strip, pieces)), row) != row

    def repair(row: int) -> Edit | None:
        # Rows are asked about in order, so the repeats before this one are known. The first listing is not.
        repeats_an_entry(first_rows[urls.values[row]])
        return remove_element(sitemap.data, sitemap.offset(row, None)) if repeats_an_entry(row) else None

    return sitemap.field_faults("loc-duplicate", "loc", rows, message, repair)


class LocPositions:
    """The line and column of each entry's loc, counted once and only as far as it is asked for."""

    def __init__(self, sitemap: Sitemap) -> None:
        self._later = positions(sitemap.data, (sitemap.offset(row, "loc") for row in range(sitemap.entries)))
        self._known: list[tuple[int, int]] = []

    def of(self, row: int) -> tuple[int, int]:
        while len(self._known) <= row:
            self._known.append(next(self._later))
        return self._known[row]
