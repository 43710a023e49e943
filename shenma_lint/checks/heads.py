"""Rules about what the head of a listed page tells a crawler."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from shenma_lint.checks.context import Context
from shenma_lint.core.faults import Faults, Unjudged, about_url, field_faults
from shenma_lint.core.paths import display_path
from shenma_lint.core.sitemap import Sitemap
from shenma_lint.core.templates import has_template_syntax
from shenma_lint.core.urls import (
    decoded,
    is_mobile_of,
    is_same_site,
    origin_of,
    readable,
    split_origin,
    url_path,
)
from shenma_lint.settings.resolved import FileSettings
from shenma_lint.site.locate import is_html, page_stem
from shenma_lint.site.page_head import Head
from shenma_lint.text.language import Message, RunError, counted

# `0; url=/new/` or `0;'/new/'`, giving the seconds and the URL. `300` alone only reloads.
_REFRESH = r"""(?is)\s*+(\d*+)[\d.]*+\s*+[;,\s]\s*+(?:url\s*+=\s*+)?['"]?([^'"]++)"""
# A page that moves on later than this, as after a session ends, is a page in its own right.
_MAX_REDIRECT_SECONDS = 60
# `noindex` anywhere, or `none` alone between commas: `max-image-preview: none` means something else.
_NOINDEX = r"(?i)\bnoindex\b|(?:\A|[,;])\s*+none\s*+(?:[,;]|\Z)"

# A linked folder, such as `latest` for `v2`, gives a page a second path. A loop of links gives it any number.
_MAX_PATHS_A_PAGE = 10


class Flaw(NamedTuple):
    key: str  # of its message
    detail: str  # what the message quotes from the page


def _redirect(head: Head, url: str, settings: FileSettings) -> Flaw | None:
    for tag in head.tags(b"meta", holding=b"refresh"):
        refresh = re.match(_REFRESH, tag.get("content", ""))
        if refresh and tag.get("http-equiv", "").lower() == "refresh":
            seconds, target = refresh[1], refresh[2].strip()
            if float(seconds or 0) <= _MAX_REDIRECT_SECONDS and _other_page(target, url, head):
                return Flaw("page-redirect", target)
    return None


def _noindex(head: Head, url: str, settings: FileSettings) -> Flaw | None:
    for word in (b"noindex", b"none"):
        for tag in head.tags(b"meta", holding=word):
            name = tag.get("name", "").lower()
            crawlers = [engine.crawler.lower() for engine in settings.engine.chosen]
            if name in ("robots", *crawlers) and re.search(_NOINDEX, tag.get("content", "")):
                return Flaw("page-noindex", name)
    return None


def _canonical(head: Head, url: str, settings: FileSettings) -> Flaw | None:
    """A page with several is fine if one names the page itself."""
    flaw = None
    for tag in head.tags(b"link", holding=b"canonical"):
        if "canonical" not in tag.get("rel", "").lower().split():
            continue
        link = tag.get("href", "")
        hosts = _other_page(link, url, head)
        if not hosts or is_mobile_of(*hosts):
            return None
        flaw = flaw or Flaw("page-canonical" if is_same_site(*hosts) else "page-canonical.host", link)
    return flaw


# A page gets the first that applies, since a redirect page is often also noindex and canonical to its target.
HEAD_RULES: dict[str, Callable[[Head, str, FileSettings], Flaw | None]] = {
    "page-redirect": _redirect,
    "page-noindex": _noindex,
    "page-canonical": _canonical,
}


def check(sitemap: Sitemap, context: Context) -> Iterator[Faults | Unjudged]:
    settings = context.settings
    urls = sitemap.urls
    rules = [rule for rule in HEAD_RULES if rule not in settings.ignore]
    if not rules:
        return
    # One that the settings make an error must not hide behind a warning.
    rules.sort(key=lambda rule: rule not in settings.error)
    flaws: dict[str, dict[int, Flaw]] = defaultdict(dict)
    unread = []
    for file, rows_by_path in _rows_by_page(sitemap, context).items():
        try:
            head = Head(context.disk, file)
            for number, rows in enumerate(rows_by_path.values()):
                if number == _MAX_PATHS_A_PAGE:
                    raise RunError(Message("many-paths", path=display_path(file), limit=_MAX_PATHS_A_PAGE))
                for rule in rules:
                    if flaw := HEAD_RULES[rule](head, urls.values[rows[0]], settings):
                        flaws[rule].update(dict.fromkeys(rows, flaw))
                        break
        except RunError as error:
            unread.append(error.message)

    def message(rule: str, row: int) -> Message:
        key, detail = flaws[rule][row]
        return about_url(sitemap, row, key, path=display_path(context.pages[row]), detail=readable(detail))

    for rule in flaws:
        yield field_faults(sitemap, rule, "loc", sorted(flaws[rule]), partial(message, rule))
    if unread:
        yield Unjudged(
            rules, Message("unjudged.unread", pages=counted("page", len(unread)), reason=unread[0])
        )


def _rows_by_page(sitemap: Sitemap, context: Context) -> dict[str, dict[str, list[int]]]:
    """By file, and then by path: `/a/`, `/a/#top` and `/a/?from=map` get one verdict."""
    pages: dict[str, dict[str, list[int]]] = defaultdict(dict)
    for row, file in context.pages.items():
        if is_html(file):
            pages[file].setdefault(url_path(sitemap.urls.tails[row]), []).append(row)
    return pages


def _other_page(link: str, url: str, head: Head) -> tuple[str, str] | None:
    """If a link from the page at `url` surely leads to another page, the hosts of the two."""
    if link == url:
        return None
    # A template tag that was never filled in, or text in a legacy encoding, could mean anything.
    if has_template_syntax(link + head.base_href) or not decoded(link).isprintable():
        return None
    if not origin_of(link):
        from urllib.parse import urljoin

        try:
            link = urljoin(urljoin(url, head.base_href), link)
        except ValueError:
            return None
    own, target = origin_of(url), origin_of(link)
    if not own or not target:
        return None
    if is_same_site(own.host, target.host) and _names_of_page(link) & _names_of_page(url):
        return None
    return own.host, target.host


def _names_of_page(url: str) -> set[str]:
    """`/a` for `/a`, `/a/`, `/a.html` and `/a/index.html`. `/a/index` is that page, or a folder's."""
    path = url_path(split_origin(url)[1])
    name = page_stem(path)
    return {name, name.removesuffix("/index")} if path.endswith("/index") else {name}
