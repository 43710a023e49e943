"""All the files of a run: those it starts from, those their indexes list, and the indexes above."""

import os
from collections import deque
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from shenma_lint.core.graph import reachable
from shenma_lint.core.paths import STDIN, is_gzip
from shenma_lint.core.sitemap import Sitemap
from shenma_lint.files.search import Workspace
from shenma_lint.files.twins import plain_twin
from shenma_lint.indexes.children import Children, find_children
from shenma_lint.indexes.layers import Layers
from shenma_lint.reading.sniff import root_name
from shenma_lint.site.locate import Listed, Site
from shenma_lint.text.language import Message, RunError

# What a server runs rather than sends.
SCRIPTS = (".php", ".jsp", ".asp", ".aspx", ".ashx")

Load = Callable[[str], Sitemap]


class TreePlace(NamedTuple):
    """An index's place in its tree, as plain data."""

    children: Children
    is_top: bool
    depth: int
    chain: Sequence[str | None]  # from its top down to it; None stands for a long middle
    indexes: Collection[str]  # the children that are indexes
    cycles: Collection[str]  # the children that lead back up
    top_folder: str
    newest: Mapping[str, str | None] = {}  # each child's newest lastmod
    hosts: Mapping[str, Collection[str]] = {}  # the public hosts of each child's URLs


class Forest:
    """Only indexes are read here. Standard files, the bulk of the work, are left for later."""

    def __init__(self, workspace: Workspace, load: Load | None = None, above: bool = True) -> None:
        self.workspace = workspace
        self.indexes: dict[str, Sitemap] = {}
        self.errors: dict[str, Message] = {}  # by index
        self.listed: dict[str, Listed] = {}
        self.children: dict[str, Children] = {}
        self.load = load or workspace.load
        self._root_tags: dict[str, str] = {}
        around = workspace.sitemaps_around(workspace.starts.keys() - {STDIN}) if above else ()
        self._follow({*workspace.starts, *around})

        self.files = reachable(workspace.starts, self._listed_by)
        self.twins = self._twins(set(self.files))  # from each to the one that stands for both
        self.edges = {
            index: [self.twins.get(child, child) for child in self._listed_by(index)]
            for index in self.indexes
            if index not in self.twins
        }
        self.layers = Layers(self.edges)

    def _is_index(self, path: str) -> bool:
        if path not in self._root_tags:
            self._root_tags[path] = root = root_name(self.workspace.disk.head(path))
            with suppress(RunError):  # it comes up again when the file is checked
                may_be_one = root in ("", "sitemapindex") and not path.lower().endswith(SCRIPTS)
                if may_be_one and (sitemap := self.load(path)).format == "sitemapindex":
                    self.indexes[path] = sitemap
        return path in self.indexes

    def _follow(self, paths: Iterable[str]) -> None:
        # Outer ones first, since they are likelier to be the top ones.
        for start in sorted(filter(self._is_index, paths), key=lambda path: (path.count(os.sep), path)):
            queue = deque([] if start in self.children else [start])
            while queue:
                index = queue.popleft()
                self.children[index] = children = self._find_children(index)
                listed = Listed(self._top_folder(index), children.site)
                for child in self._listed_by(index):
                    if child not in self.listed and child != start:
                        self.listed[child] = listed
                        if self._is_index(child):
                            queue.append(child)

    def listed_as(self, path: str) -> Listed:
        """A file that no index lists is taken to lie at the top of its site."""
        folder = os.path.dirname(path)
        return self.listed.get(path) or Listed(folder, Site(folder))

    def _top_folder(self, index: str) -> str:
        return self.listed[index].top_folder if index in self.listed else os.path.dirname(index)

    def _find_children(self, index: str) -> Children:
        folder, settings = self._top_folder(index), self.workspace.settings.for_file(index)
        try:
            if index != STDIN:
                return find_children(index, self.indexes[index], folder, self.workspace.disk, settings)
        except RunError as error:
            self.errors[index] = error.message
        return Children(Site(folder))

    def _listed_by(self, path: str) -> list[str]:
        files = self.children[path].files.values() if path in self.children else ()
        return [file for file in files if not self.workspace.excludes(file)]

    def _twins(self, checked: set[str]) -> dict[str, str]:
        twins = {}
        known, for_file = checked | self.indexes.keys(), self.workspace.settings.for_file
        for packed in filter(is_gzip, known):
            plain = plain_twin(packed, self.workspace) if packed[: -len(".gz")] in known else None
            if plain and for_file(plain) is for_file(packed):
                only_packed = packed in checked and plain not in checked
                twins.update({plain: packed} if only_packed else {packed: plain})
        return twins

    @property
    def distinct_files(self) -> list[str]:
        return [path for path in self.files if path not in self.twins]

    def below(self, indexes: Iterable[str]) -> list[str]:
        """The files under these that are no index themselves, in the order listed."""
        files = reachable(indexes, lambda path: self.edges.get(path, ()))
        return [path for path in files if path not in self.indexes]

    def above(self, paths: Iterable[str]) -> list[str]:
        """These, and every index over them."""
        return reachable(paths, lambda path: self.layers.listers.get(path, ()))

    def place_of(self, index: str) -> TreePlace:
        children, layers = self.children[index], self.layers
        files = {url: self.twins.get(file, file) for url, file in children.files.items()}
        return TreePlace(
            children._replace(files=files),
            is_top=index not in layers.listers,
            depth=layers.depth[index],
            chain=layers.chain(index),
            indexes={child for child in self.edges[index] if child in self.indexes},
            cycles={child for child in self.edges[index] if (index, child) in layers.cycles},
            top_folder=self._top_folder(index),
        )
