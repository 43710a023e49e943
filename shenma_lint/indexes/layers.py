"""The shape of a graph of indexes: its tops, its cycles, and the longest chain to each index."""

import os
from collections.abc import Collection, Iterator, Mapping

Edges = Mapping[str, Collection[str]]  # for each index, the files that it lists

_CHAIN_END = 3  # how many indexes are named at the end of a long chain


class Layers:
    def __init__(self, edges: Edges) -> None:
        self.listers: dict[str, set[str]] = {}  # for each file, the other indexes that list it
        for index, children in edges.items():
            for child in set(children) - {index}:
                self.listers.setdefault(child, set()).add(index)
        self.tops: list[str] = []  # those that no index lists, and one index of each ring that has none
        self.cycles: set[tuple[str, str]] = set()  # an index, and a child that leads back up
        self.children_first: list[str] = []
        self._walk(edges)

        self.depth = dict.fromkeys(edges, 1)
        # The longest chain from a top down to each index. None stands for the middle of a long one.
        self.chain: dict[str, list[str | None]] = {index: [index] for index in edges}
        for index in reversed(self.children_first):
            for child in edges[index]:
                is_below = child in edges and (index, child) not in self.cycles
                if is_below and self.depth[child] <= self.depth[index]:
                    self.depth[child] = self.depth[index] + 1
                    self.chain[child] = _shortened([*self.chain[index], child])

    def _walk(self, edges: Edges) -> None:
        """Depth first, with a trail of its own, since chains can be too long for recursion."""
        finished: set[str] = set()
        for top in sorted(edges, key=self._unlikeness_to_a_top):
            if top in finished:
                continue
            self.tops.append(top)
            trail: dict[str, Iterator[str]] = {top: iter(edges[top])}  # with the children still to visit
            while trail:
                index = next(reversed(trail))
                child = next(trail[index], None)
                if child is None:
                    trail.popitem()
                    finished.add(index)
                    self.children_first.append(index)
                elif child in trail:
                    self.cycles.add((index, child))
                elif child in edges and child not in finished:
                    trail[child] = iter(edges[child])

    def _unlikeness_to_a_top(self, index: str) -> tuple[bool, bool, int, int, str]:
        """In a ring, `sitemap.xml` is likelier to be the top than `maps/sitemap-2.xml` or `a.xml`."""
        name = os.path.basename(index)
        return index in self.listers, "sitemap" not in name.lower(), index.count(os.sep), len(name), index


def _shortened(chain: list[str | None]) -> list[str | None]:
    if len(chain) <= 1 + _CHAIN_END:
        return chain
    return [chain[0], None, *chain[-_CHAIN_END:]]
