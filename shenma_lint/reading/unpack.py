"""A file's content, unpacked and never more than a limit."""

import io

from shenma_lint.core.paths import STDIN, is_gzip
from shenma_lint.text.language import Message

HEAD_BYTES = 4096
_GZIP_MARK = b"\x1f\x8b\x08"
# Each member costs time though it may hold nothing.
_MAX_GZIP_MEMBERS = 100_000


class TooLarge(Exception):
    pass


class BadGzip(Exception):
    """Holds the Message that says how."""


def bytes_to_read(limit: int) -> int:
    """Enough to tell that content passes a limit. Packing what cannot be compressed adds a little."""
    return limit + limit // 100


def unpack(name: str, raw: bytes, limit: int) -> bytes:
    is_packed = raw.startswith(_GZIP_MARK) if name == STDIN else is_gzip(name)
    if len(raw) >= bytes_to_read(limit):
        raise TooLarge
    content = _gunzip(raw, limit + 1) if is_packed else raw
    if len(content) > limit:
        raise TooLarge
    if content.startswith(_GZIP_MARK):
        raise BadGzip(Message("gzip.twice" if is_packed else "gzip.plain-name"))
    return content


def _gunzip(raw: bytes, size: int) -> bytes:
    import gzip
    import zlib

    if not raw.startswith(_GZIP_MARK):
        raise BadGzip(Message("gzip.not-packed"))
    if raw.count(_GZIP_MARK) > _MAX_GZIP_MEMBERS:
        raise BadGzip(Message("gzip.members", limit=_MAX_GZIP_MEMBERS))
    try:
        return gzip.GzipFile(fileobj=io.BytesIO(raw)).read(size)
    except EOFError:
        raise BadGzip(Message("gzip.cut")) from None
    except (gzip.BadGzipFile, zlib.error) as error:
        # The start was gzip, so what is "not gzipped" must follow a whole member.
        is_trailing = str(error).startswith("Not a gzipped file")
        raise BadGzip(Message("gzip.trailing" if is_trailing else "gzip.corrupt")) from None


def unpack_head(name: str, raw_head: bytes) -> bytes:
    """The start of the content, or nothing if there is trouble, which a full read will name."""
    if not is_gzip(name):
        return raw_head
    import zlib

    try:
        return zlib.decompressobj(wbits=31).decompress(raw_head, HEAD_BYTES)
    except zlib.error:
        return b""


def pack(name: str, content: bytes) -> bytes:
    if not is_gzip(name):
        return content
    import gzip

    return gzip.compress(content, mtime=0)
