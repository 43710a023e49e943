"""Finds URLs that several files of a tree share, at eight bytes of memory a URL.

Hashes only say where to look. The files concerned are then read again and the URLs themselves compared.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from shenma_lint.core.paths import shown

# Hashes come sorted into buckets by their first bits, so that only a small set exists at any time.
_BUCKET_BITS = 6

Fingerprints = dict[int, bytes]  # packed hashes by bucket


def fingerprints(urls: Iterable[str]) -> Fingerprints:
    from struct import pack

    buckets: list[list[int]] = [[] for _ in range(2**_BUCKET_BITS)]
    shift = sys.hash_info.width - _BUCKET_BITS
    for code in map(hash, urls):
        buckets[code >> shift].append(code)  # a negative hash counts from the end
    return {number: pack(f"{len(bucket)}q", *bucket) for number, bucket in enumerate(buckets) if bucket}


def suspects(trees: Iterable[Sequence[str]], prints: Mapping[str, Fingerprints]) -> dict[str, list[int]]:
    """For each file, the hashes that it shares with another file of a tree."""
    found: dict[str, list[int]] = defaultdict(list)
    for tree in trees:
        buckets = defaultdict(list)
        for path in tree:
            for number, packed in prints[path].items():
                buckets[number].append((path, memoryview(packed).cast("q")))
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
    trees: Iterable[Sequence[str]], positions: Mapping[str, Mapping[str, tuple[int, int]]]
) -> dict[str, dict[str, tuple[str, int, int]]]:
    """For each file, where earlier files list its URLs. `positions` has each file's suspect URLs."""
    earlier: dict[str, dict[str, tuple[str, int, int]]] = defaultdict(dict)
    for tree in trees:
        first: dict[str, tuple[str, int, int]] = {}
        for path in filter(positions.__contains__, tree):
            name = shown(path)
            for url, position in positions[path].items():
                if url in first:
                    earlier[path].setdefault(url, first[url])
                else:
                    first[url] = name, *position
    return earlier
