"""The files that an index's URLs mean."""

from collections.abc import Mapping
from typing import NamedTuple

from shenma_lint.core.sitemap import Sitemap
from shenma_lint.core.urls import JOINER, query_of, url_path
from shenma_lint.files.disk import Disk
from shenma_lint.settings.resolved import FileSettings
from shenma_lint.site.locate import Home, Site, is_html, own_rows, possible_sites


class Children(NamedTuple):
    """By URL. One in neither map is invalid, on another host, or outside the stated site."""

    home: Home
    files: Mapping[str, str] = {}
    missing: Mapping[str, str] = {}  # the path that was looked for, below the site's folder


def find_children(path: str, index: Sitemap, top_folder: str, disk: Disk, settings: FileSettings) -> Children:
    """They all lie in the one site that has the most of them. Raises RunError."""
    urls = index.urls
    _, rows = own_rows(urls, settings, public_only=False)
    wanted = {urls.values[row]: (url_path(urls.tails[row]), query_of(urls.tails[row])) for row in rows}
    # A file answers one query, and no query comes first: `a.xml?p=2` beside `a.xml` is another document.
    queries: dict[str, str] = {}
    for child, query in wanted.values():
        if not query or child not in queries:
            queries[child] = query

    def file_of(child: str, site: Site) -> str | None:
        below = site.below(child)
        if not below or "/../" in child:
            return None
        is_guess = site.base not in ("/", settings.base)
        # `dist/sitemap.xml` lists `/en/b.xml`: some `b.xml` above `dist` is too little to go by.
        if is_guess and site.folder != top_folder and "/" not in below:
            return None
        file = disk.find(site.folder, below)
        # `sitemap.xml` lists `/en/sitemap.xml` or `/sitemap.xml?p=2`, and does not mean itself.
        if file == path and (is_guess or queries[child]):
            return None
        if file and is_html(file) and not disk.has_root_tag(file):
            return None  # a web page, which is not followed
        return file

    sites = list(possible_sites(disk, settings, top_folder, JOINER.join(["", *queries])))
    site = sites[0]
    found: dict[str, str] = {}
    for candidate in sites[:1] if settings.site_root else sites:
        files = {child: file for child in queries if (file := file_of(child, candidate))}
        if len(files) > len(found):
            site, found = candidate, files
        if len(found) == len(queries):
            break

    files, missing = {}, {}
    for url, (child, query) in wanted.items():
        below = site.below(child)
        if child in found and query == queries[child]:
            files[url] = found[child]
        elif below is not None:
            missing[url] = below
        elif not settings.site_root:
            missing[url] = child[1:]
    return Children(Home(top_folder, site), files, missing)
