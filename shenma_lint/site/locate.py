"""Where a site may lie on disk, and which file a URL means there. Nothing is requested."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from posixpath import normpath
from typing import NamedTuple

from shenma_lint.core.columns import Urls
from shenma_lint.core.paths import display_path
from shenma_lint.core.urls import JOINER, SAMPLE_HOSTS, spellings
from shenma_lint.files.disk import Disk
from shenma_lint.settings.resolved import FileSettings
from shenma_lint.text.language import Message, RunError

MAX_BASE_SEGMENTS = 10
_MAX_BASE_LENGTH = 2048


class Site(NamedTuple):
    """A folder that is served at a base path, such as `public` at `/blog/`."""

    folder: str
    base: str = "/"

    def below(self, path: str) -> str | None:
        """`a.html` for the URL path `/blog/a.html`, and None for one outside the base."""
        if (path + "/").startswith(self.base):
            return path[len(self.base) :]
        return None


class Home(NamedTuple):
    """Where a file's site is expected. An index passes its own on to the files that it lists."""

    top_folder: str  # that of the top index
    site: Site  # where the index found its children


def is_html(path: str) -> bool:
    return path.lower().endswith((".html", ".htm"))


def own_rows(urls: Urls, settings: FileSettings, public_only: bool) -> tuple[str, Sequence[int]]:
    """The host of site-url or else the most common one, and the usable rows on it."""
    hosts = {}  # by origin, as it is written
    for text, origin in urls.parsed.items():
        is_sample = origin.host in SAMPLE_HOSTS and not settings.site_url
        if not (public_only and (origin.is_local or is_sample)):
            hosts[text] = origin.host
    if settings.site_url:
        own = settings.site_url.origin.host
    elif len(hosts) > 1:
        counts: Counter[str] = Counter()
        for text, count in urls.origin_counts().items():
            if text in hosts:
                counts[hosts[text]] += count
        own = max(counts, key=counts.__getitem__, default="")
    else:
        own = next(iter(hosts.values()), "")
    own_spellings = spellings(own)
    return own, urls.rows_on({text for text, host in hosts.items() if host in own_spellings})


def require_site_root(disk: Disk, settings: FileSettings) -> None:
    folder = settings.site_root
    if folder and not (os.path.isdir(folder) or disk.listing(folder)):
        raise RunError(Message("no-site-root", path=display_path(folder)))


def possible_sites(disk: Disk, settings: FileSettings, folder: str, paths: str) -> Iterator[Site]:
    """Each pair of a folder and a base that all the paths share. Each path comes after a JOINER.

    The folder is site-root, or else this one or one above. The stated base comes first, then the shorter
    base, and then the nearer folder. Raises RunError if site-root does not exist.
    """
    folders = disk.folders_from(folder)
    if settings.site_root:
        require_site_root(disk, settings)
        folders = [settings.site_root]
    for base in dict.fromkeys([settings.base, *_shared_bases(paths)]):
        for each in folders:
            yield Site(each, base)


def _shared_bases(paths: str) -> Iterator[str]:
    """`/` and `/blog/` for the paths `/blog`, `/blog/a/1` and `/blog/b/1`."""
    yield "/"
    first = paths[1:_MAX_BASE_LENGTH].partition(JOINER)[0]
    start = ""
    for segment in filter(None, first.split("/")[1 : MAX_BASE_SEGMENTS + 1]):
        start += "/" + segment
        if re.search(rf"\0(?!{re.escape(start)}(?![^/\0]))", paths):
            return
        yield start + "/"


def file_at_the_top(name: str, site: Site, disk: Disk, settings: FileSettings) -> str | None:
    """Such as robots.txt, unless it is excluded."""
    path = disk.find(site.folder, name)
    return path if path and not settings.exclude.match(path) else None


def page_file(disk: Disk, site: Site, path: str) -> str | None:
    """The file that a web server sends for a URL's path. For `/a/` that is never `a.html`."""
    if "/.." in path:
        path = normpath(path).removesuffix("/") + ("/" if path.endswith("/") else "")
    below = site.below(path)
    if below is None:
        return None
    for name in page_names(below):
        if file := disk.find(site.folder, name):
            return file
    return None


def page_names(below: str) -> list[str]:
    """The files that may serve a path, in the order in which a server tries them."""
    if not below or below.endswith("/"):
        return [below + "index.html", below + "index.htm"]
    return [below, below + "/index.html", below + "/index.htm", below + ".html"]


def page_stem(path: str) -> str:
    """`a` for `a`, `a/`, `a.html` and `a/index.html`."""
    return re.sub(r"(?:(?:\A|/)index\.html?|\.html?|/)\Z", "", path)
