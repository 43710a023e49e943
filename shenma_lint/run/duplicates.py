"""Finds the URLs that several files under one top index list. `checks/duplicates.py` then reports them."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from shenma_lint.checks import Place
from shenma_lint.core.columns import rows_with
from shenma_lint.core.markup import positions
from shenma_lint.indexes.forest import Forest
from shenma_lint.run.task import Checker
from shenma_lint.run.workers import Workers


def listed_earlier(
    forest: Forest, hashes: Mapping[str, Sequence[bytes]], workers: Workers
) -> dict[str, dict[str, Place]]:
    """For each file that repeats URLs of an earlier file, where each of them stands there."""
    # Files under different top indexes, such as one tree for each engine, may well have the same URLs.
    trees = [list(filter(hashes.get, forest.below([top]))) for top in forest.layers.roots]

    # A hash only says where to look, so the suspects are read again for the URLs themselves.
    suspects: dict[str, set[int]] = defaultdict(set)
    for tree in trees:
        for bucket in zip(*map(hashes.__getitem__, tree), strict=True):
            codes = array("q", b"".join(bucket))
            if len(set(codes)) == len(codes):
                continue
            shared = {code for code, count in Counter(codes).items() if count > 1}
            for path, packed in zip(tree, bucket, strict=True):
                if own := shared.intersection(array("q", packed)):
                    suspects[path] |= own
    places = dict(zip(suspects, workers.map(_places, list(suspects.items())), strict=True))

    earlier: dict[str, dict[str, Place]] = defaultdict(dict)
    for tree in trees:
        first: dict[str, Place] = {}
        for path in filter(places.get, tree):
            for url, place in places[path].items():
                if first.setdefault(url, place) is not place:
                    earlier[path][url] = first[url]
    return earlier


def _places(checker: Checker, suspect: tuple[str, set[int]]) -> dict[str, Place]:
    """Where each URL with one of these hashes first stands in a file."""
    path, codes = suspect
    sitemap = checker.workspace.load(path)
    first_rows: dict[str, int] = {}
    for row in rows_with(map(hash, sitemap.urls.values), codes):
        first_rows.setdefault(sitemap.urls.values[row], row)
    offsets = [sitemap.offset(row, "loc") for row in first_rows.values()]
    places = [Place(path, line, column) for line, column in positions(sitemap.data, offsets)]
    return dict(zip(first_rows, places, strict=True))
