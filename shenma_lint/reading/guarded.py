"""defusedxml's parser with DTDs forbidden, and the limits that it lacks. No other module imports XML."""

import re
from collections.abc import Callable
from xml.parsers.expat import ErrorString, ExpatError

from defusedxml.common import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from shenma_lint.core.markup import TAG
from shenma_lint.text.language import Message

MAX_TAG_BYTES = 2**16
# expat copies a namespace into every name that uses it, so a long one multiplies memory.
_MAX_NAMESPACE_LENGTH = 256
DOCTYPE = "doctype"


class Malformed(Exception):
    def __init__(self, offset: int, reason: str | Message) -> None:
        self.offset = offset
        self.reason = reason  # DOCTYPE, expat's words, or a message about one of our limits


class Parser:
    """Names arrive as `namespace}name`. Use it in a `with` block, which frees its buffers at once."""

    def __init__(self) -> None:
        self._defused = DefusedXMLParser(target=object(), encoding="utf-8", forbid_dtd=True)
        self._expat = self._defused.parser
        self._expat.DefaultHandlerExpand = None
        self._expat.StartNamespaceDeclHandler = self._declare
        self._expat.ProcessingInstructionHandler = self._instruct
        self.skipped = 0  # bytes of the file that were not fed, so that offsets stay the file's
        self.prefixed_namespaces: set[str] = set()
        self.has_instructions = False

    def __enter__(self) -> "Parser":
        return self

    def __exit__(self, *_: object) -> None:
        # Both objects are in a reference cycle with expat's handlers.
        vars(self._defused).clear()
        del self._expat

    def offset(self) -> int:
        offset: int = self._expat.CurrentByteIndex
        return offset + self.skipped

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
            raise Malformed(self.offset(), DOCTYPE) from None
        except ExpatError as error:
            raise Malformed(
                max(0, self._expat.ErrorByteIndex) + self.skipped, ErrorString(error.code)
            ) from None
        self._expat.intern.clear()  # it would keep every distinct name

    def _declare(self, prefix: str | None, namespace: str | None) -> None:
        if namespace and len(namespace) > _MAX_NAMESPACE_LENGTH:
            raise Malformed(self.offset(), Message("xml-syntax.long-namespace", limit=_MAX_NAMESPACE_LENGTH))
        if prefix and namespace:
            self.prefixed_namespaces.add(namespace)

    def _instruct(self, target: str, text: str) -> None:
        if not target.startswith("xml"):  # as `xml-stylesheet` does
            self.has_instructions = True


def refuse_long_tags(data: bytes) -> None:
    """expat builds all of a tag's attributes before a handler can object, so tags are measured first."""
    start = data.find(b"<")
    while 0 <= start < len(data) - MAX_TAG_BYTES:
        if (later := data.rfind(b"<", start + 1, start + MAX_TAG_BYTES)) >= 0:
            start = later
        elif data[start + 1] in b"!?" or re.compile(TAG).match(data, start, start + MAX_TAG_BYTES):
            start = data.find(b"<", start + 1)
        else:
            raise Malformed(start, Message("xml-syntax.long-tag", limit=MAX_TAG_BYTES))
