"""The rule `loc-duplicate`."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from shenma_lint.checks import fields
from shenma_lint.checks.context import Context, Position
from shenma_lint.core import markup
from shenma_lint.core.columns import Urls
from shenma_lint.core.faults import Faults, about_url, field_faults
from shenma_lint.core.paths import display_path
from shenma_lint.core.sitemap import Sitemap
from shenma_lint.core.templates import has_template_syntax
from shenma_lint.text.language import Message

_MAX_TAGS_COMPARED = 10_000  # in the rest of an entry, indentation counts too


def repeated_rows(urls: Urls, rows: Iterable[int], seen: set[str]) -> list[int]:
    """The usable ones whose URL has been seen, to which each row adds its own."""
    repeated = []
    for row in urls.usable(rows):
        if urls.values[row] in seen:
            repeated.append(row)
        seen.add(urls.values[row])
    return repeated


def first_positions(path: str, sitemap: Sitemap, rows: Iterable[int]) -> dict[str, Position]:
    """Where each URL first stands among these rows, which are in order."""
    offsets: dict[str, int] = {}
    for row in rows:
        offsets.setdefault(sitemap.urls.values[row], sitemap.offset(row, "loc"))
    positions = markup.positions(sitemap.data, offsets.values())
    return {url: Position(path, *position) for url, position in zip(offsets, positions, strict=True)}


def check(sitemap: Sitemap, context: Context) -> Iterator[Faults]:
    urls = sitemap.urls
    if not context.earlier and len(urls.distinct) + len(urls.unusable) == sitemap.entries:
        return
    rows = repeated_rows(urls, range(sitemap.entries), set(context.earlier))
    rows_of: dict[str, list[int]] = {urls.values[row]: [] for row in rows}  # the first ones too
    for row, url in enumerate(urls.values):
        if url in rows_of:
            rows_of[url].append(row)

    @cache
    def first_in_this_file() -> dict[str, Position]:
        return first_positions(context.path, sitemap, sorted(each[0] for each in rows_of.values()))

    def message(row: int) -> Message:
        url = urls.values[row]
        if row == rows_of[url][0]:
            path, line, column = context.earlier[url]
            return about_url(
                sitemap, row, "loc-duplicate.elsewhere", path=display_path(path), line=line, column=column
            )
        _, line, column = first_in_this_file()[url]
        return about_url(sitemap, row, "loc-duplicate", line=line, column=column)

    @cache
    def field_faults_with_rows() -> list[tuple[Faults, set[int]]]:
        found = context.in_force(list(fields.check(sitemap, context)), sitemap)
        return [(faults, set(faults.places)) for faults in found]

    def content(row: int) -> bytes:
        """The entry as it will be once its fields are fixed, without its indentation."""
        start = sitemap.offset(row, None)
        edits = []
        for faults, faulty_rows in field_faults_with_rows():
            if row in faulty_rows and (edit := faults.fix(row)):
                edits.append(markup.Edit(edit.start - start, edit.end - start, edit.new))
        entry = markup.apply(markup.element(sitemap.data, start), sorted(edits))
        return b"".join(map(bytes.strip, re.split(b"([<>])", entry, maxsplit=_MAX_TAGS_COMPARED)))

    @cache
    def identical_rows(url: str) -> set[int]:
        """Those that say nothing which an earlier entry of this file does not."""
        first_with: dict[bytes, int] = {}
        identical = set()
        for row in rows_of[url]:
            text = content(row)
            if first_with.setdefault(text, row) != row and not has_template_syntax(text.decode()):
                identical.add(row)
        return identical

    def fix(row: int) -> markup.Edit | None:
        offset = sitemap.offset(row, None)
        if sitemap.format == "text" or markup.has_attributes(sitemap.data, offset):
            return None
        if row not in identical_rows(urls.values[row]):
            return None
        return markup.remove_element(sitemap.data, offset)

    yield field_faults(sitemap, "loc-duplicate", "loc", rows, message, fix)
