"""The `shenma-split` command: a copy of a sitemap, or of a whole tree, within Shenma's counts."""

import os
import re
import time
from collections.abc import Iterator, Sequence
from urllib.parse import quote

from shenma_lint import console
from shenma_lint.engines import MIB, Engines
from shenma_lint.language import Message, Problem, counted
from shenma_lint.lint import lint
from shenma_lint.markup import escape
from shenma_lint.model import MAX_FAULTS, NAMESPACE, Sitemap
from shenma_lint.options import CommandLine
from shenma_lint.parts import DECLARATION, SHENMA, parts
from shenma_lint.paths import home_of, is_within, shown
from shenma_lint.reading.load import Loader
from shenma_lint.settings import Layer, Settings
from shenma_lint.tree.forest import Forest
from shenma_lint.urls import NON_ASCII, path_of, percent_encode
from shenma_lint.workspace import Workspace
from shenma_lint.write import Transaction

OPTIONS = ("output", "base-url", "site-url", "site-root", "format", "max-repeats", "strict", "lang", "jobs")
MAX_SOURCE_BYTES = 256 * MIB


def main(arguments: Sequence[str] | None = None) -> int:
    return console.run(CommandLine("shenma-split", OPTIONS), arguments, _work)


def _work(line: CommandLine) -> int:
    # An excluded child would be lost from the copy, and the copy is for Shenma whatever the source is for.
    settings = line.settings(exclude=[], engine=["shenma"], fix=False, diff=False)
    if len(line.paths) != 1 or not line.given.get("output") or "base-url" not in line.given:
        raise Problem(Message("split.usage"))
    base_url = Layer({}).address("base-url", str(line.given["base-url"])).text
    forest = _sources(line.paths[0], settings)
    output = _Output(str(line.given["output"]), base_url, forest.files)
    files = _write(forest, output)
    written = Message("split.written", path=shown(output.index), parts=counted("part", len(files)))
    console.emit([written.render(settings.language)], to_stderr=settings.format in ("json", "sarif"))
    return console.show(lint([output.index, *files], settings), settings)


def _load(path: str) -> Sitemap:
    return Loader(path, Engines(["shenma"]), listed=True, size_limit=MAX_SOURCE_BYTES).load()


def _require_whole(path: str, sitemap: Sitemap) -> Sitemap:
    """Refuses a source of which any entry could be lost or misread."""
    harmful = {"element-misplaced"} if sitemap.kind == "sitemapindex" else set()
    if not sitemap.repairable:
        harmful |= {"encoding"}
    faults = [faults for faults in sitemap.faults if not sitemap.kind or faults.rule in harmful]
    if faults and faults[-1].rule == "file-size":
        raise Problem(Message("split.too-large", path=shown(path), limit=MAX_SOURCE_BYTES // MIB))
    if sitemap.read_in_part:
        raise Problem(Message("too-many-faults", path=shown(path), limit=MAX_FAULTS))
    if reason := faults[-1].message(faults[-1].places[0]) if faults else sitemap.skipped:
        raise Problem(Message("split.unreadable", path=shown(path), reason=reason))
    return sitemap


def _sources(source: str, settings: Settings) -> Forest:
    if os.path.isdir(source):
        raise Problem(Message("path.not-regular", path=source))
    workspace = Workspace([source], settings)
    if workspace.problems:
        raise Problem(workspace.problems[0])
    forest = Forest(workspace, _load, look_above=False)
    for path in filter(forest.indexes.__contains__, forest.originals):
        index = _require_whole(path, forest.indexes[path])
        for row, url in enumerate(index.urls.values):
            if row not in forest.children[path]:
                raise Problem(Message("split.missing-child", path=shown(path), value=url))
    return forest


class _Output:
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
        earlier = _load(self.index)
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


def _write(forest: Forest, output: _Output) -> list[str]:
    """Returns the paths of the parts."""
    now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    entries: dict[str, bytes] = {}
    with Transaction() as transaction:
        for number, (content, lastmod) in enumerate(_all_parts(forest), 1):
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


def _all_parts(forest: Forest) -> Iterator[tuple[bytes, str | None]]:
    source = forest.files[0]
    for path in forest.below(forest.copies.get(source, source)):
        yield from parts(path, _require_whole(path, _load(path)))
