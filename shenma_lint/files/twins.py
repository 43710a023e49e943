"""Gzip twins: a file and its `.gz` with the same content."""

import os

from shenma_lint.core.graph import reachable
from shenma_lint.core.paths import as_utf8, is_gzip
from shenma_lint.files.search import Workspace
from shenma_lint.reading.unpack import BadGzip, TooLarge, bytes_to_read, unpack
from shenma_lint.text.language import RunError


def twins_of(path: str, workspace: Workspace) -> list[str]:
    """Those beside the file, or beside a link to it."""
    disk = workspace.disk
    limit = workspace.max_bytes(path)

    def namesakes(file: str) -> list[str]:
        disk.listing(os.path.dirname(file))  # which notes the links in that folder
        found = []
        for folder, name in map(os.path.split, [file, *disk.links.get(file, ())]):
            twin = disk.listing(folder).get(as_utf8(name[: -len(".gz")] if is_gzip(name) else name + ".gz"))
            if twin and not workspace.excludes(twin):
                found.append(twin)
        return found

    def content(file: str) -> bytes | None:
        try:
            return unpack(file, disk.read(file, bytes_to_read(limit)), limit)
        except (RunError, TooLarge, BadGzip):
            return None

    others = reachable([path], namesakes)[1:]
    own = content(path) if others else None
    return [other for other in others if own is not None and content(other) == own]


def plain_twin(path: str, workspace: Workspace) -> str | None:
    plain = path[: -len(".gz")]
    return plain if is_gzip(path) and plain in twins_of(path, workspace) else None
