"""The files that one index lists."""

from collections.abc import Mapping
from typing import NamedTuple

from shenma_lint.core.sitemap import Sitemap
from shenma_lint.core.urls import query_of
from shenma_lint.settings.resolved import FileSettings
from shenma_lint.site.disk import Disk
from shenma_lint.site.locate import Site, best_site, own_rows, possible_sites, url_path


class Children(NamedTuple):
    """By URL. One in neither map is invalid, on another host, or outside the stated site."""

    site: Site
    files: Mapping[str, str] = {}
    missing: Mapping[str, str] = {}  # the path that was looked for, below the site's folder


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
