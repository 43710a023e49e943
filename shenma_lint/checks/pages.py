"""The rule `page-missing`, and what is said where it must be silent."""

import os
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from shenma_lint.checks.context import Context
from shenma_lint.checks.heads import HEAD_RULES
from shenma_lint.checks.near_name import near_name
from shenma_lint.core.faults import Faults, Unjudged, about_url, field_faults
from shenma_lint.core.paths import display_path, relative
from shenma_lint.core.sitemap import Sitemap
from shenma_lint.core.urls import url_path
from shenma_lint.files.disk import Disk
from shenma_lint.site.locate import page_names
from shenma_lint.site.makers import maker_of_any_page, source_of
from shenma_lint.site.pages import NearMiss, Pages
from shenma_lint.site.surroundings import Surroundings
from shenma_lint.text.language import Message, counted

# `/aa/` could be `AA`, `Aa` or `aA`, and so again in each folder below.
_MAX_SPELLINGS = 10


def check(sitemap: Sitemap, context: Context, surroundings: Surroundings) -> Iterator[Faults | Unjudged]:
    name = display_path(context.path)
    page_rules = ["page-missing", *HEAD_RULES]
    if elsewhere := sitemap.entries - len(surroundings.rows):
        message = Message("unjudged.elsewhere", urls=counted("url", elsewhere), path=name)
        yield Unjudged(page_rules, message, is_harmless=bool(surroundings.rows))
    if len(surroundings.pages.files) == len(surroundings.rows):
        return
    if surroundings.pages.is_built:
        rows = [row for row in surroundings.rows if row not in surroundings.pages.files]
        yield from _missing(sitemap, context.disk, surroundings.pages, rows)
    else:
        key = "unjudged.too-few-in-root" if context.settings.site_root else "unjudged.too-few"
        yield Unjudged(page_rules, Message(key, path=name))


def _missing(sitemap: Sitemap, disk: Disk, pages: Pages, rows: list[int]) -> Iterator[Faults | Unjudged]:
    site = pages.site
    any_maker = maker_of_any_page(disk, site.folder)
    missing: dict[int, NearMiss] = {}
    makers = []
    for row in rows:
        below = site.below(url_path(sitemap.urls.tails[row])) or ""
        near_miss = pages.near_misses.get(row)
        if not near_miss and (other_case := _in_another_case(disk, site.folder, below)):
            missing[row] = NearMiss("case", other_case)
        elif maker := any_maker or source_of(disk, site.folder, below):
            makers.append(maker)
        else:
            missing[row] = near_miss or NearMiss("gone", os.path.join(site.folder, below or "index.html"))

    taken = set(pages.files.values())

    def message(row: int) -> Message:
        cause, file = missing[row]
        if cause == "gone":
            near = near_name(disk, site.folder, relative(file, site.folder), taken, len(missing))
            if near:
                return about_url(sitemap, row, "page-missing.near", near=near)
        return about_url(sitemap, row, f"page-missing.{cause}", path=display_path(file), base=site.base)

    yield field_faults(sitemap, "page-missing", "loc", list(missing), message)
    if makers:
        key = "unjudged.made" if any_maker else "unjudged.source"
        note = Message(key, pages=counted("page", len(makers)), path=display_path(makers[0]))
        yield Unjudged(["page-missing"], note, is_harmless=not any_maker)


def _in_another_case(disk: Disk, folder: str, below: str) -> str | None:
    """The file that a path would have if letter case did not count."""
    for path in page_names(below.lower().removesuffix("/")):
        found: Sequence[str] = [folder]
        for step in re.finditer("[^/]*+/|[^/]++", path):  # `a/`, then `b.html`
            outer = found[:_MAX_SPELLINGS]
            found = [inner for each in outer for inner in _by_lower_case(disk, each).get(step[0], ())]
            if not found:
                break
        if found:
            return found[0]
    return None


@lru_cache(10_000)
def _by_lower_case(disk: Disk, folder: str) -> dict[str, list[str]]:
    paths: dict[str, list[str]] = {}
    for name, path in disk.listing(folder).items():
        paths.setdefault(name.lower(), []).append(path)
    return paths
