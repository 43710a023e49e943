"""Reads XML into columns. The two readers take turns, so that an odd entry costs only itself."""

import re

from shenma_lint.core.sitemap import ENTRY_TAGS, NO_ROW, Failure, Sitemap
from shenma_lint.reading.bulk import BulkReader, Offsets, Run
from shenma_lint.reading.general import GeneralReader, TooManyItems
from shenma_lint.reading.guarded import DOCTYPE, Malformed, Parser, refuse_long_tags

_CHUNK = 2**20
_FIRST_STRIDE = 100
# More than the bulk reader takes at once, so that the general reader can stop exactly at the limit.
_LAST_ENTRIES = 10_000
# Tags after which an entry can start: `</url>` and `<urlset a="b">`, but not `<urlset/>`.
_HANDOVER = rb"<(?:/url|/sitemap|(?:urlset|sitemapindex)[^<>]*+(?<!/))>"


def read_entries(data: bytes, max_entries: int) -> tuple[Sitemap, bool]:
    """The sitemap, and whether it has anything that a template tag could have caused."""
    with Parser() as parser:
        reader = GeneralReader(data, parser, max_entries)
        runs: list[Run] = []
        is_read_in_part = False
        try:
            refuse_long_tags(data)
            _take_turns(data, parser, reader, runs, max_entries)
        except TooManyItems:
            is_read_in_part = True
        except Malformed as error:
            failure = Failure(error.offset, error.reason, reader.open_tags)
            return Sitemap("doctype" if error.reason == DOCTYPE else "malformed", data, failure=failure), True
    if reader.root not in ENTRY_TAGS:
        failure = Failure(reader.root_offset, reader.root)
        return Sitemap("other-xml", data, failure=failure, namespace=reader.namespace), True
    rows = len(reader.columns["loc"])
    sitemap = Sitemap(
        reader.root,
        data,
        namespace=reader.namespace,
        root_offset=reader.root_offset,
        root_close_offset=reader.root_close_offset,
        columns=reader.columns,
        offset=Offsets(data, runs, reader.offsets).of,
        # Reading may have stopped inside an entry, which then has no row.
        strays=sorted(stray if stray.row < rows else stray._replace(row=NO_ROW) for stray in reader.strays),
        is_read_in_part=is_read_in_part,
    )
    has_thymeleaf = any("thymeleaf" in namespace for namespace in parser.prefixed_namespaces)
    has_loose_parts = any(stray.cause == "text" or stray.row == NO_ROW for stray in reader.strays)
    return sitemap, has_loose_parts or parser.has_instructions or has_thymeleaf


def _take_turns(data: bytes, parser: Parser, reader: GeneralReader, runs: list[Run], limit: int) -> None:
    bulk = None
    done = stride = 0
    while done < len(data):
        handover = re.compile(_HANDOVER).search(data, done + stride, done + _CHUNK)
        end = handover.end() if handover else done + _CHUNK
        parser.feed(data[done:end])
        done = end
        # Where entry after entry is odd, the bulk reader is asked ever more rarely.
        stride = min(2 * stride + _FIRST_STRIDE, _CHUNK // 2)
        # The tag that was found may be inside a comment or an extension.
        if not handover or reader.handover_offset != handover.start():
            continue
        # Under a root with a prefix, <url> may be in another namespace.
        if not data.startswith(reader.root.encode(), reader.root_offset + 1):
            continue
        bulk = bulk or BulkReader(data, reader.root, reader.root_offset, reader.namespace)
        locs = reader.columns["loc"]
        while len(locs) < limit - _LAST_ENTRIES and (run := bulk.take(done, reader.columns)):
            runs.append(run)
            parser.skipped += run.end - done
            done = reader.latest_offset = run.end
            stride = 0
    parser.feed(b"", final=True)
