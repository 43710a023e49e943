"""Finds URLs that several files of a tree share, at eight bytes of memory a URL.

Hashes only say where to look. The files concerned are then read again and the URLs themselves compared.
"""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from shenma_lint.paths import shown

# Hashes come sorted into buckets, so that only a small set exists at any time.
_BUCKETS = 61

Fingerprints = dict[int, "array[int]"]


def fingerprints(urls: Iterable[str]) -> Fingerprints:
    buckets: list[list[int]] = [[] for _ in range(_BUCKETS)]
    for code in map(hash, urls):
        buckets[code % _BUCKETS].append(code)
    return {number: array("q", bucket) for number, bucket in enumerate(buckets) if bucket}


def suspects(trees: Iterable[Sequence[str]], prints: Mapping[str, Fingerprints]) -> dict[str, "array[int]"]:
    """For each file, the hashes that it shares with another file of a tree."""
    found: dict[str, array[int]] = defaultdict(lambda: array("q"))
    for tree in trees:
        buckets = defaultdict(list)
        for path in tree:
            for number, codes in prints[path].items():
                buckets[number].append((path, codes))
        for bucket in buckets.values():
            seen: set[int] = set()
            for _, codes in bucket:
                seen.update(codes)
            if len(seen) == sum(len(codes) for _, codes in bucket):
                continue
            counts = Counter(code for _, codes in bucket for code in codes)
            for path, codes in bucket:
                if shared := [code for code in codes if counts[code] > 1]:
                    found[path].extend(shared)
    return found


def first_places(
    trees: Iterable[Sequence[str]], lines: Mapping[str, Mapping[str, int]]
) -> dict[str, dict[str, tuple[str, int]]]:
    """For each file, where earlier files list its URLs. `lines` has each file's suspect URLs."""
    earlier: dict[str, dict[str, tuple[str, int]]] = defaultdict(dict)
    for tree in trees:
        first: dict[str, tuple[str, int]] = {}
        for path in filter(lines.__contains__, tree):
            name = shown(path)
            for url, line in lines[path].items():
                if url in first:
                    earlier[path].setdefault(url, first[url])
                else:
                    first[url] = name, line
    return earlier
