"""What a file says that its encoding is, and its content as UTF-8. Nothing is guessed."""

import codecs
import re

from shenma_lint.core.markup import BOM
from shenma_lint.core.sitemap import Encoding

# `<?xml version="1.0" encoding="GBK"`, giving the name.
LABEL = rb"""(?:\xef\xbb\xbf)?\s*+<\?xml\s[^>]{0,200}?\bencoding\s*+=\s*+["']([\w.:-]{1,40})["']"""
UNREADABLE = ("bytes", "cut", "nul", "undecodable")
_UTF8 = Encoding()
# UTF-32 first: its little-endian marks begin with those of UTF-16.
_WIDE_CODECS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
# Files with these labels often hold characters that only the superset has.
_SUPERSETS = {"gb2312": "gb18030", "gbk": "gb18030"}
_NOT_CHARSETS = ("idna", "punycode", "raw-unicode-escape", "unicode-escape")
# A whole text or attribute value with bytes beyond ASCII.
_NON_ASCII_VALUE = rb"""(?<![^<>"])[^<>"\x80-\xff]*+[\x80-\xff][^<>"]*+"""
# A run of such bytes that is nothing but Chinese characters in UTF-8.
_UTF8_CHINESE = rb"(?<![\x80-\xff])(?>[\xe4-\xe9][\x80-\xbf]{2})++(?![\x80-\xff])"
_CHUNK = 2**20


def decode(content: bytes) -> tuple[bytes, Encoding]:
    """If the flaw is one of UNREADABLE, the content comes back as it was."""
    if wide := _wide_codec(content):
        mark = "\ufeff".encode(wide)
        name = wide.rpartition("-")[0].upper()  # without the byte order
        return _convert(content, Encoding(wide, mark if content.startswith(mark) else b"", name))
    label = re.match(LABEL, content)
    if label and label[1].lower() not in (b"utf-8", b"utf8"):
        return _follow_label(content, label)
    if b"\0" in content[:2]:  # expat would take it for UTF-16, whatever it is told
        return content, Encoding(flaw="nul")
    return content, _utf8_flaw(content) or _UTF8


def encode(data: bytes, encoding: Encoding) -> bytes:
    """UTF-8 data in a file's own encoding."""
    return data if encoding.codec == "utf-8" else encoding.mark + data.decode().encode(encoding.codec)


def _follow_label(content: bytes, label: re.Match[bytes]) -> tuple[bytes, Encoding]:
    name = label[1].decode()
    codec = "utf-8" if content.startswith(BOM) else _codec_for(name, label[0])
    data, encoding = _convert(content, Encoding(codec, name=name))
    if encoding.flaw in UNREADABLE or data == content:
        return data, encoding
    if not _utf8_flaw(content):
        return data, encoding._replace(flaw="mislabelled")
    return data, encoding._replace(flaw=_doubt(content, data) or encoding.flaw)


def _doubt(content: bytes, data: bytes) -> str | None:
    """Why converting a file from a legacy encoding might change what its URLs mean."""
    if re.search(rb"\xc2[\x80-\x9f]", data):  # control characters, as from Windows-1252 labelled Latin-1
        return "control"
    if re.search(_UTF8_CHINESE, content):
        return "mixed"
    for match in re.finditer(_NON_ASCII_VALUE, content):
        if b"/" in (value := match[0]) and not value.startswith(b"!--"):
            if not _utf8_flaw(value):
                return "mixed"
            if not value.partition(b"?")[2].isascii():
                return "query"
    return None


def _convert(content: bytes, encoding: Encoding) -> tuple[bytes, Encoding]:
    try:
        data = content[len(encoding.mark) :].decode(encoding.codec).encode()
        is_reversible = encode(data, encoding) == content
    except (LookupError, ValueError):
        return content, encoding._replace(flaw="undecodable")
    if b"\0" in data[:2]:
        return content, encoding._replace(flaw="nul")
    return data, encoding._replace(flaw="other" if is_reversible else "mixed")


def _wide_codec(content: bytes) -> str | None:
    """UTF-16 or UTF-32, as XML tells them: by a byte order mark or by how the first `<` is written."""
    if b"\0" not in content[:2] and not content.startswith((codecs.BOM_LE, codecs.BOM_BE)):
        return None  # without loading four codecs
    starts = ((codec, ("\ufeff".encode(codec), "<".encode(codec))) for codec in _WIDE_CODECS)
    return next((codec for codec, marks in starts if content.startswith(marks)), None)


def _codec_for(name: str, declaration: bytes) -> str:
    """The codec for a label, or none if it is no character set that this declaration could be written in."""
    try:
        codec = codecs.lookup(name).name
        if codec not in _NOT_CHARSETS and declaration.decode(codec) == declaration.decode():
            return _SUPERSETS.get(codec, codec)
    except (LookupError, ValueError):
        pass
    return "undefined"  # Python's codec that decodes nothing


def _utf8_flaw(content: bytes) -> Encoding | None:
    if content.isascii():
        return None
    # In pieces, since one Chinese character makes a whole decoded text take twice the memory.
    done = 0
    try:
        while done < len(content):
            is_last = done + _CHUNK >= len(content)
            _, length = codecs.utf_8_decode(content[done : done + _CHUNK], None, is_last)
            done += length
    except UnicodeDecodeError as error:
        flaw = "cut" if error.reason == "unexpected end of data" else "bytes"
        return Encoding(flaw=flaw, offset=done + error.start)
    return None
