"""The rule `xml-syntax`: from where the parser gave up to the mistake that a person made."""

import re
from collections.abc import Iterator
from functools import cache

from shenma_lint.checks.ampersands import NAME_CHARACTER, escape_ampersands
from shenma_lint.core.faults import Faults, file_fault
from shenma_lint.core.markup import Edit, content_start, line_of, tag_name
from shenma_lint.core.sitemap import CHILDREN, ENTRY_TAGS, FIELDS, NO_ROW, Failure, Sitemap
from shenma_lint.reading.guarded import MAX_TAG_BYTES
from shenma_lint.reading.sniff import first_tag, has_sitemap_tags
from shenma_lint.text.language import Message, character

_EXCERPT_BYTES = 40
_CONTEXT_BYTES = 100  # quoted before a bare `&`, to show its URL
_MAX_TEXT_BYTES = 1000  # more than a message shows
_CUT_SHORT = ("no element found", "unclosed token", "partial character", "unclosed CDATA section")

_ROOTS = {entry: root for root, entry in ENTRY_TAGS.items()}

_Cause = tuple[int, Message]


def check(sitemap: Sitemap) -> Iterator[Faults]:
    if sitemap.format != "malformed":
        return
    data = sitemap.data
    if not has_sitemap_tags(data):  # an index can list any file, even a secret one, so it is not quoted
        key = "xml-syntax.escaped" if b"&lt;urlset" in data else "xml-syntax.not-a-sitemap"
        yield file_fault("xml-syntax", sitemap.failure.offset, Message(key))
        return
    offset, message = _cause(data, sitemap.failure)

    @cache
    def fix(_: int) -> Edit | None:
        if message.key == "xml-syntax.blank-start":
            return Edit(content_start(data), offset, b"")
        return escape_ampersands(data) if message.key == "xml-syntax.ampersand" else None

    def with_why_left(place: int) -> Message:
        is_left = message.key == "xml-syntax.ampersand" and not fix(place)
        return Message(message.key, **message.values, left=Message("xml-syntax.left") if is_left else "")

    yield Faults("xml-syntax", [NO_ROW], lambda _: offset, with_why_left, fix)


def _cause(data: bytes, failure: Failure) -> _Cause:
    offset, reason, open_tags = failure
    if isinstance(reason, Message):
        return offset, reason
    line_start = max(data.rfind(b"\n", 0, offset) + 1, data.rfind(b"\r", 0, offset) + 1, content_start(data))
    if data.startswith(b"<<<<<<<", line_start):
        return line_start, Message("xml-syntax.conflict")
    if found := _bad_start(data, offset):
        return found
    if reason in _CUT_SHORT:
        return _cut_short(data, failure)
    if reason == "undefined entity":
        entity = re.compile(rb"&(?!(?:amp|lt|gt|quot|apos);|#)[^;]*+;").search(data, offset)
        if entity:
            return entity.start(), Message("xml-syntax.entity", text=_text(entity[0]))
    if reason == "unbound prefix":
        return offset, Message("xml-syntax.prefix", text=_undeclared_prefix(data, offset))
    if reason == "mismatched tag":
        return _mismatch(data, failure)
    if reason == "duplicate attribute":
        return offset, Message("xml-syntax.attribute-twice", text=_excerpt(data, offset).partition("=")[0])
    if reason.startswith("XML declaration") or data[:offset].lower().endswith(b"<?xml"):
        return offset, Message("xml-syntax.declaration")
    is_after_root = not open_tags and data.rfind(b"</", 0, max(0, offset - 1)) >= 0
    is_printable = data[offset : offset + 1] >= b" "
    if reason == "junk after document element" or (is_after_root and is_printable):
        return _after_root(data, offset)
    return _bad_character(data, offset)


