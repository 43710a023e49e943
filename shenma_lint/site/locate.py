"""From URLs to files on disk, for an index's children and a sitemap's pages alike. Nothing is requested."""

import os
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from shenma_lint.core.columns import Urls
from shenma_lint.core.paths import display_path
from shenma_lint.core.sitemap import Sitemap
from shenma_lint.core.urls import SAMPLE_HOSTS, path_of, query_of, spellings
from shenma_lint.settings.resolved import FileSettings
from shenma_lint.site.disk import Disk
from shenma_lint.text.language import Message, RunError

_MAX_BASE_SEGMENTS = 10


class Site(NamedTuple):
    """A folder that is served at a base path, such as `public` at `/blog/`."""

    folder: str
    base: str = "/"

    def below(self, path: str) -> str | None:
        """A URL's path, relative to the folder."""
        return path[len(self.base) :] if (path + "/").startswith(self.base) else None


class Listed(NamedTuple):
    """What an index passes on to the files that it lists."""

    top_folder: str  # that of the top index
    site: Site  # where the index found its children


class Children(NamedTuple):
    """By URL. One in neither map is invalid, on another host, or outside the stated site."""

    site: Site
    files: Mapping[str, str] = {}
    missing: Mapping[str, str] = {}  # the path that was looked for, below the site's folder


def url_path(tail: str) -> str:
    """Decoded and without its query, and with `//` and `/./` read as a server reads them."""
    path = path_of(tail)
    return re.compile(r"/(?:\.?/)++").sub("/", path) if "//" in path or "/./" in path else path


def own_rows(urls: Urls, settings: FileSettings, public_only: bool) -> tuple[str, Sequence[int]]:
    """The host of site-url or else the most common one, and the usable rows on it."""
    hosts = {
        text: origin.host for text, origin in urls.parsed.items() if not (public_only and origin.is_local)
    }
    if settings.site_url:
        own = settings.site_url.origin.host
    else:
        hosts = {text: host for text, host in hosts.items() if not (public_only and host in SAMPLE_HOSTS)}
        own = _most_common(urls, hosts) if len(hosts) > 1 else next(iter(hosts.values()), "")
    own_spellings = spellings(own)
    return own, urls.rows_on({text for text, host in hosts.items() if host in own_spellings})


def _most_common(urls: Urls, hosts: dict[str, str]) -> str:
    counts: Counter[str] = Counter()
    for text, count in urls.origin_counts().items():
        if text in hosts:
            counts[hosts[text]] += count
    return max(counts, key=counts.__getitem__, default="")


def possible_sites(disk: Disk, settings: FileSettings, folder: str, paths: Collection[str]) -> Iterator[Site]:
    """The stated site, or else each pair of this folder or one above and a base that all paths share.

    The shorter base comes first, and then the nearer folder. Raises RunError if site-root does not exist.
    """
    stated_base = settings.site_url.base if settings.site_url else "/"
    if settings.site_root:
        if not (os.path.isdir(settings.site_root) or disk.listing(settings.site_root)):
            raise RunError(Message("no-site-root", path=display_path(settings.site_root)))
        yield Site(settings.site_root, stated_base)
        return
    # What the first and the last share, all do. With a slash added, `/blog` shares `/blog/` with its pages.
    first, last = min(paths, default="") + "/", max(paths, default="") + "/"
    segments = first.split("/", _MAX_BASE_SEGMENTS + 1)[:-1]
    starts = ("/".join(segments[:count]) + "/" for count in range(1, len(segments) + 1))
    bases = {"/", stated_base, *filter(last.startswith, starts)}
    folders = disk.folders_from(folder)
    for base in sorted(bases, key=len):
        for each in folders:
            yield Site(each, base)


def best_site(
    sites: Iterable[Site],
    paths: Collection[str],
    find: Callable[[Site, str], str | None],
    at_least: float = 1,
) -> tuple[Site, dict[str, str]] | None:
    """The first of the sites that finds the most files, and the file of each path that it finds."""
    best = None
    for site in sites:
        files: dict[str, str] = {}
        misses_left = len(paths) - at_least
        for path in paths:
            if file := find(site, path):
                files[path] = file
            elif (misses_left := misses_left - 1) < 0:
                break
        if len(files) >= at_least:
            best, at_least = (site, files), len(files) + 1
        if at_least > len(paths):
            break
    return best


def find_children(path: str, index: Sitemap, folder: str, disk: Disk, settings: FileSettings) -> Children:
    """`folder` is that of the top index. Raises RunError."""
    urls = index.urls
    rows = own_rows(urls, settings, public_only=False)[1]
    wanted = {urls.values[row]: (url_path(urls.tails[row]), query_of(urls.tails[row])) for row in rows}
    # One file serves one query, and none comes first: `a.xml?p=2` beside `a.xml` is another document.
    queries: dict[str, str] = {}
    for child, query in sorted(wanted.values(), key=lambda pair: bool(pair[1])):
        queries.setdefault(child, query)

    def find(site: Site, child: str) -> str | None:
        below = site.below(child)
        file = disk.find(site.folder, below) if below and "/../" not in child else None
        # With `/en/` taken for the base, `/en/sitemap.xml` would be the index that lists it.
        is_shortened = site.base != "/" and not (settings.site_url and site.base == settings.site_url.base)
        # Nor is `../sitemap.xml` that file: in a folder above, a bare name is too little to go by.
        if is_shortened and site.folder != folder and "/" not in (below or ""):
            return None
        return None if file == path and (is_shortened or queries[child]) else file

    sites = list(possible_sites(disk, settings, folder, queries))
    site, found = best_site(sites, queries, find) or (sites[0], {})
    files, missing = {}, {}
    for url, (child, query) in wanted.items():
        if child in found and query == queries[child]:
            files[url] = found[child]
        elif (below := site.below(child)) is not None:
            missing[url] = below
        elif not settings.site_root:
            missing[url] = child[1:]
    return Children(site, files, missing)
