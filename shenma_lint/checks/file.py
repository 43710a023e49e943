"""Rules about a file as a whole: encoding, gzip, file-size, doctype, empty and too-many-entries."""

import re
from collections.abc import Iterator

from shenma_lint.checks.context import Context
from shenma_lint.core.engines import MAX_INDEX_ENTRIES
from shenma_lint.core.faults import Faults, file_fault
from shenma_lint.core.markup import Edit
from shenma_lint.core.sitemap import ENTRY_TAGS, Sitemap, companion_kinds
from shenma_lint.reading.encoding import LABEL
from shenma_lint.text.language import Message


def check(sitemap: Sitemap, context: Context) -> Iterator[Faults]:
    encoding, failure = sitemap.encoding, sitemap.failure
    if encoding.flaw:
        message = Message(f"encoding.{encoding.flaw}", name=encoding.name)
        yield file_fault("encoding", encoding.offset, message, lambda: _relabel(sitemap.data))
    if sitemap.format == "bad-gzip" and isinstance(failure.reason, Message):
        yield file_fault("gzip", 0, failure.reason)
    elif sitemap.format == "too-large":
        engine = context.settings.engine.smallest_file
        yield file_fault("file-size", 0, Message("file-size", limit=engine.file_bytes, engine=engine.name))
    elif sitemap.format == "doctype":
        offset = max(0, sitemap.data.rfind(b"<!DOCTYPE", 0, failure.offset + 1))
        yield file_fault("doctype", offset, Message("doctype"))
    elif context.engines_read(sitemap):
        yield from _count(sitemap, context)


def _relabel(data: bytes) -> Edit:
    """A file that gets this edit is also written in UTF-8."""
    label = re.match(LABEL, data)
    return Edit(*label.span(1), b"UTF-8") if label else Edit(0, 0, b"")


def _count(sitemap: Sitemap, context: Context) -> Iterator[Faults]:
    # A news sitemap lists the last two days, which may have had no news.
    if not (sitemap.entries or sitemap.is_read_in_part or "news" in companion_kinds(context.path, sitemap)):
        key = "empty.strays" if any(stray.cause != "text" for stray in sitemap.strays) else "empty"
        message = Message(key, root=sitemap.format, entry=ENTRY_TAGS.get(sitemap.format))
        yield file_fault("empty", sitemap.root_offset, message)

    engine = context.settings.engine.fewest_urls
    key, limit = "too-many-entries.urls", engine.urls
    if sitemap.format == "sitemapindex":
        key, limit = "too-many-entries.index", MAX_INDEX_ENTRIES
    if sitemap.entries > limit:
        message = Message(key, count=sitemap.entries, limit=limit, engine=engine.name)
        yield file_fault("too-many-entries", sitemap.offset(limit, None), message)
