"""What shows where a site's folder is really served: the settings, CNAME, or the pages' own links."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from shenma_lint.core.paths import display_path
from shenma_lint.core.urls import is_same_site, origin_of, url_path
from shenma_lint.files.disk import Disk
from shenma_lint.settings.resolved import FileSettings
from shenma_lint.site.locate import MAX_BASE_SEGMENTS, Site, file_at_the_top, is_html
from shenma_lint.site.page_head import Head
from shenma_lint.text.language import Message, RunError

_MAX_CNAME_BYTES = 4096
# Pages share their styles and scripts, so a few show what all would.
_PAGES_FOR_LINKS = 20


class Served(NamedTuple):
    base: str
    evidence: Message


def where_served(
    site: Site, host: str, pages: Iterable[str], disk: Disk, settings: FileSettings
) -> Served | None:
    if settings.site_root:
        return Served(settings.base, Message("base-mismatch.site-root"))
    cname = file_at_the_top("CNAME", site, disk, settings)
    with suppress(RunError):  # the check of CNAME says why it could not be read
        if cname and any(is_same_site(named, host) for named in hosts_in_cname(disk, cname)):
            return Served("/", Message("base-mismatch.cname", path=display_path(cname)))
    # One link that works under the site's own base outweighs any that work under another.
    first = None
    for served in _by_links(site.folder, pages, disk):
        if served.base == site.base:
            return served
        first = first or served
    return first


def hosts_in_cname(disk: Disk, cname: str) -> list[str]:
    """One a line. People also write the scheme and a final slash. Raises RunError."""
    data = disk.read_ascii_based(cname, _MAX_CNAME_BYTES)
    lines = data.decode("utf-8-sig", errors="replace").replace("\0", "?").splitlines()
    origins = [origin_of("https://" + line.strip().rpartition("://")[2]) for line in lines]
    return [origin.host for origin in origins if origin and not origin.is_local]


def _by_links(folder: str, pages: Iterable[str], disk: Disk) -> Iterator[Served]:
    """A page that loads `/blog/css/a.css`, where the folder has `css/a.css`, is served under `/blog/`."""
    for page in islice(filter(is_html, pages), _PAGES_FOR_LINKS):
        with suppress(RunError):
            for link in _asset_links(Head(disk, page)):
                segments = link.split("/", MAX_BASE_SEGMENTS + 1)
                for count in range(1, len(segments)):
                    if disk.find(folder, "/".join(segments[count:])):
                        evidence = Message("base-mismatch.link", path=display_path(page), link=link)
                        yield Served("/".join(segments[:count]) + "/", evidence)


def _asset_links(head: Head) -> Iterator[str]:
    """The paths of the root-relative links to styles and scripts."""
    for name, attribute, suffix in ((b"link", "href", ".css"), (b"script", "src", ".js")):
        for tag in head.tags(name, holding=suffix.encode()):
            link = tag.get(attribute, "")
            if link.startswith("/") and not link.startswith("//") and url_path(link).endswith(suffix):
                yield url_path(link)
