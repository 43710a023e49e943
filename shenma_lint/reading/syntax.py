"""The `xml-syntax` rule: from where the parser gave up to the cause, in a site owner's words."""

import re
from collections.abc import Sequence

from shenma_lint.core.markup import BOM, tag_name
from shenma_lint.core.model import Edit, Faults, file_fault
from shenma_lint.reading.guarded import Malformed
from shenma_lint.text.language import Message

_NAME = rb"[\w.:\x80-\xff-]"
_BARE_AMPERSAND = rb"&(?!#[0-9]++;|#x[0-9A-Fa-f]++;|[A-Za-z_:]%b*+;)" % _NAME
# Each takes memory while it is being repaired.
_MAX_AMPERSANDS = 1_000_000
_CUT_SHORT = ("no element found", "unclosed token", "partial character", "unclosed CDATA section")


def diagnose(data: bytes, error: Malformed, open_tags: Sequence[str]) -> Faults:
    offset, message = _cause(data, error, open_tags[-1].rpartition("}")[2] if open_tags else "")

    def repair() -> Edit | None:
        if message.key == "xml-syntax.blank-start":
            return _content_start(data), offset, b""
        if message.key == "xml-syntax.ampersand" and data.count(b"&") <= _MAX_AMPERSANDS:
            escaped = _escape_ampersands(data)
            return (0, len(data), escaped) if escaped != data else None
        return None

    return file_fault("xml-syntax", offset, message, repair)


def _cause(data: bytes, error: Malformed, open_tag: str) -> tuple[int, Message]:
    offset, reason = error.offset, error.reason
    if isinstance(reason, Message):
        return offset, reason
    line_start = max(data.rfind(b"\n", 0, offset) + 1, data.rfind(b"\r", 0, offset) + 1, _content_start(data))
    if data.startswith(b"<<<<<<<", line_start):
        return line_start, Message("xml-syntax.conflict")
    if found := _bad_start(data, offset):
        return found
    if reason in _CUT_SHORT:
        return _cut_short(data, offset, open_tag)
    if reason == "undefined entity":
        entity = re.compile(rb"&(?!(?:amp|lt|gt|quot|apos);|#)[^;]*+;").search(data, offset)
        if entity:
            return entity.start(), Message("xml-syntax.entity", text=_text(entity[0]))
    if reason == "unbound prefix":
        return offset, Message("xml-syntax.prefix", text=_undeclared_prefix(data, offset))
    if reason == "mismatched tag":
        closed = _text(tag_name(data, offset - 1))
        return offset, Message("xml-syntax.mismatch", text=closed, tag=open_tag)
    if reason == "junk after document element":
        return offset, Message("xml-syntax.after-root", text=_excerpt(data, offset))
    if reason.startswith("XML declaration") or data[:offset][-5:].lower() == b"<?xml":
        return offset, Message("xml-syntax.declaration")
    if forbidden := re.match(
        rb"[\0-\x08\x0b\x0c\x0e-\x1f]|\xef\xbf[\xbe\xbf]|&#\w*+;", data[offset : offset + 20]
    ):
        return offset, Message("xml-syntax.control", text=_text(forbidden[0]))
    ampersand = data.rfind(b"&", 0, offset)
    if ampersand >= 0 and re.fullmatch(rb"&#?%b*+" % _NAME, data[ampersand:offset]):
        before = re.split(rb"[>\r\n]", data[max(0, ampersand - 100) : ampersand])[-1]
        around = _text(before).lstrip() + _excerpt(data, ampersand).partition("<")[0]
        return ampersand, Message("xml-syntax.ampersand", text=around)
    return offset, Message("xml-syntax.other", text=_excerpt(data, offset), reason=reason)


def _bad_start(data: bytes, offset: int) -> tuple[int, Message] | None:
    start = _content_start(data)
    if escaped := re.compile(rb"\s*+(&(?:lt|#60|#x3[cC]);)\?xml").match(data, start):
        return escaped.start(1), Message("xml-syntax.escaped-declaration")
    first = re.compile(rb"<(?:(\?xml)\s|urlset|sitemapindex)").search(data, start)
    if first and first[1] and first.start() > start and offset <= first.end():
        before = data[start : first.start()].strip(b" \t\r\n")
        key = "xml-syntax.text-before" if before else "xml-syntax.blank-start"
        return first.start(), Message(key, text=_text(before))
    if data.startswith(b"<?xml", offset) and offset > start:
        return offset, Message("xml-syntax.second-declaration")
    return None


def _cut_short(data: bytes, offset: int, open_tag: str) -> tuple[int, Message]:
    if data.startswith(b"<!--", offset):
        return offset, Message("xml-syntax.open-comment")
    message = Message("xml-syntax.cut", tag=open_tag) if open_tag else Message("xml-syntax.no-root")
    return min(offset, len(data.rstrip())), message


def _undeclared_prefix(data: bytes, offset: int) -> str:
    tag = data[offset : offset + 4096].partition(b">")[0]
    used = [
        prefix for prefix in re.findall(rb"[<\s]([^\s<:=\"']++):", tag) if prefix not in (b"xml", b"xmlns")
    ]
    declared = set(re.findall(rb"xmlns:([^\s:=]++)", data[: offset + len(tag)]))
    return _text(next((prefix for prefix in used if prefix not in declared), used[0] if used else b""))


def _escape_ampersands(data: bytes) -> bytes:
    literal = rb"<!--.*?(?:-->|\Z)|<!\[CDATA\[.*?(?:]]>|\Z)|<\?.*?(?:\?>|\Z)"
    pattern = re.compile(literal + b"|" + _BARE_AMPERSAND, re.DOTALL)
    return pattern.sub(lambda match: b"&amp;" if match[0] == b"&" else match[0], data)


def _content_start(data: bytes) -> int:
    return len(BOM) if data.startswith(BOM) else 0


def _excerpt(data: bytes, offset: int) -> str:
    return _text(b"".join(data[offset : offset + 40].splitlines()[:1]))


def _text(raw: bytes) -> str:
    return raw[:1000].decode(errors="ignore")