def _bad_start(data: bytes, offset: int) -> _Cause | None:
    start = content_start(data)
    if escaped := re.compile(rb"\s*+(&(?:lt|#60|#x3[cC]);)\?xml").match(data, start):
        return escaped.start(1), Message("xml-syntax.escaped-declaration")
    if re.compile(rb"<\?xml[^<>]*+(?<!\?)>").match(data, start):
        return start, Message("xml-syntax.declaration")
    tag_offset, tag = first_tag(data)
    if tag in _ROOTS and not data.startswith(b"<?xml", offset):
        return tag_offset, Message("xml-syntax.root-never-opened", root=_ROOTS[tag])
    # Where the XML seems to begin, if something comes before it.
    xml = re.compile(rb"<(?:\?xml\s|urlset|sitemapindex)").search(data, start)
    if xml and xml.start() > start and offset <= xml.end():
        is_declaration = xml[0].startswith(b"<?")
        before = _text(data[start : xml.start()].strip(b" \t\r\n"))
        if before.startswith(("This XML file", "该 XML 文件", "此 XML 文件")):
            return start, Message("xml-syntax.browser", text=before)
        if is_declaration and not before:
            return xml.start(), Message("xml-syntax.blank-start")
        if not has_sitemap_tags(data[: xml.start()]):  # what holds entries must not be called spare text
            if is_declaration:
                return xml.start(), Message("xml-syntax.text-before", text=before)
            if not before.startswith("<"):
                return start, Message("xml-syntax.text-before", text=before)
    if data.startswith(b"<?xml", offset) and offset > start:
        return offset, Message("xml-syntax.second-declaration")
    return None


def _open_tag(data: bytes, name: str, offset: int) -> dict[str, object]:
    return {"tag": name.rpartition("}")[2], "line": line_of(data, offset)}


def _cut_short(data: bytes, failure: Failure) -> _Cause:
    offset, reason, open_tags = failure
    if data.startswith(b"<!--", offset):
        return offset, Message("xml-syntax.never-ends", start="<!--", end="-->")
    if reason == "unclosed CDATA section":
        start = data.find(b"<![CDATA[", max(0, data.rfind(b"]]>")))
        return start, Message("xml-syntax.never-ends", start="<![CDATA[", end="]]>")
    offset = min(offset, len(data.rstrip()))
    if not open_tags:
        return offset, Message("xml-syntax.no-root")
    # `<urlset>` at the end, for `</urlset>`, opens it twice, and the first is the one that was not closed.
    unclosed = next(tag for tag in open_tags if tag[0] == open_tags[-1][0])
    return offset, Message("xml-syntax.cut", **_open_tag(data, *unclosed))


def _mismatch(data: bytes, failure: Failure) -> _Cause:
    offset, _, open_tags = failure
    closed = _text(tag_name(data, offset - 1))
    names = [_text(tag_name(data, start)) for _, start in open_tags]
    if closed in (*CHILDREN.get(names[-1], ()), *FIELDS.get(names[-1], ())):  # it belongs inside the open tag
        return offset, Message("xml-syntax.never-opened", tag=closed)
    # `<loc>a<loc>` opens it twice, and the first is the one that was not closed.
    unclosed = open_tags[names.index(names[-1])]
    return offset, Message("xml-syntax.mismatch", text=closed, **_open_tag(data, *unclosed))


def _after_root(data: bytes, offset: int) -> _Cause:
    if data.startswith(b"</", offset - 1):  # the parser points past the `<` of a spare closing tag
        offset -= 1
    closing = re.compile(rb"</(urlset|sitemapindex)").search(data, 0, offset)
    if closing and re.compile(rb"<(?:urlset|sitemapindex)").search(data, offset):
        return offset, Message("xml-syntax.second-root", root=_text(closing[1]))
    if closing and has_sitemap_tags(data[offset:]):
        line = line_of(data, closing.start())
        return offset, Message("xml-syntax.entry-after-root", root=_text(closing[1]), line=line)
    root = re.search(rb"<(urlset|sitemapindex)(?P<closed>[^<>]*+(?<=/)>)?", data)
    if root and not closing:
        if root["closed"]:
            return root.start(), Message("xml-syntax.root-closed", root=_text(root[1]))
        return 0, Message("xml-syntax.text-before", text=_text(data[: root.start()].strip()))
    if has_sitemap_tags(data[offset:]):
        return offset, Message("xml-syntax.loose", text=_excerpt(data, offset))
    return offset, Message("xml-syntax.after-root", text=_excerpt(data, offset))


