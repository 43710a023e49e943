"""The tags in the head of a web page. Pages are untrusted, and in any ASCII-based encoding."""

import re
from collections.abc import Iterator

from shenma_lint.core.paths import display_path
from shenma_lint.files.disk import Disk
from shenma_lint.text.language import Message, RunError

_FIRST_BYTES = 2**14  # enough for most heads
_MAX_BYTES = 2**24
_MAX_VALUE_BYTES = 2048
_ATTRIBUTES = rb"""(?: [^>=]++ | =\s*+ (?: "[^"]*+" | '[^']*+' | ) )*+"""
# This is four times as fast as html.parser. What is never closed runs to the end, so nothing is read twice.
_TOKEN = rb"""(?isx) < (?:
      ( (?:meta|link|base) [\s/] %b )
    | !(?=--) (?: [^-]++ | -(?!->) )*+                                      # a comment
    | ( (script|style|noscript|title|template|textarea) \b %b )
      (?: [^<]++ | <(?!/\3) )*+                                             # in which no tag counts
    | (body) [\s/>] .*
)""" % (_ATTRIBUTES, _ATTRIBUTES)
_ATTRIBUTE = rb"""([^\s=/"']++)\s*+(?:=\s*+(?:"([^"]*+)"|'([^']*+)'|(\S*+)))?"""


class Head:
    """All that comes before `<body>`. Raises RunError if that cannot be read."""

    def __init__(self, disk: Disk, path: str) -> None:
        for limit in (_FIRST_BYTES, _MAX_BYTES):
            page = disk.read(path, limit)
            tokens = re.compile(_TOKEN).findall(page.replace(b"\0", b"?"), 0, page.rfind(b">") + 1)
            if len(page) < limit or (tokens and tokens[-1][-1]):  # the file ended, or `<body>` came
                break
        else:
            raise RunError(Message("long-head", path=display_path(path), limit=_MAX_BYTES))
        self._tags = b"\0".join([b"", *(tag or opener for tag, opener, _, _ in tokens), b""])
        self._lower_case = self._tags.lower()

    def tags(self, name: bytes, holding: bytes) -> Iterator[dict[str, str]]:
        """The attributes of each tag of this name that has a word in it, both given in lower case.

        A head has dozens of tags, and taking all apart would be most of a run.
        """
        end = 0
        while (found := self._lower_case.find(holding, end)) >= 0:
            start = self._tags.rfind(b"\0", 0, found) + 1
            end = self._tags.find(b"\0", found)
            if self._lower_case.startswith(name, start):
                attributes: dict[str, str] = {}
                for key, *spellings in re.compile(_ATTRIBUTE).findall(self._tags, start + len(name), end):
                    attributes.setdefault(_text(key).lower(), _text(b"".join(spellings)))
                yield attributes


def _text(raw: bytes) -> str:
    text = raw[:_MAX_VALUE_BYTES].decode(errors="surrogateescape").strip()
    if "&" not in text:
        return text
    from html import unescape

    return unescape(text)
