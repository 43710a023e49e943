"""Finds the URLs that several files under one top index list. `checks/duplicates.py` then reports them."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from shenma_lint.checks.context import Position
from shenma_lint.checks.duplicates import first_positions
from shenma_lint.core.columns import rows_with
from shenma_lint.indexes.forest import Forest
from shenma_lint.run.checker import Checker
from shenma_lint.run.workers import Workers

Hashes = Mapping[str, Sequence[bytes]]  # for each file, the buckets of the hashes of its URLs


def listed_earlier(forest: Forest, hashes: Hashes, workers: Workers) -> dict[str, dict[str, Position]]:
    """For each file that repeats URLs of an earlier file, where each of them stands there."""
    # Files under different top indexes, such as one tree for each engine, may well have the same URLs.
    trees = [[path for path in forest.below(top) if path in hashes] for top in forest.layers.tops]

    # A hash only says where to look, so the suspects are read again for the URLs themselves.
    suspects: dict[str, set[int]] = defaultdict(set)
    for tree in trees:
        for path, codes in _shared_hashes(tree, hashes):
            suspects[path] |= codes
    positions = dict(zip(suspects, workers.map(_positions, list(suspects.items())), strict=True))

    earlier: dict[str, dict[str, Position]] = defaultdict(dict)
    for tree in trees:
        first: dict[str, Position] = {}
        for path in tree:
            for url, position in positions.get(path, {}).items():
                if url in first:
                    earlier[path].setdefault(url, first[url])
                else:
                    first[url] = position
    return earlier


def _shared_hashes(paths: Sequence[str], hashes: Hashes) -> Iterator[tuple[str, set[int]]]:
    """A bucket at a time, the files with hashes that another file has too, and those hashes."""
    for bucket in zip(*(hashes[path] for path in paths), strict=True):
        codes = array("q", b"".join(bucket))
        if len(set(codes)) == len(codes):
            continue
        shared = {code for code, count in Counter(codes).items() if count > 1}
        for path, packed in zip(paths, bucket, strict=True):
            if own := shared.intersection(array("q", packed)):
                yield path, own


def _positions(checker: Checker, suspect: tuple[str, set[int]]) -> dict[str, Position]:
    path, codes = suspect
    sitemap = checker.load(path)
    return first_positions(path, sitemap, rows_with(map(hash, sitemap.urls.values), codes))
