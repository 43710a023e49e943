"""One file as it was read: plain facts, which the checks then judge."""

import os
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from shenma_lint.core.columns import Urls
from shenma_lint.text.language import Message

NAMESPACE = "http://www.sitemaps.org/schemas/sitemap/0.9"
EXTENSIONS = {
    "image": "http://www.google.com/schemas/sitemap-image/1.1",
    "video": "http://www.google.com/schemas/sitemap-video/1.1",
    "news": "http://www.google.com/schemas/sitemap-news/0.9",
    "xhtml": "http://www.w3.org/1999/xhtml",
}
ENTRY_TAGS = {"urlset": "url", "sitemapindex": "sitemap"}
FIELDS = {"urlset": ("loc", "lastmod", "changefreq", "priority"), "sitemapindex": ("loc", "lastmod")}
CHILDREN = {
    "urlset": ("url",),
    "url": FIELDS["urlset"],
    "sitemapindex": ("sitemap",),
    "sitemap": FIELDS["sitemapindex"],
}
TAGS = (*ENTRY_TAGS, *ENTRY_TAGS.values(), *FIELDS["urlset"])
SPACE = " \t\r\n"
NO_ROW = -1
# The most entries, stray tags, listed findings and fixes of one file. It bounds the cost of junk.
MAX_ITEMS = 500_000


class Encoding(NamedTuple):
    codec: str = "utf-8"
    mark: bytes = b""  # the byte order mark of UTF-16 or UTF-32
    name: str = "UTF-8"  # as the file gives it
    flaw: str = ""  # names a message of the rule `encoding`
    offset: int = 0

    @property
    def is_certain(self) -> bool:
        """Whether the text has one reading, so that it may be changed or copied."""
        return self.flaw in ("", "other")


class Stray(NamedTuple):
    """A tag or text that stands where the format has no place for it."""

    offset: int
    row: int
    cause: str  # unknown, parent, twice, in-field, text, namespace, or extension for one beside the entries
    found: str
    parent: str


class Failure(NamedTuple):
    """Why a file gave no entries."""

    offset: int
    reason: str | Message  # a tag's name, expat's words, or words of ours
    open_tags: Sequence[tuple[str, int]] = ()  # name and offset, outermost first


class _Facts(NamedTuple):
    # A sitemap is a urlset, a sitemapindex or text. Other files are empty, html, feed, error-page,
    # url-list, lfs-pointer, template, misnamed-root, other-xml, doctype, malformed, undecodable,
    # bad-gzip or too-large. The `Sitemap:` lines of robots.txt are read as the entries of a robots.
    format: str
    data: bytes = b""  # UTF-8, whatever the file was. Offsets count its bytes.
    encoding: Encoding = Encoding()
    failure: Failure = Failure(0, "")
    namespace: str = ""
    root_offset: int = 0
    root_close_offset: int = 0
    columns: Mapping[str, Sequence[str | None]] = {"loc": ()}  # trimmed text, None if the tag is absent
    # Where a row's field starts or, for no field or an absent one, where its entry does.
    offset: Callable[[int, str | None], int] = lambda row, field: 0
    strays: Sequence[Stray] = ()
    is_read_in_part: bool = False


class Sitemap(_Facts):
    """Entries are rows and fields are columns, so that a check can pass over a whole field at once."""

    @property
    def entries(self) -> int:
        return len(self.columns["loc"])

    @property
    def has_loose_text(self) -> bool:
        return any(stray.cause == "text" for stray in self.strays)

    @cached_property
    def urls(self) -> Urls:
        return Urls(self.columns["loc"])


def companion_kinds(path: str, sitemap: Sitemap) -> list[str]:
    """A companion has `image`, `video` or `news` in its name, and declares that namespace."""
    name = os.path.basename(path).lower()
    return [
        kind
        for kind in ("image", "video", "news")
        if kind in name and EXTENSIONS[kind].encode() in sitemap.data
    ]
