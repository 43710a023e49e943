"""defusedxml's parser with DTDs forbidden, and the limits that it lacks. No other module imports XML."""

import re
from collections.abc import Callable
from itertools import islice
from xml.parsers.expat import ErrorString, ExpatError

from defusedxml.common import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from shenma_lint.text.language import Message

# expat copies a namespace into every name that uses it, so a long one multiplies memory.
MAX_NAMESPACE_LENGTH = 256
MAX_ATTRIBUTES = 500_000
# In a tag shorter than this, that copying is over too soon to matter.
LONG_TAG = 2**16
_CHUNK = 2**20


class Malformed(Exception):
    def __init__(self, offset: int, reason: str | Message) -> None:
        self.offset = offset
        self.reason = reason  # expat's words, or a message about one of our limits


class HasDoctype(Exception):
    def __init__(self, offset: int) -> None:
        self.offset = offset


class Parser:
    """Names arrive as `namespace}name`. Use it in a `with` block, which frees its buffers at once."""

    def __init__(self) -> None:
        self._defused = DefusedXMLParser(target=object(), encoding="utf-8", forbid_dtd=True)
        self._expat = self._defused.parser
        self._expat.DefaultHandlerExpand = None
        self._expat.StartNamespaceDeclHandler = self._declare
        self._expat.buffer_size = LONG_TAG
        self.prefixed_namespaces: set[str] = set()

    def __enter__(self) -> "Parser":
        return self

    def __exit__(self, *_: object) -> None:
        # Both objects are in a reference cycle with expat's handlers.
        vars(self._defused).clear()
        del self._expat

    @property
    def offset(self) -> int:
        offset: int = self._expat.CurrentByteIndex
        return offset

    def listen(
        self,
        start: Callable[[str, object], None] | None = None,
        end: Callable[[str], None] | None = None,
        text: Callable[[str], None] | None = None,
    ) -> None:
        self._expat.StartElementHandler = start
        self._expat.EndElementHandler = end
        self._expat.CharacterDataHandler = text

    def feed(self, chunk: bytes, final: bool = False) -> None:
        try:
            self._expat.Parse(chunk, final)
        except DefusedXmlException:
            raise HasDoctype(self.offset) from None
        except ExpatError as error:
            raise Malformed(max(0, self._expat.ErrorByteIndex), ErrorString(error.code)) from None

    def parse(self, data: bytes) -> None:
        _refuse_costly_tags(data)
        for start in range(0, len(data), _CHUNK):
            self.feed(data[start : start + _CHUNK])
            self._expat.intern.clear()  # it would keep every distinct name
        self.feed(b"", final=True)

    def _declare(self, prefix: str | None, namespace: str | None) -> None:
        if namespace and len(namespace) > MAX_NAMESPACE_LENGTH:
            raise Malformed(self.offset, Message("xml-syntax.long-namespace", limit=MAX_NAMESPACE_LENGTH))
        if prefix and namespace:
            self.prefixed_namespaces.add(namespace)


def _refuse_costly_tags(data: bytes) -> None:
    """expat builds all of a tag's attributes before a handler can object, so long tags are vetted first."""
    start = data.find(b"<")
    while start >= 0:
        if (later := data.rfind(b"<", start + 1, start + LONG_TAG)) >= 0:
            start = later
            continue
        end = data.find(b"<", start + 1)
        tag = data[start:end] if end >= 0 else data[start:]
        if tag[1:2] not in b"!?/":
            if next(islice(re.finditer(rb"""=\s*+["']""", tag), MAX_ATTRIBUTES, None), None):
                raise Malformed(start, Message("xml-syntax.attributes", limit=MAX_ATTRIBUTES))
            long_value = rb"""(?:"[^"]{%d}|'[^']{%d})""" % (
                MAX_NAMESPACE_LENGTH + 1,
                MAX_NAMESPACE_LENGTH + 1,
            )
            if re.search(rb"xmlns(?::[^\s:=]*+)?\s*+=\s*+" + long_value, tag):
                raise Malformed(start, Message("xml-syntax.long-namespace", limit=MAX_NAMESPACE_LENGTH))
        start = end
