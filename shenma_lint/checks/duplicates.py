"""The rule `loc-duplicate`."""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from shenma_lint.checks import Context, Place, apply_settings, fields
from shenma_lint.core import markup
from shenma_lint.core.columns import rows_with
from shenma_lint.core.faults import Faults, about_url, field_faults
from shenma_lint.core.paths import display_path
from shenma_lint.core.sitemap import Sitemap
from shenma_lint.text.language import Message


def check(sitemap: Sitemap, context: Context) -> Iterator[Faults]:
    urls = sitemap.urls
    if len(urls.distinct) < sitemap.entries - len(urls.unusable):
        yield _duplicates(sitemap, context)
    if context.earlier:
        yield _in_an_earlier_file(sitemap, context.earlier)


def _in_an_earlier_file(sitemap: Sitemap, earlier: Mapping[str, Place]) -> Faults:
    locs = sitemap.urls.values
    first_rows = {locs[row]: row for row in reversed(rows_with(locs, earlier))}

    def message(row: int) -> Message:
        path, line, column = earlier[locs[row]]
        return about_url(
            sitemap, row, "loc-duplicate.elsewhere", path=display_path(path), line=line, column=column
        )

    return field_faults(sitemap, "loc-duplicate", "loc", sorted(first_rows.values()), message)


def _duplicates(sitemap: Sitemap, context: Context) -> Faults:
    urls = sitemap.urls
    first_rows: dict[str, int] = {}
    rows = urls.usable(row for row, url in enumerate(urls.values) if first_rows.setdefault(url, row) != row)
    repeats: dict[str, list[int]] = {}
    for row in rows:
        repeats.setdefault(urls.values[row], []).append(row)

    @cache
    def first_positions() -> dict[str, tuple[int, int]]:
        in_order = sorted(repeats, key=first_rows.__getitem__)
        offsets = (sitemap.offset(first_rows[url], "loc") for url in in_order)
        return dict(zip(in_order, markup.positions(sitemap.data, offsets), strict=True))

    def message(row: int) -> Message:
        line, column = first_positions()[urls.values[row]]
        return about_url(sitemap, row, "loc-duplicate", line=line, column=column)

    @cache
    def field_faults_by_row() -> list[tuple[Faults, set[int]]]:
        found = apply_settings(fields.check(sitemap, context), sitemap, context.settings)
        return [(faults, set(faults.places)) for faults in found]

    def content(row: int) -> bytes:
        """The entry as it will be once its fields are fixed, without its indentation."""
        start = sitemap.offset(row, None)
        fixes = (faults.fix(row) for faults, places in field_faults_by_row() if row in places)
        edits = [
            markup.Edit(fix.start - start, fix.end - start, fix.new) for fix in sorted(filter(None, fixes))
        ]
        entry = markup.apply(markup.element(sitemap.data, start), edits)
        # Only so many tags are looked at, to bound the memory.
        return b"".join(map(bytes.strip, re.split(b"([<>])", entry, maxsplit=10_000)))

    @cache
    def identical_rows(url: str) -> set[int]:
        first_with: dict[bytes, int] = {}
        contents = {row: content(row) for row in (first_rows[url], *repeats[url])}
        return {
            row
            for row, text in contents.items()
            if first_with.setdefault(text, row) != row and not markup.has_template_syntax(text.decode())
        }

    def fix(row: int) -> markup.Edit | None:
        offset = sitemap.offset(row, None)
        if sitemap.format == "text" or markup.has_attributes(sitemap.data, offset):
            return None
        return (
            markup.remove_element(sitemap.data, offset) if row in identical_rows(urls.values[row]) else None
        )

    return field_faults(sitemap, "loc-duplicate", "loc", rows, message, fix)
