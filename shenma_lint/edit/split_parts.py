"""Cuts one standard sitemap into documents within Shenma's limits, by copying its bytes."""

from bisect import bisect_right
from collections.abc import Iterator

from shenma_lint.core import dates
from shenma_lint.core.engines import ENGINES
from shenma_lint.core.markup import start_tag, tag_name
from shenma_lint.core.model import Sitemap
from shenma_lint.core.paths import shown
from shenma_lint.text.language import Message, Problem

SHENMA = ENGINES["shenma"]
DECLARATION = b'<?xml version="1.0" encoding="UTF-8"?>\n'


def parts(path: str, sitemap: Sitemap) -> Iterator[tuple[bytes, str | None]]:
    """Each part and its newest lastmod. All repeat the root tag, and so keep its namespaces."""
    data, root = sitemap.data, sitemap.root_offset
    root_tag = start_tag(data, root)
    head, foot = DECLARATION + root_tag, b"\n</%b>\n" % tag_name(data, root)
    room = SHENMA.file_bytes - len(head) - len(foot)

    def cut_before(row: int) -> int:
        """Before the white space that leads up to an entry."""
        if row == 0:
            return root + len(root_tag)
        offset = sitemap.offset(row, None) if row < sitemap.entries else sitemap.root_close_offset
        while data[offset - 1] in b" \t\r\n":
            offset -= 1
        return offset

    first = 0
    while first < sitemap.entries:
        start = cut_before(first)
        ends = range(first + 1, min(first + SHENMA.urls, sitemap.entries) + 1)
        if not (count := bisect_right(ends, start + room, key=cut_before)):
            raise Problem(Message("split.entry-too-large", path=shown(path), limit=SHENMA.file_bytes))
        lastmod = dates.newest(sitemap.columns["lastmod"][first : first + count], zone_required=False)
        first += count
        yield head + data[start : cut_before(first)] + foot, lastmod
