"""Names and writes the parts and their index, over nothing but an earlier split."""

import os
import re
import time
from collections.abc import Iterable
from urllib.parse import quote

from shenma_lint.core.engines import MAX_INDEX_ENTRIES
from shenma_lint.core.markup import BOM, escape
from shenma_lint.core.paths import absolute, display_path, home_of, is_within
from shenma_lint.core.sitemap import NAMESPACE
from shenma_lint.core.urls import NON_ASCII, SiteUrl, path_of, percent_encode
from shenma_lint.edit.split_parts import INDEX_HEAD, PART_HEAD, Part
from shenma_lint.edit.write import Transaction
from shenma_lint.indexes.forest import Forest
from shenma_lint.text.language import Message, RunError


class Output:
    """The names that a split writes to, and the guard on each."""

    def __init__(self, name: str, base_url: SiteUrl, sources: Forest) -> None:
        self.index = absolute(name)
        self._folder, file_name = os.path.split(self.index)
        if os.path.basename(name) in ("", ".", "..") or os.path.isdir(name):
            raise RunError(Message("split.folder", path=os.path.join(name, "sitemap-shenma.xml")))
        if base_url.base.lower().endswith((".xml/", ".gz/")):
            raise RunError(Message("split.file-url", url=base_url.text.rstrip("/").rpartition("/")[0] + "/"))
        if not is_within(self._folder, home_of(name)) or ".git" in self._folder.lower().split(os.sep):
            raise RunError(Message("path.leads-out", path=name))
        self._base_url = percent_encode(base_url.text.rstrip("/"), NON_ASCII)
        self._sources = set(sources.files)
        self._workspace = sources.workspace
        self._stem, suffix, _ = re.split(r"(?i)(\.xml(?:\.gz)?\Z|\.gz\Z|\Z)", file_name, maxsplit=1)
        self._suffix = suffix or ".xml"
        self.earlier_parts = self._read_earlier_index() if self._replaces(self.index, INDEX_HEAD) else set()

    def _read_earlier_index(self) -> set[str]:
        names = {path_of(tail).rpartition("/")[2] for tail in self._workspace.load(self.index).urls.tails}
        part_name = re.compile(f"{re.escape(self._stem)}-[1-9][0-9]*{re.escape(self._suffix)}")
        if not names or not all(map(part_name.fullmatch, names)):  # someone has edited it
            raise RunError(Message("split.edited", path=display_path(self.index)))
        return {
            path for name in names if self._is_marked(path := os.path.join(self._folder, name), PART_HEAD)
        }

    def _is_marked(self, path: str, head: bytes) -> bool:
        if os.path.islink(path) or not os.path.isfile(path) or os.path.realpath(path) in self._sources:
            return False
        # git may have changed the line ends, and an editor added a BOM.
        return self._workspace.disk.head(path).removeprefix(BOM).replace(b"\r", b"").startswith(head)

    def _replaces(self, path: str, head: bytes) -> bool:
        """Whether there is a file of that name. One that is not ours stops the split."""
        if not os.path.lexists(path):
            return False
        if not self._is_marked(path, head):
            key = "split.source" if os.path.realpath(path) in self._sources else "split.other-file"
            raise RunError(Message(key, path=display_path(path)))
        return True

    def part(self, number: int) -> tuple[str, str]:
        """The path and URL of a part."""
        name = f"{self._stem}-{number}{self._suffix}"
        path = os.path.join(self._folder, name)
        self._replaces(path, PART_HEAD)
        return path, f"{self._base_url}/{quote(os.fsencode(name))}"


def write_copy(parts: Iterable[Part], output: Output) -> list[str]:
    """Returns the paths of the parts."""
    now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    entries: dict[str, bytes] = {}
    with Transaction() as transaction:
        for number, (content, lastmod) in enumerate(parts, 1):
            path, url = output.part(number)
            transaction.write(path, content)
            entry = b"  <sitemap><loc>%b</loc><lastmod>%b</lastmod></sitemap>\n"
            entries[path] = entry % (escape(url), (lastmod or now).encode())
        if not 0 < len(entries) <= MAX_INDEX_ENTRIES:
            raise RunError(Message("split.count", count=len(entries), limit=MAX_INDEX_ENTRIES))
        index = b'%b<sitemapindex xmlns="%b">\n%b</sitemapindex>\n'
        transaction.write(output.index, index % (INDEX_HEAD, NAMESPACE.encode(), b"".join(entries.values())))
        for path in sorted(output.earlier_parts - entries.keys()):
            transaction.remove(path)
    return list(entries)
