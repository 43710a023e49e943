"""Google's extensions, got from a well-formed file by pattern, so that they cost nothing unless wanted."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import islice
from operator import itemgetter

from shenma_lint.core.faults import Faults
from shenma_lint.core.sitemap import MAX_ITEMS, NO_ROW, SPACE, Sitemap
from shenma_lint.core.urls import JOINER
from shenma_lint.text.language import Message

_MAX_TAGS = 3 * MAX_ITEMS  # more than fit in a file, if each has a full URL
_NOT_MARKUP = rb"!--.*?-->|!\[CDATA\[.*?]]>|\?.*?\?>"


def declared_prefixes(sitemap: Sitemap) -> dict[bytes, str]:
    """The namespace of each prefix. Where one is declared twice, the first counts."""
    declarations = re.findall(rb"""xmlns:([\w.-]{1,40}+)\s*+=\s*+["']([^"'<]*+)""", sitemap.data)
    return {prefix: namespace.decode() for prefix, namespace in reversed(declarations)}


class ExtensionColumn:
    """The texts of some extension tags, or one attribute of them. An entry may have any number."""

    def __init__(self, sitemap: Sitemap, prefixes: Sequence[bytes], tags: str, attribute: str = "") -> None:
        self._sitemap = sitemap
        tag = rb"(?:%b):(?:%b)" % (b"|".join(map(re.escape, prefixes[:10])), tags.encode())
        other_attribute = rb"""\s++[^\s=>/]++\s*+=\s*+(?:"[^"]*+"|'[^']*+')"""
        if attribute:  # `<x:a b="c" href="…"`, giving the value with its opening quote
            value = rb"""(?:%b)*?\s++%b\s*+=\s*+("[^"]*+|'[^']*+)""" % (other_attribute, attribute.encode())
        else:  # `<x:a b="c">…</`, giving the text, which may be CDATA, with the `>` before it
            value = rb"(?:%b)*\s*+(>[^<]*+(?:<!\[CDATA\[(?>.*?]]>)[^<]*+)?(?=</)|/)" % other_attribute
        self._pattern = re.compile(rb"<(?:%b%b|%b)" % (tag, value, _NOT_MARKUP), re.DOTALL)
        raw = filter(None, map(itemgetter(1), islice(self._pattern.finditer(sitemap.data), _MAX_TAGS)))
        text = JOINER.encode().join([b"", *raw]).decode()
        self.values = re.split(r"\0.", text)[1:]
        if any(sign in text for sign in "&< \t\r\n"):
            self.values = list(map(_unescaped, self.values))

    @cached_property
    def _offsets(self) -> list[int]:
        matches = islice(self._pattern.finditer(self._sitemap.data), _MAX_TAGS)
        return [match.start() for match in matches if match[1]]

    def faults(self, rule: str, places: Sequence[int], message: Callable[[int], Message]) -> Faults:
        return Faults(rule, places, lambda place: self._offsets[place], message, row=self._row)

    def _row(self, place: int) -> int:
        rows, offset = range(self._sitemap.entries), self._sitemap.offset
        return max(NO_ROW, bisect_right(rows, self._offsets[place], key=lambda row: offset(row, None)) - 1)


def _unescaped(raw: str) -> str:
    if "<" in raw:
        return raw.replace("<![CDATA[", "").replace("]]>", "").strip(SPACE)
    if "&#" not in raw:  # the other references cannot stand in the host, which is all that is judged
        return raw.replace("&amp;", "&").strip(SPACE)
    from html import unescape

    return unescape(raw).strip(SPACE)
