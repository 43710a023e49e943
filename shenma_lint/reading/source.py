"""A file's bytes, unpacked and never more than a limit."""

import io
import os

from shenma_lint.core.paths import shown
from shenma_lint.text.language import Message, Problem, cannot_read

_GZIP_MARK = b"\x1f\x8b\x08"
# Each member costs time though it may hold nothing.
_MAX_GZIP_MEMBERS = 100_000
_HEAD_BYTES = 4096


class TooLarge(Exception):
    def __init__(self, size: int | None) -> None:
        self.size = size  # unknown if the file is packed, since reading stops at the limit


class BadGzip(Exception):
    def __init__(self, message: Message) -> None:
        self.message = message


def is_packed(path: str) -> bool:
    return path.lower().endswith(".gz")


def read_content(path: str, limit: int) -> bytes:
    try:
        with open(path, "rb") as file:
            size = os.fstat(file.fileno()).st_size
            # Packing what cannot be compressed adds a little.
            if size > (limit + limit // 100 if is_packed(path) else limit):
                raise TooLarge(None if is_packed(path) else size)
            content = file.read(size)
    except OSError as error:
        raise Problem(cannot_read(shown(path), error)) from None
    if is_packed(path):
        content = _unpack(content, limit)
    if content.startswith(_GZIP_MARK):
        raise BadGzip(Message("gzip.twice" if is_packed(path) else "gzip.plain-name"))
    return content


def _unpack(packed: bytes, limit: int) -> bytes:
    import gzip
    import zlib

    if not packed.startswith(_GZIP_MARK):
        raise BadGzip(Message("gzip.not-packed"))
    if packed.count(_GZIP_MARK) > _MAX_GZIP_MEMBERS:
        raise BadGzip(Message("gzip.members", limit=_MAX_GZIP_MEMBERS))
    try:
        content = gzip.GzipFile(fileobj=io.BytesIO(packed)).read(limit + 1)
    except EOFError:
        raise BadGzip(Message("gzip.cut")) from None
    except (gzip.BadGzipFile, zlib.error):
        raise BadGzip(Message("gzip.corrupt")) from None
    if len(content) > limit:
        raise TooLarge(None)
    return content


def read_head(path: str) -> bytes:
    """The start of the content, or nothing if there is trouble, which a full read will name."""
    try:
        with open(path, "rb") as file:
            head = file.read(_HEAD_BYTES)
    except OSError:
        return b""
    if not is_packed(path):
        return head
    import zlib

    try:
        return zlib.decompressobj(wbits=31).decompress(head, _HEAD_BYTES)
    except zlib.error:
        return b""
