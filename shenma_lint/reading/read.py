"""Reads one file as a sitemap, or finds out what else it is. Nothing is judged here."""

import re

from shenma_lint.core.markup import content_start
from shenma_lint.core.sitemap import ENTRY_TAGS, MAX_ITEMS, NAMESPACE, Failure, Sitemap
from shenma_lint.reading import sniff
from shenma_lint.reading.encoding import UNREADABLE, decode
from shenma_lint.reading.entries import read_entries
from shenma_lint.reading.unpack import BadGzip, TooLarge, unpack


def read(name: str, raw: bytes, max_bytes: int, max_entries: int = MAX_ITEMS) -> Sitemap:
    try:
        return read_content(name, unpack(name, raw, max_bytes), max_entries)
    except BadGzip as error:
        return Sitemap("bad-gzip", failure=Failure(0, error.args[0]))
    except TooLarge:
        return Sitemap("too-large")


def read_content(name: str, content: bytes, max_entries: int = MAX_ITEMS) -> Sitemap:
    """The same for content that is already unpacked."""
    data, encoding = decode(content)
    sitemap = _interpret(name.lower().removesuffix(".gz"), data, encoding.flaw not in UNREADABLE, max_entries)
    return sitemap._replace(encoding=encoding) if encoding.flaw else sitemap


def _interpret(name: str, data: bytes, is_decoded: bool, max_entries: int) -> Sitemap:
    offset, tag = sniff.first_tag(data)
    if tag not in ENTRY_TAGS:
        other = sniff.format_by_tag(tag, data) if tag else sniff.format_without_tag(data)
        if not tag and other != "empty" and _is_text(name, data, other):
            return _read_lines(data, max_entries) if is_decoded else Sitemap("undecodable", data)
        if other:
            return Sitemap(other, data, failure=Failure(offset, tag))

    sitemap = Sitemap("undecodable", data)
    if is_decoded:
        sitemap, could_be_a_template = read_entries(data, max_entries)
        if not could_be_a_template:
            return sitemap
    from shenma_lint.reading.templates import is_template

    if is_template(data):
        return Sitemap("template")
    if sitemap.format == "other-xml" and (sitemap.namespace == NAMESPACE or sniff.has_sitemap_tags(data)):
        return sitemap._replace(format="misnamed-root")
    # A parser stops before the root of these two, so the first tag must tell whose XML it is.
    if sitemap.format in ("doctype", "undecodable") and tag and not sniff.has_sitemap_tags(data):
        return Sitemap("other-xml", data, failure=Failure(offset, tag))
    return sitemap


def _is_text(name: str, data: bytes, sniffed: str | None) -> bool:
    if sniffed == "url-list":
        return not name.endswith(".xml")
    return not sniffed and name.endswith(".txt") and not sniff.has_sitemap_tags(data)


def _read_lines(data: bytes, max_entries: int) -> Sitemap:
    """A text sitemap: one URL a line."""
    locs: list[str | None] = []
    starts = []
    # A line without the white space around it. NUL, which XML cannot hold, is no part of any value.
    for line in re.compile(rb"[^\s\0][^\r\n\0]*+").finditer(data, content_start(data)):
        if len(locs) == max_entries:
            break
        locs.append(line[0].rstrip().decode())
        starts.append(line.start())
    return Sitemap(
        "text",
        data,
        columns={"loc": locs},
        offset=lambda row, field: starts[row],
        is_read_in_part=len(locs) == max_entries,
    )
