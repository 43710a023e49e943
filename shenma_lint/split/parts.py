"""Cuts one standard sitemap into documents within Shenma's limits, by copying its bytes."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shenma_lint.core import dates
from shenma_lint.core.engines import ENGINES
from shenma_lint.core.markup import start_tag, tag_name
from shenma_lint.core.paths import display_path
from shenma_lint.core.sitemap import Sitemap
from shenma_lint.text.language import Message, RunError

SHENMA = ENGINES["shenma"]
# A split replaces or removes only files that start in one of these ways.
_HEAD = (
    b'<?xml version="1.0" encoding="UTF-8"?>\n<!-- %b written by shenma-split, which will replace it. -->\n'
)
INDEX_HEAD, PART_HEAD = _HEAD % b"An index", _HEAD % b"A part"


class Part(NamedTuple):
    content: bytes
    lastmod: str | None


def parts(path: str, sitemap: Sitemap, rows: Sequence[int]) -> Iterator[Part]:
    """Of these rows. Each part repeats the root tag, and so keeps its namespaces."""
    data, root = sitemap.data, sitemap.root_offset
    root_tag = start_tag(data, root)
    head, foot = PART_HEAD + root_tag, b"\n</%b>\n" % tag_name(data, root)

    def cut_before(row: int) -> int:
        """Before the white space that leads up to an entry."""
        if row == 0:
            return root + len(root_tag)
        offset = sitemap.offset(row, None) if row < sitemap.entries else sitemap.root_close_offset
        while data[offset - 1] in b" \t\r\n":
            offset -= 1
        return offset

    def spans(chosen: Sequence[int]) -> Iterator[slice]:
        if chosen[-1] - chosen[0] < len(chosen):  # none is left out
            return iter([slice(cut_before(chosen[0]), cut_before(chosen[-1] + 1))])
        return (slice(cut_before(row), cut_before(row + 1)) for row in chosen)

    def size(chosen: Sequence[int]) -> int:
        return len(head + foot) + sum(span.stop - span.start for span in spans(chosen))

    def as_many_as_fit(chosen: Sequence[int]) -> Sequence[int]:
        if size(chosen) <= SHENMA.file_bytes:
            return chosen
        count = bisect_right(range(1, len(chosen)), SHENMA.file_bytes, key=lambda count: size(chosen[:count]))
        return chosen[:count]

    first = 0
    while first < len(rows):
        chosen = as_many_as_fit(rows[first : first + SHENMA.urls])
        if not chosen:
            raise RunError(Message("split.entry-too-large", path=display_path(path), limit=SHENMA.file_bytes))
        first += len(chosen)
        lastmod = dates.newest(map(sitemap.columns["lastmod"].__getitem__, chosen))
        yield Part(b"".join([head, *map(data.__getitem__, spans(chosen)), foot]), lastmod)
