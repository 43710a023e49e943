"""Names and writes the parts and their index, over nothing but an earlier split."""

import os
import re
import time
from collections.abc import Iterable
from urllib.parse import quote

from shenma_lint.core.engines import MAX_INDEX_ENTRIES
from shenma_lint.core.markup import BOM, escape
from shenma_lint.core.paths import absolute, bounds_of, display_path, is_within
from shenma_lint.core.sitemap import NAMESPACE
from shenma_lint.core.urls import NON_ASCII, SiteUrl, percent_encode, url_path
from shenma_lint.edit.write import Transaction
from shenma_lint.split.parts import INDEX_HEAD, PART_HEAD, Part
from shenma_lint.split.sources import Sources
from shenma_lint.text.language import Message, RunError

_ENTRY = b"  <sitemap><loc>%b</loc><lastmod>%b</lastmod></sitemap>\n"
_INDEX = b'%b<sitemapindex xmlns="%b">\n%b</sitemapindex>\n'


class Output:
    """The names that a split writes to, and the guard on each."""

    def __init__(self, name: str, base_url: SiteUrl, sources: Sources) -> None:
        self.index = absolute(name)
        self.folder, file_name = os.path.split(self.index)
        self._base_url = percent_encode(base_url.text.rstrip("/"), NON_ASCII)
        self._sources = sources
        self._source_files = set(sources.files)
        if not os.path.basename(name) or os.path.isdir(name):
            raise RunError(Message("split.folder", path=os.path.join(name, "sitemap-shenma.xml")))
        if base_url.base.lower().endswith((".xml/", ".gz/")):
            raise RunError(Message("split.file-url", url=self._base_url.rpartition("/")[0] + "/"))
        leads_out = not is_within(self.folder, bounds_of(os.path.dirname(name)))
        if leads_out or ".git" in self.folder.lower().split(os.sep):
            raise RunError(Message("path.leads-out", path=name))

        # `a.xml.gz` has the parts `a-1.xml.gz` and so on, and `a` has `a-1.xml`.
        self._stem = re.sub(r"(?i)(?:\.xml)?(?:\.gz)?\Z", "", file_name)
        self._suffix = file_name.removeprefix(self._stem) or ".xml"
        self.earlier_parts: set[str] = set()
        if os.path.lexists(self.index):
            self._require_ours(self.index, INDEX_HEAD)
            self.earlier_parts = self._read_earlier_index()

    def part(self, number: int) -> str:
        path = os.path.join(self.folder, f"{self._stem}-{number}{self._suffix}")
        if os.path.lexists(path):
            self._require_ours(path, PART_HEAD)
        return path

    def url_of(self, path: str) -> str:
        return f"{self._base_url}/{quote(os.fsencode(os.path.basename(path)))}"

    def _read_earlier_index(self) -> set[str]:
        names = {url_path(tail).rpartition("/")[2] for tail in self._sources.load(self.index).urls.tails}
        part_name = re.compile(f"{re.escape(self._stem)}-[1-9][0-9]*{re.escape(self._suffix)}")
        if not names or not all(map(part_name.fullmatch, names)):  # someone has edited it
            raise RunError(Message("split.edited", path=display_path(self.index)))
        paths = [os.path.join(self.folder, name) for name in names]
        return {path for path in paths if self._is_ours(path, PART_HEAD)}

    def _is_ours(self, path: str, head: bytes) -> bool:
        if os.path.islink(path) or not os.path.isfile(path) or os.path.realpath(path) in self._source_files:
            return False
        # git may have changed the line ends, and an editor added a BOM.
        return self._sources.disk.head(path).removeprefix(BOM).replace(b"\r", b"").startswith(head)

    def _require_ours(self, path: str, head: bytes) -> None:
        if os.path.realpath(path) in self._source_files:
            raise RunError(Message("split.source", path=display_path(path)))
        if not self._is_ours(path, head):
            raise RunError(Message("split.other-file", path=display_path(path)))


def write_copy(parts: Iterable[Part], output: Output) -> list[str]:
    """Returns the paths of the parts."""
    now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    entries: dict[str, bytes] = {}
    with Transaction() as transaction:
        for number, part in enumerate(parts, 1):
            path = output.part(number)
            transaction.write(path, part.content)
            entries[path] = _ENTRY % (escape(output.url_of(path)), (part.lastmod or now).encode())
        if not 0 < len(entries) <= MAX_INDEX_ENTRIES:
            raise RunError(Message("split.count", count=len(entries), limit=MAX_INDEX_ENTRIES))
        transaction.write(output.index, _INDEX % (INDEX_HEAD, NAMESPACE.encode(), b"".join(entries.values())))
        for path in sorted(output.earlier_parts - entries.keys()):
            transaction.remove(path)
    return list(entries)
