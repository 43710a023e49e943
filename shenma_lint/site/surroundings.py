"""What lies beside a sitemap: its pages, if the site is built, and robots.txt and CNAME."""

import os
import re
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache, partial
from posixpath import normpath
from typing import NamedTuple

from shenma_lint.core.columns import Urls
from shenma_lint.core.urls import JOINER, split_origin
from shenma_lint.settings.resolved import FileSettings
from shenma_lint.site.disk import Disk
from shenma_lint.site.locate import Listed, Site, best_site, own_rows, possible_sites, url_path
from shenma_lint.site.search import Workspace
from shenma_lint.text.language import RunError

HTML = (".html", ".htm")
_MIN_HTML_FILES = 5
_SAMPLE_SIZE = 24
REWRITE_FILES = ("vercel.json", "netlify.toml", "_redirects", ".htaccess")


class RobotsTooCostly(RunError):
    """Holding a file's URLs against the wildcard rules of robots.txt could take minutes."""


class Surroundings(NamedTuple):
    site: Site
    host: str
    rows: Sequence[int]  # of the URLs that the rules about a site apply to
    pages: Mapping[str, str]  # from a URL's path to its file. Empty unless the site is built.
    robots: str | None
    cname: str | None


def find_surroundings(path: str, urls: Urls, workspace: Workspace, listed: Listed | None) -> Surroundings:
    """Raises RunError."""
    disk, settings = workspace.disk, workspace.settings.for_file(path)
    folder, site = listed or (os.path.dirname(path), Site(os.path.dirname(path)))
    host, rows = own_rows(urls, settings, public_only=True)
    if settings.site_root or settings.site_url:
        site = Site(settings.site_root or site.folder, settings.site_url.base if settings.site_url else "/")

    pages: Mapping[str, str] = {}
    if rows and (best := _find_pages(urls, rows, disk, settings, folder)):
        html_files = {file for file in best[1].values() if file.lower().endswith(HTML)}
        if settings.site_root or len(html_files) >= _MIN_HTML_FILES:
            site, pages = best
        elif len(html_files) > 1:  # too few to judge pages by, but enough to show a base path
            site = site._replace(base=best[0].base)

    def file(name: str) -> str | None:
        found = disk.listing(site.folder).get(name)
        return found if found and not workspace.excludes(found) else None

    # Crawlers ask for robots.txt only at the top of a host.
    robots = file("robots.txt") if site.base == "/" else None
    return Surroundings(site, host, rows, pages, robots, file("CNAME"))


def _find_pages(
    urls: Urls, rows: Sequence[int], disk: Disk, settings: FileSettings, folder: str
) -> tuple[Site, dict[str, str]] | None:
    """The site that has two thirds of the pages, if there is one."""
    if not settings.site_root and not _may_have_pages(disk, folder):
        return None
    base = settings.site_url.base if settings.site_url else "/"
    find = partial(_page_or_undoubled, disk)

    def best(locs: Collection[str], share: float) -> tuple[Site, dict[str, str]] | None:
        paths = dict.fromkeys(url_path(split_origin(loc)[1]) for loc in locs)
        paths = dict.fromkeys(path for path in paths if (path + "/").startswith(base))
        sites = [site for site in possible_sites(disk, settings, folder, paths) if site.base.startswith(base)]
        return best_site(sites, paths, find, at_least=max(1, len(paths) * share))

    locs = urls.values if len(rows) == len(urls.values) else [urls.values[row] for row in rows]
    if "?" in urls.joined_tails:  # or one page with many queries would fill the sample
        locs = list(dict.fromkeys(re.compile(r"\0([^?\0]*+)").findall(JOINER.join(["", *locs]))))
    # Most sitemaps have no pages beside them, and a sample shows that. Its steps are uneven on purpose,
    # so that no regular pattern of missing pages can hide a site.
    sample = [locs[int(step * 0.618034 % 1 * len(locs))] for step in range(_SAMPLE_SIZE)]
    if len(locs) > _SAMPLE_SIZE and not best(sample, share=1 / 4):
        return None
    return best(locs, share=2 / 3)


@lru_cache
def _may_have_pages(disk: Disk, folder: str) -> bool:
    names = (name for each in disk.folders_from(folder) for name in disk.listing(each))
    return any(name.lower().endswith(("/", *HTML)) for name in names)


def page_file(disk: Disk, site: Site, path: str) -> str | None:
    """`path`, `path/index.html`, `path/index.htm` or `path.html`."""
    if (below := site.below(normpath(path) if "/.." in path else path)) is None:
        return None
    *folders, name = below.removesuffix("/").split("/")
    parent = disk.listing_below(site.folder, folders)
    inside = disk.listing_below(site.folder, [*folders, name]) if name else parent
    files = (parent.get(name), inside.get("index.html"), inside.get("index.htm"), parent.get(name + ".html"))
    return next(filter(None, files), None)


def undoubled(site: Site, path: str) -> str | None:
    """`/blog/a` for `/blog/blog/a`, in a site whose base is or ends in `/blog/`."""
    if site.base != "/":
        for repeat in (site.base[1:], site.base.split("/")[-2] + "/"):
            if (path + "/").startswith(site.base + repeat):
                return site.base + path[len(site.base + repeat) :]
    return None


def _page_or_undoubled(disk: Disk, site: Site, path: str) -> str | None:
    """A URL with its base written twice is wrong, but it still shows where the site lies."""
    if file := page_file(disk, site, path):
        return file
    meant = undoubled(site, path)
    return page_file(disk, site, meant) if meant else None


def has_rewrites(disk: Disk, site: Site) -> bool:
    """Whether the host may serve URLs that no file has."""
    listings = map(disk.listing, disk.folders_from(site.folder))
    return any(name in listing for listing in listings for name in REWRITE_FILES)
