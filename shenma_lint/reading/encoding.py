"""The `encoding` rule: what a file says that it is, and its content as UTF-8. Nothing is guessed."""

import codecs
import re

from shenma_lint.core.markup import BOM
from shenma_lint.core.model import Edit, Faults, file_fault
from shenma_lint.text.language import Message

_DECLARATION = rb"""(?:\xef\xbb\xbf)?\s*+<\?xml\s[^>]{0,200}?\bencoding\s*+=\s*+["']([\w.:-]{1,40})["']"""
# UTF-32 first: its little-endian marks begin with those of UTF-16.
_WIDE_CODECS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
# Files with these labels often hold characters that only the superset has.
_SUPERSETS = {"gb2312": "gb18030", "gbk": "gb18030"}
_NOT_CHARSETS = ("idna", "punycode", "raw-unicode-escape", "unicode-escape")


class Decoded:
    def __init__(self, content: bytes) -> None:
        self.data = content  # UTF-8 if `readable`, otherwise as it was
        self.readable = True
        self.fault: Faults | None = None
        self.certain = True  # whether `data` is the one reading, and `encode` gives the same file back
        self._codec = "utf-8"
        self._mark = b""
        label = re.match(_DECLARATION, content)
        if wide := _wide_codec(content):
            self._convert(wide, wide[:6].upper())
        elif label and label[1].lower() not in (b"utf-8", b"utf8"):
            self._follow_label(label)
        elif b"\0" in content[:2]:  # expat would take it for UTF-16, whatever it is told
            self._refuse(0, Message("encoding.nul"))
        else:
            self._require_utf8()

    def encode(self, data: bytes) -> bytes:
        """UTF-8 data in the file's own encoding."""
        return data if self._codec == "utf-8" else self._mark + data.decode().encode(self._codec)

    def _require_utf8(self) -> None:
        if error := _utf8_error(self.data):
            key = "encoding.cut" if error.reason == "unexpected end of data" else "encoding.bytes"
            self._refuse(error.start, Message(key))

    def _follow_label(self, label: re.Match[bytes]) -> None:
        content, name = self.data, label[1].decode()
        is_utf8 = not _utf8_error(content)
        self._convert("utf-8" if content.startswith(BOM) else _codec_for(name, label[0]), name)
        if is_utf8 and not (self.readable and self.data == content):
            self.certain = False
            self.fault = file_fault("encoding", 0, Message("encoding.mislabelled", name=name))

    def _convert(self, codec: str, name: str) -> None:
        content = self.data
        self._codec = codec
        if codec in _WIDE_CODECS and content.startswith(mark := "\ufeff".encode(codec)):
            self._mark = mark
        try:
            self.data = content[len(self._mark) :].decode(codec).encode()
            self.certain = self.encode(self.data) == content
        except (LookupError, ValueError):
            self._refuse(0, Message("encoding.undecodable", name=name))
            return
        if b"\0" in self.data[:2]:
            self._refuse(0, Message("encoding.nul"))
            return
        label = re.match(_DECLARATION, self.data)
        relabel: Edit = (*label.span(1), b"UTF-8") if label else (0, 0, b"")
        self.fault = file_fault("encoding", 0, Message("encoding.other", name=name), lambda: relabel)

    def _refuse(self, offset: int, message: Message) -> None:
        self.readable = self.certain = False
        self.fault = file_fault("encoding", offset, message)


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


def _utf8_error(content: bytes) -> UnicodeDecodeError | None:
    try:
        if not content.isascii():
            content.decode()
    except UnicodeDecodeError as error:
        return error.with_traceback(None)
    return None
