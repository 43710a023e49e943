"""Positions in well-formed XML, and edits that leave every other byte alone."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

BOM = b"\xef\xbb\xbf"
COMMENT = rb"(?s:<!--.*?-->)"
CDATA = rb"(?s:<!\[CDATA\[.*?]]>)"
INSTRUCTION = rb"(?s:<\?.*?\?>)"
TAG = rb"""<(?>[^>"']++|"[^"]*+"|'[^']*+')*+>"""
_TOKEN = b"|".join([COMMENT, CDATA, INSTRUCTION, TAG])
# A field, or an entry of fields, with no other markup: the usual case, in one match.
_PLAIN_ELEMENT = rb"<\w++>[^<]*+(?:<\w++>[^<]*+</\w++>[^<]*+){0,9}</\w++>"
_GAP = rb"\s*+(?:(?>%b)\s*+){0,9}" % COMMENT
# `<loc> <!-- a --> text </`, giving the text of a CDATA section or else the plain text. No attributes.
_FIELD_TEXT = rb"<[^>\"']*+(?<!/)>%b(?:<!\[CDATA\[(?>(?P<cdata>(?s:.*?))]]>)|(?P<text>[^<]*+))%b</" % (
    _GAP,
    _GAP,
)


class Edit(NamedTuple):
    start: int
    end: int
    new: bytes
    # An old URL and the one that it becomes. Two different URLs must not become the same.
    rename: tuple[str, str] | None = None

    @property
    def is_removal(self) -> bool:
        return self.end > self.start and not self.new


def content_start(data: bytes) -> int:
    return len(BOM) if data.startswith(BOM) else 0


def positions(data: bytes, ascending_offsets: Iterable[int]) -> Iterator[tuple[int, int]]:
    """Line and column, from 1 and in characters, as XML counts them."""
    line = column = 1
    done = content_start(data)
    for offset in ascending_offsets:
        between = data[done:offset]
        if b"\r" in between:
            between = between.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        if breaks := between.count(b"\n"):
            line += breaks
            column = 1
            between = between[between.rindex(b"\n") + 1 :]
        column += len(between.decode(errors="replace"))
        done = max(done, offset)
        yield line, column


def line_of(data: bytes, offset: int) -> int:
    return next(positions(data, [offset]))[0]


def start_tag(data: bytes, offset: int) -> bytes:
    return next(re.compile(TAG).finditer(data, offset))[0]


def tag_name(data: bytes, offset: int) -> bytes:
    """The name, with its prefix, in the tag at an offset."""
    return next(re.compile(rb"[^\s<>/]*+(?<![</])").finditer(data, offset + 1))[0]


def element_end(data: bytes, offset: int) -> int:
    if plain := re.compile(_PLAIN_ELEMENT).match(data, offset):
        return plain.end()
    depth = 0
    for token in re.compile(_TOKEN).finditer(data, offset):
        text = token[0]
        if text.startswith(b"</"):
            depth -= 1
        elif not text.startswith((b"<!", b"<?")) and not text.endswith(b"/>"):
            depth += 1
        if not depth:
            return token.end()
    return len(data)


def element(data: bytes, offset: int) -> bytes:
    return data[offset : element_end(data, offset)]


def has_attributes(data: bytes, offset: int) -> bool:
    return b"=" in start_tag(data, offset)


def escape(text: str) -> bytes:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace("]]>", "]]&gt;").encode()


def set_text(data: bytes, offset: int, text: str) -> Edit | None:
    """Give the field at an offset new text, unless it has attributes or other markup in the old."""
    match = re.compile(_FIELD_TEXT).match(data, offset)
    if not match:
        return None
    if match["cdata"] is not None:
        old, start, new = match["cdata"], match.start("cdata"), text.encode()
    else:
        old, start, new = match["text"], match.start("text"), _escape_like(match["text"], text)
    # The white space around the old text stays.
    return Edit(start + len(old) - len(old.lstrip()), start + len(old.rstrip()), new)


def _escape_like(old: bytes, text: str) -> bytes:
    """Escape text, keeping the references that the old text had, such as &apos; or &#43;."""
    if b"&" not in old:
        return escape(text)
    from html import unescape

    references = {unescape(reference): reference for reference in set(re.findall("&[^;]*;", old.decode()))}
    spellings = {ord(char): reference for char, reference in references.items() if len(char) == 1}
    return text.translate({ord("&"): "&amp;", ord("<"): "&lt;"} | spellings).encode()


def remove_element(data: bytes, offset: int) -> Edit:
    """Remove the element at an offset, and its lines if it stands alone on them."""
    start, end = offset, element_end(data, offset)
    while data[start - 1] in b" \t":
        start -= 1
    rest_of_line = re.compile(rb"[ \t]*+(?:\r\n|\r|\n)").match(data, end)
    if rest_of_line and data[start - 1] in b"\r\n":
        return Edit(start, rest_of_line.end(), b"")
    return Edit(offset, end, b"")


def apply(data: bytes, edits: Iterable[Edit]) -> bytes:
    """Make edits that are in order and do not overlap."""
    pieces: list[bytes] = []
    done = 0
    for start, end, new, _ in edits:
        pieces += data[done:start], new
        done = end
    return b"".join([*pieces, data[done:]])
