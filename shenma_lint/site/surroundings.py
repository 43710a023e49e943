"""What lies beside a sitemap: its pages, robots.txt and CNAME, and what shows where its folder is served."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from shenma_lint.core.columns import Urls
from shenma_lint.core.paths import display_path, is_within, relative
from shenma_lint.core.urls import is_same_site, origin_of
from shenma_lint.files.disk import Disk
from shenma_lint.settings.resolved import FileSettings
from shenma_lint.site.locate import Home, Site, is_html, own_rows, url_path
from shenma_lint.site.page_head import Head
from shenma_lint.site.pages import Pages, find_pages
from shenma_lint.text.language import Message, RunError

_MAX_CNAME_BYTES = 4096
# Pages share their styles and scripts, so a few show what all would.
_PAGES_FOR_LINKS = 20


class Served(NamedTuple):
    """The base path at which a site's folder is served, and what shows it."""

    base: str
    evidence: Message


class Surroundings(NamedTuple):
    host: str
    rows: Sequence[int]  # of the URLs that are on the site
    pages: Pages
    served: Served | None  # only of a built site
    is_guessed: bool  # the pages lie where nothing says that they should
    robots: str | None
    cname: str | None
    site: Site


def find_surroundings(urls: Urls, home: Home, disk: Disk, settings: FileSettings) -> Surroundings:
    """Raises RunError."""
    host, rows = own_rows(urls, settings, public_only=True)
    expected = home.site
    if settings.site_root or settings.site_url:
        expected = Site(settings.site_root or expected.folder, settings.base)
    if settings.site_url and settings.base != "/":
        inside = [row for row in rows if settings.site_url.covers(urls.tails[row])]
        if inside or not settings.site_root:  # if none is, site-root can show that the base was left out
            rows = inside

    pages = find_pages(rows, url_path(urls.joined_tails_of(rows)), home.top_folder, disk, settings)
    site = expected
    served = None
    if pages.is_built:
        site = pages.site
        served = _served(site, host, pages, disk, settings)
        # `/public/a.html` is also `a.html` of the folder `public` under the base `/public/`.
        top = home.top_folder
        if not served and top != site.folder and all(is_within(file, top) for file in pages.files.values()):
            inner = Site(top, f"{site.base}{relative(top, site.folder)}/")
            if served := _served(inner, host, pages, disk, settings):
                site = inner
    is_guessed = site.folder != expected.folder or (site.base != expected.base and not served)
    # Crawlers ask for robots.txt only at the top of a host.
    robots = _file("robots.txt", site, disk, settings) if (served or site).base == "/" else None
    cname = _file("CNAME", site, disk, settings)
    return Surroundings(host, rows, pages, served, is_guessed, robots, cname, site)


def _file(name: str, site: Site, disk: Disk, settings: FileSettings) -> str | None:
    path = disk.listing(site.folder).get(name)
    return None if not path or settings.exclude.match(path) else path


def _served(site: Site, host: str, pages: Pages, disk: Disk, settings: FileSettings) -> Served | None:
    if settings.site_root:
        return Served(settings.base, Message("base-mismatch.site-root"))
    cname = _file("CNAME", site, disk, settings)
    if cname and any(is_same_site(named, host) for named in hosts_in_cname(disk, cname)):
        return Served("/", Message("base-mismatch.cname", path=display_path(cname)))
    return _served_by_links(disk, site, pages.files.values())


def hosts_in_cname(disk: Disk, cname: str) -> list[str]:
    """One a line. People also write the scheme and a final slash."""
    with suppress(RunError):
        text = disk.read(cname, _MAX_CNAME_BYTES).decode("utf-8-sig", errors="replace").replace("\0", "?")
        origins = [origin_of("https://" + line.strip().rpartition("://")[2]) for line in text.splitlines()]
        return [origin.host for origin in origins if origin and not origin.is_local]
    return []


def _served_by_links(disk: Disk, site: Site, files: Iterable[str]) -> Served | None:
    """A page that loads `/blog/css/a.css`, where the folder has `css/a.css`, is served under `/blog/`."""
    other = None
    for file, link in _asset_links(disk, files):
        segments = link.split("/")
        for count in range(1, len(segments)):
            if disk.find(site.folder, "/".join(segments[count:])):
                base = "/".join(segments[:count]) + "/"
                served = Served(base, Message("base-mismatch.link", path=display_path(file), link=link))
                if base == site.base:
                    return served
                other = other or served
    return other


def _asset_links(disk: Disk, files: Iterable[str]) -> Iterator[tuple[str, str]]:
    """The root-relative links to styles and scripts, each with its page."""
    html_files = (file for file in files if is_html(file))
    for file in islice(html_files, _PAGES_FOR_LINKS):
        with suppress(RunError):
            head = Head(disk, file)
            links = [tag.get("href", "") for tag in head.tags(b"link", holding=b".css")]
            links += [tag.get("src", "") for tag in head.tags(b"script", holding=b".js")]
            for link in links:
                path = url_path(link)
                if link.startswith("/") and not link.startswith("//") and path.endswith((".css", ".js")):
                    yield file, path
