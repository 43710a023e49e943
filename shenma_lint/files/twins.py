"""Gzip twins: a file and its `.gz` with the same content."""

import os

from shenma_lint.core.graph import reachable
from shenma_lint.core.paths import as_utf8, is_gzip
from shenma_lint.files.disk import Disk
from shenma_lint.reading.unpack import BadGzip, TooLarge, bytes_to_read, unpack
from shenma_lint.settings.resolved import Settings
from shenma_lint.text.language import RunError


def twin_name(path: str) -> str:
    """`a.xml.gz` for `a.xml`, and the other way round."""
    return path[: -len(".gz")] if is_gzip(path) else path + ".gz"


def twins_of(path: str, disk: Disk, settings: Settings) -> list[str]:
    """Those beside the file, or beside a link to it."""
    limit = settings.max_bytes(path)

    def namesakes(file: str) -> list[str]:
        disk.listing(os.path.dirname(file))  # which notes the links in that folder
        found = []
        for folder, name in map(os.path.split, [file, *disk.links.get(file, ())]):
            twin = disk.find(folder, as_utf8(twin_name(name)))
            if twin and not settings.excludes(twin):
                found.append(twin)
        return found

    def content(file: str) -> bytes | None:
        try:
            return unpack(file, disk.read(file, bytes_to_read(limit)), limit)
        except (RunError, TooLarge, BadGzip):
            return None

    _, *others = reachable([path], namesakes)
    if not others:
        return []
    own = content(path)
    return [other for other in others if own is not None and content(other) == own]
