"""Names and writes the parts and their index, over nothing but an earlier split."""

import os
import re
import time
from collections.abc import Iterable, Sequence
from urllib.parse import quote

from shenma_lint.core.markup import escape
from shenma_lint.core.model import NAMESPACE
from shenma_lint.core.paths import home_of, is_within, shown
from shenma_lint.core.urls import NON_ASCII, path_of, percent_encode
from shenma_lint.edit.split_parts import DECLARATION, SHENMA
from shenma_lint.edit.split_sources import load_source
from shenma_lint.edit.write import Transaction
from shenma_lint.text.language import Message, Problem


class Output:
    """The names that a split writes to, and the guard on each."""

    def __init__(self, name: str, base_url: str, sources: Sequence[str]) -> None:
        path = os.path.abspath(name)
        self._folder = os.path.realpath(os.path.dirname(path))
        if not is_within(self._folder, home_of(path)):
            raise Problem(Message("path.leads-out", path=name))
        self._base_url = percent_encode(base_url.rstrip("/"), NON_ASCII)
        self._sources = set(sources)
        self.index = os.path.join(self._folder, os.path.basename(path))
        self._stem, suffix, _ = re.split(
            r"(?i)(\.xml(?:\.gz)?\Z|\.gz\Z|\Z)", os.path.basename(path), maxsplit=1
        )
        self._suffix = suffix or ".xml"
        self.earlier_parts = self._read_earlier_index()

    def _read_earlier_index(self) -> set[str]:
        if not self._exists(self.index):
            return set()
        earlier = load_source(self.index)
        names = {path_of(tail).rpartition("/")[2] for tail in earlier.urls.tails}
        part_name = re.compile(f"{re.escape(self._stem)}-[1-9][0-9]*{re.escape(self._suffix)}")
        if earlier.kind != "sitemapindex" or not names or not all(map(part_name.fullmatch, names)):
            raise Problem(Message("split.other-file", path=shown(self.index)))
        return set(filter(self._exists, (os.path.join(self._folder, name) for name in names)))

    def _exists(self, path: str) -> bool:
        """Whether there is a file that may be ours. What cannot be stops the split."""
        if not os.path.lexists(path):
            return False
        if os.path.islink(path) or not os.path.isfile(path):
            raise Problem(Message("split.other-file", path=shown(path)))
        if os.path.realpath(path) in self._sources:
            raise Problem(Message("split.source", path=shown(path)))
        return True

    def part(self, number: int) -> tuple[str, str]:
        """The path and URL of a part."""
        name = f"{self._stem}-{number}{self._suffix}"
        path = os.path.join(self._folder, name)
        if self._exists(path) and path not in self.earlier_parts:
            raise Problem(Message("split.other-file", path=shown(path)))
        return path, f"{self._base_url}/{quote(os.fsencode(name))}"


def write_copy(documents: Iterable[tuple[bytes, str | None]], output: Output) -> list[str]:
    """Returns the paths of the parts."""
    now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    entries: dict[str, bytes] = {}
    with Transaction() as transaction:
        for number, (content, lastmod) in enumerate(documents, 1):
            path, url = output.part(number)
            transaction.write(path, content)
            entry = b"  <sitemap><loc>%b</loc><lastmod>%b</lastmod></sitemap>\n"
            entries[path] = entry % (escape(url), (lastmod or now).encode())
        if not 0 < len(entries) <= SHENMA.index_entries:
            raise Problem(Message("split.count", count=len(entries), limit=SHENMA.index_entries))
        index = b'%b<sitemapindex xmlns="%b">\n%b</sitemapindex>\n'
        transaction.write(output.index, index % (DECLARATION, NAMESPACE.encode(), b"".join(entries.values())))
        for path in sorted(output.earlier_parts - entries.keys()):
            transaction.remove(path)
    return list(entries)
