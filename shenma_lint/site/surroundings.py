"""What lies beside a sitemap: its pages, robots.txt and CNAME, and what shows where its folder is served."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from shenma_lint.core.columns import Urls
from shenma_lint.core.paths import display_path
from shenma_lint.core.urls import is_same_site, origin_of
from shenma_lint.settings.resolved import FileSettings
from shenma_lint.site.disk import Disk
from shenma_lint.site.locate import HTML, Listed, Site, own_rows, url_path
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
    cname_hosts: Sequence[str]
    site: Site


def find_surroundings(urls: Urls, listed: Listed, disk: Disk, settings: FileSettings) -> Surroundings:
    """Raises RunError."""
    host, rows = own_rows(urls, settings, public_only=True)
    expected = listed.site
    if settings.site_root or settings.site_url:
        expected = Site(settings.site_root or expected.folder, settings.base)
    if settings.site_url and settings.base != "/":
        inside = [row for row in rows if settings.site_url.covers(urls.tails[row])]
        if inside or not settings.site_root:  # if none is, site-root can show that the base was left out
            rows = inside

    pages = find_pages(rows, url_path(urls.joined_tails_of(rows)), listed.top_folder, disk, settings)
    site = pages.site if pages.is_built else expected

    def file(name: str) -> str | None:
        path = disk.listing(site.folder).get(name)
        return None if not path or settings.exclude.match(path) else path

    cname = file("CNAME")
    cname_hosts = _hosts_in(disk, cname) if cname else []
    served = None
    if pages.is_built:
        if settings.site_root:
            served = Served(settings.base, Message("base-mismatch.site-root"))
        elif cname and any(is_same_site(named, host) for named in cname_hosts):
            served = Served("/", Message("base-mismatch.cname", path=display_path(cname)))
        else:
            served = _served_by_links(disk, site, pages.files.values())
    is_guessed = site.folder != expected.folder or (site.base != expected.base and not served)
    # Crawlers ask for robots.txt only at the top of a host.
    robots = file("robots.txt") if (served or site).base == "/" else None
    return Surroundings(host, rows, pages, served, is_guessed, robots, cname, cname_hosts, site)


def _hosts_in(disk: Disk, cname: str) -> list[str]:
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
    html_files = (file for file in files if file.lower().endswith(HTML))
    for file in islice(html_files, _PAGES_FOR_LINKS):
        with suppress(RunError):
            head = Head(disk, file)
            links = [tag.get("href", "") for tag in head.tags(b"link", holding=b".css")]
            links += [tag.get("src", "") for tag in head.tags(b"script", holding=b".js")]
            for link in links:
                path = url_path(link)
                if link.startswith("/") and not link.startswith("//") and path.endswith((".css", ".js")):
                    yield file, path
