"""All the files of a run: those it starts from, those their indexes list, and the indexes above."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from shenma_lint.core.model import Sitemap
from shenma_lint.core.paths import shown
from shenma_lint.reading.sniff import may_be_index
from shenma_lint.reading.source import is_packed, read_head
from shenma_lint.site.layers import Layers, reachable
from shenma_lint.site.locate import Links, Locator, Segments
from shenma_lint.site.search import Workspace
from shenma_lint.site.twins import equal_twin, twin_name
from shenma_lint.text.language import Message, Problem

# A file is searched for duplicates once for each top index above it.
MAX_TOPS = 100


class Forest:
    """Only indexes are read here. Standard files, the bulk of the work, are left for later."""

    def __init__(self, workspace: Workspace, load: Callable[[str], Sitemap], look_above: bool = True) -> None:
        self.workspace = workspace
        self.locator = Locator(workspace)
        self.indexes: dict[str, Sitemap] = {}
        self.links: dict[str, Links] = {}
        self._load = load
        self._probed: set[str] = set()
        named_indexes = list(filter(self._is_index, workspace.starts))
        around = workspace.sitemaps_around(named_indexes) if look_above else set()
        self._follow(sorted({*named_indexes, *around}))

        self.files = reachable(workspace.starts, self._listed_by)
        self.copies = self._equal_twins(set(self.files))  # from each to the twin that stands for both
        self.children = {
            index: {row: self.copies.get(child, child) for row, child in links.children.items()}
            for index, links in self.links.items()
            if index not in self.copies
        }
        self.layers = Layers(self.children)

    def _is_index(self, path: str) -> bool:
        if path not in self._probed:
            self._probed.add(path)
            with suppress(Problem):  # it comes up again when the file is checked
                if may_be_index(read_head(path)) and (sitemap := self._load(path)).kind == "sitemapindex":
                    _ = sitemap.urls  # taking them apart can be refused too
                    self.indexes[path] = sitemap
        return path in self.indexes

    def _follow(self, paths: Iterable[str]) -> None:
        # An index is located again once its own URL is known, since that tells best where its children are.
        own_urls: dict[str, Segments] = {}
        queue = deque(filter(self._is_index, paths))
        while queue:
            path = queue.popleft()
            site = self.workspace.settings.site(path)
            self.links[path] = links = self.locator.links(path, self.indexes[path], site, own_urls.get(path))
            for row, child in links.children.items():
                if child not in own_urls and self._is_index(child):
                    own_urls[child] = links.url_paths[row]
                    queue.append(child)

    def _listed_by(self, path: str) -> Iterable[str]:
        return self.links[path].children.values() if path in self.links else ()

    def _equal_twins(self, checked: set[str]) -> dict[str, str]:
        copies = {}
        known, site = checked | self.indexes.keys(), self.workspace.settings.site
        for packed in filter(is_packed, known):
            plain = twin_name(packed)
            if plain in known and site(plain) is site(packed) and equal_twin(packed, self.workspace):
                only_packed = packed in checked and plain not in checked
                copies.update({plain: packed} if only_packed else {packed: plain})
        return copies

    @property
    def originals(self) -> list[str]:
        return [path for path in self.files if path not in self.copies]

    def below(self, index: str) -> list[str]:
        """The files under an index that are no index themselves, in the order listed."""
        return [path for path in self._tree(index) if path not in self.indexes]

    def _tree(self, index: str) -> list[str]:
        return reachable([index], lambda path: self.children.get(path, {}).values())

    def trees(self) -> Iterator[list[str]]:
        """For each top index, the checked standard files below it. Raises Problem past MAX_TOPS."""
        standard = set(self.originals).difference(self.indexes)
        above = set(reachable(standard, lambda path: self.layers.listers.get(path, ())))
        tops: Counter[str] = Counter()
        for root in filter(above.__contains__, self.layers.roots):
            if len(tree := self._tree(root)) <= 2:  # one file has no other to be compared with
                continue
            tops.update(tree)
            if crowded := next((path for path in tree if tops[path] > MAX_TOPS), None):
                raise Problem(Message("too-many-tops", path=shown(crowded), limit=MAX_TOPS))
            yield [path for path in tree if path in standard]
