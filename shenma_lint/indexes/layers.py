"""The shape of a graph of indexes: its cycles, and the longest chain to each index."""

import os
from collections.abc import Collection, Iterator, Mapping

Edges = Mapping[str, Collection[str]]  # for each index, the files that it lists


class Layers:
    def __init__(self, edges: Edges) -> None:
        self.listers: dict[str, set[str]] = {}
        for index, children in edges.items():
            for child in set(children) - {index}:
                self.listers.setdefault(child, set()).add(index)
        self.roots: list[str] = []  # the top indexes, and one index of each ring that has none
        self.cycles: set[tuple[str, str]] = set()  # an index, and a child that leads back up
        self.depth = dict.fromkeys(edges, 1)
        self._above: dict[str, str] = {}
        self._top = {index: index for index in edges}
        self.children_first = self._walk(edges)
        for index in reversed(self.children_first):
            for child in filter(edges.__contains__, edges[index]):
                if (index, child) not in self.cycles and self.depth[child] <= self.depth[index]:
                    self.depth[child] = self.depth[index] + 1
                    self._above[child], self._top[child] = index, self._top[index]

    def _walk(self, edges: Edges) -> list[str]:
        """Notes roots and cycles, and puts children first. Chains can be too long for recursion."""
        finished: dict[str, None] = {}
        for root in sorted(edges, key=self._likeness_to_a_top):
            if root in finished:
                continue
            self.roots.append(root)
            trail: dict[str, Iterator[str]] = {root: iter(edges[root])}
            while trail:
                index = next(reversed(trail))
                for child in trail[index]:
                    if child in trail:
                        self.cycles.add((index, child))
                    elif child in edges and child not in finished:
                        trail[child] = iter(edges[child])
                        break
                else:
                    finished[trail.popitem()[0]] = None
        return list(finished)

    def _likeness_to_a_top(self, index: str) -> tuple[bool, bool, int, int, str]:
        name = os.path.basename(index)
        return index in self.listers, "sitemap" not in name.lower(), index.count(os.sep), len(name), index

    def chain(self, index: str) -> list[str | None]:
        """The longest chain from a top down to an index. None stands for the middle of a long one."""
        chain = [index]
        while chain[0] in self._above and len(chain) < 3:
            chain.insert(0, self._above[chain[0]])
        hidden = self.depth[index] - len(chain)
        return [*[self._top[index], None][:hidden], *chain]
