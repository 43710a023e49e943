"""Google's extensions, got from a well-formed file by pattern, so that they cost nothing unless wanted."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from operator import itemgetter

from shenma_lint.core.sitemap import NO_ROW, SPACE, Sitemap
from shenma_lint.core.urls import JOINER

_NOT_MARKUP = rb"!--.*?-->|!\[CDATA\[.*?]]>|\?.*?\?>"
_ATTRIBUTE = rb"""\s++[^\s=>/]++\s*+=\s*+(?:"[^"]*+"|'[^']*+')"""


def declared_prefixes(sitemap: Sitemap) -> dict[bytes, str]:
    """The namespace of each prefix. Where one is declared twice, the first counts."""
    declarations = re.findall(rb"""xmlns:([\w.-]++)\s*+=\s*+["']([^"'<]*+)""", sitemap.data)
    return {prefix: namespace.decode() for prefix, namespace in reversed(declarations)}


def used_prefixes(sitemap: Sitemap) -> set[bytes]:
    return set(map(itemgetter(1), re.finditer(rb"(?s)<(?:([\w.-]++):|%b)" % _NOT_MARKUP, sitemap.data)))


class ExtensionColumn:
    """The texts of some extension tags, or one attribute of them. An entry may have any number."""

    def __init__(self, sitemap: Sitemap, prefixes: Sequence[bytes], tags: str, attribute: str = "") -> None:
        self._sitemap = sitemap
        tag = rb"(?:%b):(?:%b)" % (b"|".join(map(re.escape, prefixes)), tags.encode())
        # The group starts one character early, so that an empty value still differs from a comment.
        if attribute:  # `<x:a b="c" href="…"`
            value = rb"""(?:%b)*?\s++%b\s*+=\s*+("[^"]*+|'[^']*+)""" % (_ATTRIBUTE, attribute.encode())
        else:  # `<x:a b="c">…</`, with text or CDATA, or `<x:a/>`
            value = rb"(?:%b)*\s*+(>[^<]*+(?:<!\[CDATA\[(?>.*?]]>)[^<]*+)?(?=</)|/)" % _ATTRIBUTE
        self._pattern = re.compile(rb"<(?:%b%b|%b)" % (tag, value, _NOT_MARKUP), re.DOTALL)
        raw = filter(None, self._pattern.findall(sitemap.data))
        text = JOINER.encode().join([b"", *raw]).decode()
        self.values = re.split(r"\0.", text)[1:]
        if any(sign in text for sign in "&<" + SPACE):
            self.values = list(map(_unescaped, self.values))

    @cached_property
    def _offsets(self) -> list[int]:
        return [match.start() for match in self._pattern.finditer(self._sitemap.data) if match[1]]

    def offset(self, number: int) -> int:
        return self._offsets[number]

    def row(self, number: int) -> int:
        """That of the entry which holds a value."""
        rows = range(self._sitemap.entries)
        entries_so_far = bisect_right(
            rows, self.offset(number), key=lambda row: self._sitemap.offset(row, None)
        )
        return entries_so_far - 1 if entries_so_far else NO_ROW


def _unescaped(raw: str) -> str:
    from html import unescape

    if "<" in raw:
        return raw.replace("<![CDATA[", "").replace("]]>", "").strip(SPACE)
    return unescape(raw).strip(SPACE)
