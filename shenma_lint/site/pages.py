"""Finds the pages that a sitemap lists, and with them the folder and base path of its site."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from shenma_lint.core.columns import Urls
from shenma_lint.core.urls import JOINER, decoded_paths, url_path
from shenma_lint.files.disk import Disk
from shenma_lint.settings.resolved import FileSettings
from shenma_lint.site.locate import Site, is_html, page_file, page_names, possible_sites

# A single-page app has one page, and a site that a server makes has a few among hundreds of URLs.
_MIN_HTML_FILES = 2
_MIN_SHARE = 1 / 10
# A later guess must find more than this many times the pages. Otherwise the loss of `zh/a.html` would make
# `/zh/` the base, under which the English `a.html` stands in for it.
_MUCH_BETTER = 2
_MAX_SEGMENTS_SEARCHED = 30


class NearMiss(NamedTuple):
    """A URL that is dead, but shows where the site lies."""

    cause: str
    file: str


class Pages(NamedTuple):
    """Both maps are by row."""

    site: Site
    files: Mapping[int, str] = {}
    near_misses: Mapping[int, NearMiss] = {}
    is_built: bool = False  # enough were found to call the others missing

    @property
    def found(self) -> int:
        return len(self.files) + len(self.near_misses)


def find_pages(urls: Urls, rows: Sequence[int], folder: str, disk: Disk, settings: FileSettings) -> Pages:
    """Raises RunError."""
    best = Pages(Site(folder))
    if not settings.site_root and not any(_page_segments(disk, each) for each in disk.folders_from(folder)):
        return best
    paths = decoded_paths(urls.joined_tails_of(rows))
    for site in possible_sites(disk, settings, folder, paths):
        if not (settings.site_root or site.base.startswith(settings.base)):
            continue
        pages = _pages_in(site, urls, rows, paths, disk, settings)
        is_borne_out = pages.is_built or site.base == settings.base  # only a built site shows a base
        if is_borne_out and pages.found > _MUCH_BETTER * best.found:
            best = pages
        if _MUCH_BETTER * best.found >= len(rows):  # no later one could win
            break
    return best


def _pages_in(
    site: Site, urls: Urls, rows: Sequence[int], paths: str, disk: Disk, settings: FileSettings
) -> Pages:
    """`paths` has the path of each row, after a JOINER."""
    # Most URLs of a large sitemap have no file, and their first segments show that with no call for each.
    # Where a folder could serve few segments, one search for them is three times as fast again.
    page_segments = _page_segments(disk, site.folder)
    repeated_base = set(filter(None, site.base.split("/")))
    if len(page_segments) <= _MAX_SEGMENTS_SEARCHED:
        sought = page_segments | repeated_base
        any_page = rf"\0{re.escape(site.base[:-1])}/*+(?:{'|'.join(map(re.escape, sought))})(?![^/\0])"
        if not sought or not re.search(any_page, paths):
            return Pages(site)
    first_segments = _first_segments(paths, site.base)
    # Intersections, since copying a large folder's names for each of its many sitemaps would be quadratic.
    listed = set(first_segments)
    possible = (page_segments & listed) | (disk.listing(site.folder).keys() & listed)
    possible.update(["", ".", *repeated_base])
    files, near_misses = {}, {}
    found_paths = set()
    for row in compress(rows, map(possible.__contains__, first_segments)):
        path = url_path(urls.tails[row])
        if file := page_file(disk, site, path):
            files[row] = file
        elif near_miss := _near_miss(disk, site, path):
            near_misses[row] = near_miss
        else:
            continue
        found_paths.add(path)

    found_files = {*files.values(), *(near_miss.file for near_miss in near_misses.values())}
    is_built = len(list(filter(is_html, found_files))) >= _MIN_HTML_FILES
    if is_built and not settings.site_root:
        is_built = len(found_paths) >= _MIN_SHARE * len(set(paths.split(JOINER)[1:]))
    return Pages(site, files, near_misses, is_built)


def _first_segments(paths: str, base: str) -> list[str]:
    """`a` for the path `/blog/a/b` and the base `/blog/`."""
    return re.findall(rf"\0(?:{re.escape(base)}([^/\0]*+)|)", paths)


@lru_cache
def _page_segments(disk: Disk, folder: str) -> set[str]:
    """The first segments of a path that can lead to a web page in a folder."""
    segments = set()
    for name in disk.listing(folder):
        if name.endswith("/") or is_html(name):
            segments |= {name.removesuffix("/"), name.removesuffix(".html").removesuffix("/")}
        if name in page_names(""):
            segments.add("")
    return segments


def _near_miss(disk: Disk, site: Site, path: str) -> NearMiss | None:
    if file := page_file(disk, site, path.removesuffix("/")):
        return NearMiss("slash", file)
    if site.base != "/":
        # `/a/blog/a/blog/x` or `/a/blog/blog/x`, where the base is `/a/blog/`.
        for repeated in (site.base[1:], site.base.split("/")[-2] + "/"):
            below = Site(site.folder, site.base + repeated).below(path)
            if below is not None and (file := page_file(disk, site, site.base + below)):
                return NearMiss("base-twice", file)
    return None
