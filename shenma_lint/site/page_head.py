"""The tags in the head of a web page. Pages are untrusted, and in any ASCII-based encoding."""

import re
from functools import cached_property
from operator import itemgetter

from shenma_lint.core.paths import display_path
from shenma_lint.files.disk import Disk
from shenma_lint.text.language import Message, RunError

_FIRST_BYTES = 2**14  # enough for most heads
_MAX_BYTES = 2**24
_MAX_TAGS = 1000  # of one kind, such as canonical links
_MAX_VALUE_LENGTH = 2048
# A `>` right after a closing quote ends the tag, as in most. Otherwise it may stand inside a value.
_ATTRIBUTES = rb"""(?: [^>]*+ (?<=[^=\s]") | (?> [^>=]++ | =\s*+ (?: "[^"]*+" | '[^']*+' | ) )*+ )"""
# This is four times as fast as html.parser. What is never closed runs to the end, so nothing is read twice.
_TOKEN = rb"""(?isx) < (?:
      ( (?:meta|link|base) [\s/] %b )
    | !(?=--) (?> [^-]++ | -(?!->) )*+                                      # a comment
    | ( (script|style|noscript|title|template|textarea) \b %b )
      (?> [^<]++ | <(?!/\3) )*+                                             # in which no tag counts
    | (body) [\s/>] .*
)""" % (_ATTRIBUTES, _ATTRIBUTES)
_ATTRIBUTE = r"""(?a)([^\s=/"']++)\s*+(?:=\s*+(?:"([^"]*+)"|'([^']*+)'|(\S*+)))?"""


class Head:
    """All that comes before `<body>`. Raises RunError if that cannot be read."""

    def __init__(self, disk: Disk, path: str) -> None:
        for limit in (_FIRST_BYTES, _MAX_BYTES):
            page = disk.read_ascii_based(path, limit)
            tokens = re.compile(_TOKEN).findall(page.replace(b"\0", b"?"), 0, page.rfind(b">") + 1)
            if len(page) < limit or (tokens and tokens[-1][-1]):  # the file ended, or `<body>` came
                break
        else:
            raise RunError(Message("long-head", path=display_path(path), limit=_MAX_BYTES))
        self._path = path
        self._tags = b"\0".join(
            [b"", *map(itemgetter(0), tokens), *filter(None, map(itemgetter(1), tokens)), b""]
        )
        self._lower_case = self._tags.lower()

    def tags(self, name: bytes, holding: bytes) -> list[dict[str, str]]:
        """The attributes of each tag of this name that has a word in it, both given in lower case.

        A head has dozens of tags, and taking all apart would be most of a run. Raises RunError.
        """
        tags = []
        end = 0
        while (found := self._lower_case.find(holding, end)) >= 0:
            start = self._tags.rfind(b"\0", 0, found) + 1
            end = self._tags.find(b"\0", found)
            if self._lower_case.startswith(name, start):
                tags.append(_attributes(self._tags[start + len(name) : end]))
            if len(tags) > _MAX_TAGS:
                raise RunError(Message("crowded-head", path=display_path(self._path), limit=_MAX_TAGS))
        return tags

    @cached_property
    def base_href(self) -> str:
        """What its relative links start from, if a `<base>` says so."""
        return next((tag["href"] for tag in self.tags(b"base", holding=b"base") if "href" in tag), "")


def _attributes(raw: bytes) -> dict[str, str]:
    text = raw.decode(errors="surrogateescape")
    attributes: dict[str, str] = {}
    for name, double_quoted, single_quoted, bare in re.findall(_ATTRIBUTE, text):
        value = (double_quoted or single_quoted or bare)[:_MAX_VALUE_LENGTH].strip()
        if "&" in value:
            from html import unescape

            value = unescape(value)
        attributes.setdefault(name.lower(), value)
    return attributes
