"""Rules about the page that a URL leads to, in a built site."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from shenma_lint.checks import Context
from shenma_lint.core.faults import Faults, about_url, field_faults
from shenma_lint.core.markup import has_template_syntax
from shenma_lint.core.paths import display_path
from shenma_lint.core.sitemap import Sitemap
from shenma_lint.core.urls import (
    decoded,
    is_same_site,
    origin_of,
    parse_origin,
    query_of,
    readable,
    split_origin,
)
from shenma_lint.site.disk import Disk
from shenma_lint.site.locate import Site, url_path
from shenma_lint.site.page_head import Head, read_head
from shenma_lint.site.surroundings import HTML, has_rewrites, page_file, undoubled
from shenma_lint.text.language import Message

_SOURCES = (".md", ".markdown", ".mdx", ".php", ".jsp", ".asp", ".aspx", ".shtml")
_MOBILE = ("m.", "wap.", "3g.", "mobile.")
# `/a/#1`, `/a/#2` and so on lead to one page, whose links may be slow to compare with each.
_MAX_URLS_PER_HEAD = 10


class _Flaw(NamedTuple):
    key: str  # of its message, which starts with the rule
    file: str
    detail: str = ""


def check(sitemap: Sitemap, context: Context) -> Iterator[Faults]:
    if not (beside := context.surroundings):
        return
    urls, disk, site = sitemap.urls, context.disk, beside.site
    crawlers = ["robots", *(engine.crawler.lower() for engine in context.settings.engine.chosen)]
    head_of = cache(lambda file: read_head(disk, file))
    urls_so_far: Counter[str] = Counter()
    flaws: dict[str, dict[int, _Flaw]] = {}
    for row in beside.rows:
        path = url_path(urls.tails[row])
        file = beside.pages.get(path)
        if not file or (undoubled(site, path) and not page_file(disk, site, path)):
            flaw = _why_missing(disk, site, path, file)
        elif file.lower().endswith(HTML) and not query_of(urls.tails[row]):
            urls_so_far[file] += 1
            if urls_so_far[file] > _MAX_URLS_PER_HEAD:
                continue
            flaw = _head_flaw(head_of(file), urls.values[row], file, crawlers)
        else:
            continue
        if flaw:
            flaws.setdefault(flaw.key.partition(".")[0], {})[row] = flaw
    for rule, by_row in flaws.items():
        yield _faults(sitemap, rule, by_row)


def _faults(sitemap: Sitemap, rule: str, flaws: dict[int, _Flaw]) -> Faults:
    def message(row: int) -> Message:
        key, file, detail = flaws[row]
        return about_url(sitemap, row, key, path=display_path(file), detail=readable(detail))

    return field_faults(sitemap, rule, "loc", list(flaws), message)


def _why_missing(disk: Disk, site: Site, path: str, file: str | None) -> _Flaw | None:
    if (below := site.below(path)) is None:  # outside site-url, which is another rule's matter
        return None
    if other_case := _in_another_case(disk, site.folder, below):
        return _Flaw("page-missing.case", other_case)
    if _has_source(disk, site.folder, below) or has_rewrites(disk, site):
        return None
    if file:
        return _Flaw("page-missing.base-twice", file, site.base)
    return _Flaw("page-missing", os.path.join(site.folder, below or "index.html"))


def _in_another_case(disk: Disk, folder: str, below: str) -> str | None:
    """The file that a path would have if letter case did not count."""
    stem = below.lower().removesuffix("/")
    for path in (stem, f"{stem}/index.html", f"{stem}/index.htm", f"{stem}.html"):
        *folders, name = path.split("/")
        found: Sequence[str] = [folder]
        for step in [*(each + "/" for each in folders if each), name]:
            found = [inner for outer in found[:10] for inner in _by_lower_case(disk, outer).get(step, ())]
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


def _has_source(disk: Disk, folder: str, below: str) -> bool:
    """`about.md` for `about.html`, or `news/index.php` for `news/`: the host makes the page."""
    stem = re.compile(r"(?:(?:\A|/)index\.html?|\.html?|/)\Z").sub("", below)
    *folders, name = stem.split("/")
    parent = disk.listing_below(folder, folders)
    inside = disk.listing_below(folder, [*folders, name]) if name else parent
    files = [parent.get(name + suffix) for suffix in _SOURCES]
    files += [inside.get(index + suffix) for index in ("index", "README") for suffix in _SOURCES]
    return any(files)


def _head_flaw(head: Head, url: str, file: str, crawlers: Sequence[str]) -> _Flaw | None:
    if head.refresh and _is_elsewhere(head.refresh, url, head.base):
        return _Flaw("page-redirect", file, head.refresh)
    for name in crawlers:
        if name in head.noindex:
            return _Flaw("page-noindex", file, name)
    canonicals = head.canonicals[:10]
    if canonicals and all(_is_elsewhere(href, url, head.base, desktop_is_same=True) for href in canonicals):
        own, named = origin_of(url), origin_of(canonicals[0])
        is_other_host = own and named and not is_same_site(own.host, named.host)
        return _Flaw("page-canonical.host" if is_other_host else "page-canonical", file, canonicals[0])
    return None


def _is_elsewhere(href: str, url: str, base: str, desktop_is_same: bool = False) -> bool:
    """Whether a link from the page at `url` surely leads to another page."""
    if href == url:
        return False
    # A tag that was never filled in, or text in a legacy encoding, could mean anything.
    if len(href + base) > 10_000 or has_template_syntax(href + base) or not decoded(href).isprintable():
        return False
    from urllib.parse import urljoin

    try:
        origin, tail = split_origin(href if split_origin(href)[0] else urljoin(urljoin(url, base), href))
    except ValueError:
        return False
    own_origin, own_tail = split_origin(url)
    target, own = parse_origin(origin), parse_origin(own_origin)
    if not target or not own:
        return False
    if is_same_site(own.host, target.host):
        return _plain_form(tail) != _plain_form(own_tail)
    is_desktop = own.host.startswith(_MOBILE) and is_same_site(own.host.partition(".")[2], target.host)
    return not (desktop_is_same and is_desktop)


def _plain_form(tail: str) -> tuple[str, str]:
    """The same for `/a`, `/a/`, `/a.html` and `/a/index.html`."""
    return re.compile(r"(?:/index(?:\.html?)?|\.html?)?/?\Z").sub("", url_path(tail)), query_of(tail)
