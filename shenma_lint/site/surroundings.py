"""What lies beside a sitemap: its site, with its pages, robots.txt and CNAME."""

from collections.abc import Sequence
from typing import NamedTuple

from shenma_lint.core.columns import Urls
from shenma_lint.core.paths import is_within, relative
from shenma_lint.files.disk import Disk
from shenma_lint.settings.resolved import FileSettings
from shenma_lint.site.locate import Home, Site, file_at_the_top, own_rows
from shenma_lint.site.pages import Pages, find_pages
from shenma_lint.site.served import Served, where_served


class Surroundings(NamedTuple):
    host: str
    rows: Sequence[int]  # of the URLs that are on the site
    pages: Pages
    site: Site  # where the URLs put the pages if it is built, and else where it was expected
    served: Served | None  # where they really are, if the site is built and anything shows it
    guess: Site | None  # where the pages were found, if nothing says that the site lies there
    robots: str | None
    cname: str | None


def find_surroundings(urls: Urls, home: Home, disk: Disk, settings: FileSettings) -> Surroundings:
    """Raises RunError."""
    host, rows = _rows_on_the_site(urls, settings)
    pages = find_pages(urls, rows, home.top_folder, disk, settings)
    expected = home.site
    if settings.site_root or settings.site_url:
        expected = Site(settings.site_root or expected.folder, settings.base)

    site, served = expected, None
    if pages.is_built:
        site, served = _built_site(pages, host, home.top_folder, disk, settings)
    # Evidence can confirm a base, but pages in another folder may always be look-alikes, such as sources.
    is_base_known = served is not None or site.base == expected.base
    guess = None
    if site.folder != expected.folder or not is_base_known:
        guess = _readings(pages, home.top_folder)[-1]

    robots = None
    if (served or site).base == "/":  # crawlers ask for it only at the top of a host
        robots = file_at_the_top("robots.txt", site, disk, settings)
    cname = file_at_the_top("CNAME", site, disk, settings)
    return Surroundings(host, rows, pages, site, served, guess, robots, cname)


def _rows_on_the_site(urls: Urls, settings: FileSettings) -> tuple[str, Sequence[int]]:
    """The site's host, and the rows that are on it and under its stated base."""
    host, rows = own_rows(urls, settings, public_only=True)
    if settings.site_url and settings.base != "/":
        inside = [row for row in rows if settings.site_url.covers(urls.tails[row])]
        if inside or not settings.site_root:  # if none is, site-root can show that the base was left out
            return host, inside
    return host, rows


def _built_site(
    pages: Pages, host: str, own_folder: str, disk: Disk, settings: FileSettings
) -> tuple[Site, Served | None]:
    """Evidence for either reading decides."""
    for site in _readings(pages, own_folder):
        if served := where_served(site, host, pages.files.values(), disk, settings):
            return site, served
    return pages.site, None


def _readings(pages: Pages, own_folder: str) -> list[Site]:
    """`/public/a.html` is a page of `.` at `/`, or of `public` at `/public/`."""
    outer = pages.site
    if own_folder != outer.folder and all(is_within(file, own_folder) for file in pages.files.values()):
        return [outer, Site(own_folder, f"{outer.base}{relative(own_folder, outer.folder)}/")]
    return [outer]
