"""All the files of a run: those it starts from, those their indexes list, and the indexes above."""

import os
from collections import deque
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress

from shenma_lint.core.graph import reachable
from shenma_lint.core.paths import STDIN, is_gzip, is_script
from shenma_lint.core.sitemap import Sitemap
from shenma_lint.files.disk import Disk
from shenma_lint.files.search import sitemaps_around
from shenma_lint.files.selection import Selection
from shenma_lint.files.twins import twin_name, twins_of
from shenma_lint.indexes.children import Children, find_children
from shenma_lint.indexes.layers import Layers
from shenma_lint.reading.sniff import root_name
from shenma_lint.settings.resolved import Settings
from shenma_lint.site.locate import Home, Site
from shenma_lint.text.language import RunError


class Forest:
    """Only indexes are read here. Standard files, the bulk of the work, are left for later."""

    def __init__(
        self,
        starts: Collection[str],
        others: Collection[str],
        disk: Disk,
        settings: Settings,
        load: Callable[[str], Sitemap],
    ) -> None:
        """`others` are not checked, but one of them may be an index above a file that is."""
        self._disk = disk
        self._settings = settings
        self._load = load
        self._seen: set[str] = set()
        self.indexes: dict[str, Sitemap] = {}
        self.children: dict[str, Children] = {}  # of each index
        self.listed: dict[str, Home] = {}  # each file that an index lists, and the home that it gets from it
        # Outer ones first, since they are likelier to be the top ones.
        for path in sorted({*starts, *others}, key=lambda path: (path.count(os.sep), path)):
            if self._is_index(path) and path not in self.children:
                self._follow(path)

        self.files = reachable(sorted(starts), self._listed_by)
        self.twins = self._find_twins()  # from each twin that is not checked to the one that stands for both
        self.distinct_files = [path for path in self.files if path not in self.twins]
        self.edges = {
            index: list(map(self.stand_in, self._listed_by(index)))
            for index in self.indexes
            if index not in self.twins
        }
        self.layers = Layers(self.edges)

    @classmethod
    def around(cls, selection: Selection, settings: Settings) -> "Forest":
        """With the indexes above the selected files, so that it does not matter how a file was reached."""
        disk = selection.disk
        others = sitemaps_around(selection.starts - {STDIN}, selection.searched, disk, settings)
        return cls(
            selection.starts, others, disk, settings, lambda path: disk.load(path, settings.max_bytes(path))
        )

    def stand_in(self, path: str) -> str:
        """The file that is checked for this one: itself, or its gzip twin."""
        return self.twins.get(path, path)

    def home_of(self, path: str) -> Home:
        """A file that no index lists is taken to lie at the top of its site."""
        folder = os.path.dirname(path)
        return self.listed.get(path) or Home(folder, Site(folder))

    def below(self, index: str) -> list[str]:
        """The files under it that are no index themselves, in the order listed."""
        files = reachable([index], lambda path: self.edges.get(path, ()))
        return [path for path in files if path not in self.indexes]

    def above(self, paths: Iterable[str]) -> list[str]:
        """These, and every index over them."""
        return reachable(paths, lambda path: self.layers.listers.get(path, ()))

    def _is_index(self, path: str) -> bool:
        if path not in self._seen and not is_script(path):
            self._seen.add(path)
            # A long comment, or UTF-16, can keep the first bytes from showing the root tag.
            if root_name(self._disk.head(path)) in ("sitemapindex", ""):
                with suppress(RunError):  # it comes up again when the file is checked
                    sitemap = self._load(path)
                    if sitemap.format == "sitemapindex":
                        self.indexes[path] = sitemap
        return path in self.indexes

    def _follow(self, top: str) -> None:
        queue = deque([top])
        while queue:
            index = queue.popleft()
            top_folder = self.home_of(index).top_folder
            self.children[index] = Children(Home(top_folder, Site(top_folder)))
            if index != STDIN:
                with suppress(RunError):  # a missing site-root, which the check of the index names
                    settings = self._settings.for_file(index)
                    self.children[index] = find_children(
                        index, self.indexes[index], top_folder, self._disk, settings
                    )
            for child in self._listed_by(index):
                if child not in self.listed and child != top:
                    self.listed[child] = self.children[index].home
                    if self._is_index(child):
                        queue.append(child)

    def _listed_by(self, path: str) -> list[str]:
        if path not in self.children:
            return []
        return [file for file in self.children[path].files.values() if not self._settings.excludes(file)]

    def _find_twins(self) -> dict[str, str]:
        """The plain one stands for both, unless only the packed one is to be checked."""
        twins = {}
        checked = set(self.files)
        known = checked.union(self.indexes)
        for packed in filter(is_gzip, known):
            plain = twin_name(packed)
            if plain not in known or self._settings.for_file(plain) is not self._settings.for_file(packed):
                continue
            if plain not in twins_of(packed, self._disk, self._settings):
                continue
            if packed in checked and plain not in checked:
                twins[plain] = packed
            else:
                twins[packed] = plain
        return twins