def _bad_character(data: bytes, offset: int) -> _Cause:
    """Where expat says only that a token is invalid."""
    here = data[offset : offset + _EXCERPT_BYTES]
    if forbidden := re.match(rb"[\0-\x08\x0b\x0c\x0e-\x1f]|\xef\xbf[\xbe\xbf]|&#\w*+;", here):
        return offset, Message("xml-syntax.control", text=_text(forbidden[0]))
    comment = data.rfind(b"<!--", 0, offset)
    is_in_a_comment = comment > data.rfind(b"-->", 0, offset)
    if is_in_a_comment and data.endswith(b"--", 0, offset):
        if comment == offset - len(b"<!--"):  # this comment starts inside an earlier one
            return data.rfind(b"<!--", 0, comment), Message("xml-syntax.never-ends", start="<!--", end="-->")
        return offset - 2, Message("xml-syntax.dashes")
    ampersand = data.rfind(b"&", 0, offset)
    if ampersand >= 0 and re.fullmatch(rb"&#?%b*+" % NAME_CHARACTER, data[ampersand:offset]):
        before = re.split(rb"[>\r\n]", data[max(0, ampersand - _CONTEXT_BYTES) : ampersand])[-1]
        around = _text(before).lstrip() + _excerpt(data, ampersand).partition("<")[0]
        return ampersand, Message("xml-syntax.ampersand", text=around)
    if data.endswith(b"]]", 0, offset) and here.startswith(b">"):
        return offset - 2, Message("xml-syntax.never-opened-cdata")
    tag_start = data.rfind(b"<", 0, offset)
    # Past a `>`, the parser can still be in the tag only if a quote was left open.
    if tag_start <= data.rfind(b">", 0, offset) and not data.count(b'"', max(tag_start, 0), offset) % 2:
        return offset, Message("xml-syntax.loose", text=_excerpt(data, offset))
    tag, char = data[tag_start:offset], _text(here)[:1]
    values = {"text": _excerpt(data, tag_start), "character": character(char or " ")}
    if not char.isascii():
        return offset, Message("xml-syntax.wide", **values)
    if tag.startswith(b"<!"):
        return offset, Message("xml-syntax.bang", **values)
    if not re.match(rb"</?[A-Za-z_]", tag):
        return offset, Message("xml-syntax.less-than", **values)
    if tag.count(b'"') % 2 or (b"=" in tag and char != "<"):
        return offset, Message("xml-syntax.attribute", **values)
    return offset, Message("xml-syntax.tag-end", **values)


def _undeclared_prefix(data: bytes, offset: int) -> str:
    tag = data[offset : offset + MAX_TAG_BYTES].partition(b">")[0]
    declared = {b"xml", b"xmlns", *re.findall(rb"xmlns:([^\s:=]++)", data[: offset + len(tag)])}
    used = re.findall(rb"[<\s]([^\s<:=\"']++):", tag)
    # One that an earlier tag declares, but only for itself, is as good as undeclared.
    undeclared = [prefix for prefix in used if prefix not in declared] or used
    return _text(b"".join(undeclared[:1]))


def _excerpt(data: bytes, offset: int) -> str:
    return _text(b"".join(data[offset : offset + _EXCERPT_BYTES].splitlines()[:1]))


def _text(raw: bytes) -> str:
    return raw[:_MAX_TEXT_BYTES].decode(errors="ignore")
