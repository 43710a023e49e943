"""What the head of a web page tells a crawler. Pages are untrusted, and in any ASCII-based encoding."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from shenma_lint.site.disk import Disk
from shenma_lint.text.language import RunError

_FIRST_BYTES = 2**14
_MAX_BYTES = 2**20
# Group 1 is a `meta`, `link` or `base` tag. Group 3 is set where the head ends: at its closing tag, or at a
# tag that belongs in a body. What is never closed runs to the end, so nothing is read twice.
_TOKEN = rb"""(?sx) < (?:
      ( (?i:meta|link|base) [\s/] (?: [^>=]++ | =\s*+ (?: "[^"]*+" | '[^']*+' | ) ){0,200}+ )
    | !(?=--) (?: [^-]++ | -(?!->) )*+
    | (?i: (script|style|noscript|title|template) \b (?: [^<]++ | <(?!/\2) )*+ )
    | (?i: (?:html|head) \b )
    | ( [A-Za-z] | (?i:/head\b) ) .*
)"""
_ATTRIBUTE = rb"""([^\s=/"']++)\s*+(?:=\s*+(?:"([^"]*+)"|'([^']*+)'|(\S*+)))?"""
# `0; url=/new/` or `0;'/new/'`, giving the URL. `300` alone only reloads.
_REFRESH = r"""(?is)\s*+[\d.]++\s*+[;,\s]\s*+(?:url\s*+=\s*+)?['"]?([^'"]*+)"""


class Head(NamedTuple):
    refresh: str | None = None
    noindex: frozenset[str] = frozenset()  # for whom: `robots`, or a crawler's name in lower case
    canonicals: tuple[str, ...] = ()
    base: str = ""


def read_head(disk: Disk, path: str) -> Head:
    try:
        for limit in (_FIRST_BYTES, _MAX_BYTES):
            page = disk.read(path, limit)
            tokens = re.compile(_TOKEN).findall(page.replace(b"\0", b"?"), 0, page.rfind(b">") + 1)
            if len(page) < limit or (tokens and tokens[-1][2]):  # the file ended, or its head did
                break
    except RunError:
        return Head()
    refresh, noindex, canonicals, base = None, set(), [], ""
    for tag, attributes in _telling_tags([token[0] for token in tokens]):
        content = attributes.get("content", "")
        if tag == b"base":
            base = base or attributes.get("href", "")
        elif tag == b"link":
            if "canonical" in attributes.get("rel", "").lower().split():
                canonicals.append(attributes.get("href", ""))
        elif attributes.get("http-equiv", "").lower() == "refresh":
            if not refresh and (match := re.compile(_REFRESH).match(content)):
                refresh = match[1].strip()
        elif re.compile(r"(?i)(?:\A|[,;])\s*+none\s*+(?:[,;]|\Z)|\bnoindex\b").search(content):
            noindex.add(attributes.get("name", "").lower())
    return Head(refresh, frozenset(noindex), tuple(canonicals), base)


def _telling_tags(tags: list[bytes]) -> Iterator[tuple[bytes, dict[str, str]]]:
    """A head has dozens of tags, and only those with one of a few words are worth taking apart."""
    joined = b"\0".join([b"", *tags]).lower()
    numbers = set()
    for word in (b"canonical", b"noindex", b"none", b"refresh", b"\0base"):
        position = number = 0
        while (found := joined.find(word, position)) >= 0:
            number += joined.count(b"\0", position, found + 1)
            numbers.add(number - 1)
            position = found + 1
    for number in sorted(numbers):
        pairs = re.compile(_ATTRIBUTE).findall(tags[number], 4)
        # Reversed, since the first of two attributes with one name counts.
        yield (
            tags[number][:4].lower(),
            {_text(name).lower(): _text(a + b + c) for name, a, b, c in reversed(pairs)},
        )


def _text(raw: bytes) -> str:
    text = raw.decode(errors="surrogateescape").strip()
    if "&" not in text:
        return text
    from html import unescape

    return unescape(text[:10_000])
