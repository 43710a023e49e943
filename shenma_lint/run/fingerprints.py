"""Tells which files may share URLs, at eight bytes of memory a URL. A hash only says where to look."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from shenma_lint.core.sitemap import Sitemap, companion_kinds

# Packed hashes, in buckets by their last bits, so that only a small set of them exists at any time.
Fingerprints = Sequence[bytes]
_BYTES_PER_BUCKET = 4_000_000


def bucket_count(total_bytes: int) -> int:
    """A power of two."""
    return 1 << min(6, (total_bytes // _BYTES_PER_BUCKET).bit_length())


def fingerprints(path: str, sitemap: Sitemap, count: int) -> Fingerprints:
    if companion_kinds(path, sitemap):  # it is meant to repeat the URLs of other files
        return ()
    if count == 1:
        return [array("q", map(hash, sitemap.urls.distinct)).tobytes()]
    buckets: list[list[int]] = [[] for _ in range(count)]
    last_bits = count - 1
    for code in map(hash, sitemap.urls.distinct):
        buckets[code & last_bits].append(code)
    return [array("q", bucket).tobytes() for bucket in buckets]


def shared_hashes(prints: Mapping[str, Fingerprints]) -> dict[str, list[int]]:
    """For each file, those that another has too."""
    shared: dict[str, list[int]] = defaultdict(list)
    prints = {path: buckets for path, buckets in prints.items() if buckets}
    for bucket in zip(*prints.values(), strict=True):
        codes = array("q", b"".join(bucket))
        if len(set(codes)) == len(codes):
            continue
        counts = Counter(codes)
        for path, packed in zip(prints, bucket, strict=True):
            if repeated := [code for code in array("q", packed) if counts[code] > 1]:
                shared[path] += repeated
    return shared
