"""Reads one file as a sitemap, or says why it is none: the rules that end a file's checking."""

from shenma_lint.core.engines import Engines
from shenma_lint.core.model import ENTRY_TAGS, NAMESPACE, Faults, Sitemap, file_fault
from shenma_lint.reading import bulk, sniff
from shenma_lint.reading.encoding import Decoded
from shenma_lint.reading.general import Reader
from shenma_lint.reading.guarded import HasDoctype, Malformed
from shenma_lint.reading.source import BadGzip, TooLarge, read_content
from shenma_lint.text.language import Message, did_you_mean


class Loader:
    """For one path. `listed` says that an index names it, so it must be a sitemap and may be any file."""

    def __init__(self, path: str, engines: Engines, listed: bool, size_limit: int | None = None) -> None:
        self._path = path
        self._engines = engines
        self._listed = listed
        self.size_limit = size_limit or engines.smallest_file.file_bytes
        self.decoded = Decoded(b"")

    def load(self) -> Sitemap:
        """Raises Problem if the file cannot be read at all."""
        try:
            self.decoded = decoded = Decoded(read_content(self._path, self.size_limit))
        except BadGzip as error:
            return _unread(b"", file_fault("gzip", 0, error.message))
        except TooLarge as error:
            key = "file-size.packed" if error.size is None else "file-size"
            engine = self._engines.smallest_file.name
            message = Message(key, size=error.size, limit=self.size_limit, engine=engine)
            return _unread(b"", file_fault("file-size", 0, message))
        sitemap = self.interpret(decoded.data, decoded.readable)
        if decoded.fault and not sitemap.skipped:
            sitemap.faults.insert(0, decoded.fault)
        sitemap.repairable = sitemap.repairable and decoded.certain
        return sitemap

    def interpret(self, data: bytes, readable: bool = True) -> Sitemap:
        tag_offset, tag = sniff.first_tag(data)
        if sniff.is_html(tag):
            return _unread(data, file_fault("root", tag_offset, Message("root.html")))
        if sniff.is_feed(tag, data):
            return self._other_format(data, tag_offset, "feed")
        if not tag and sniff.is_blank(data):
            return _unread(data, file_fault("root", 0, Message("root.empty")))
        if not tag and self._path.lower().endswith((".txt", ".txt.gz")) and not sniff.has_sitemap_tags(data):
            return self._other_format(data, 0, "text")
        if (not tag and sniff.has_front_matter(data)) or sniff.has_template_tag(data):
            return _skipped(Message("skipped.template"))
        if not readable:
            return _unread(data)
        sitemap = bulk.read(data)
        return self._read_in_full(data) if sitemap is None else sitemap

    def _read_in_full(self, data: bytes) -> Sitemap:
        reader = Reader(data)
        try:
            sitemap = reader.read()
        except HasDoctype as error:
            offset = max(0, data.rfind(b"<!DOCTYPE", 0, error.offset + 1))
            return _unread(data, file_fault("doctype", offset, Message("doctype")))
        except Malformed as error:
            return self._malformed(data, error, reader.open_tags)
        if sitemap.kind:
            return sitemap
        if sniff.has_sitemap_tags(data) or sitemap.namespace == NAMESPACE:
            message = Message(
                "root.other", tag=reader.root_name, hint=did_you_mean(reader.root_name, ENTRY_TAGS)
            )
        elif self._listed:
            message = Message("root.listed")
        else:
            return _skipped(Message("skipped.foreign"))
        return _unread(data, file_fault("root", sitemap.root_offset, message))

    def _malformed(self, data: bytes, error: Malformed, open_tags: list[str]) -> Sitemap:
        from shenma_lint.reading.syntax import diagnose

        if not sniff.has_sitemap_tags(data):  # it may be a secret, so it is not quoted
            return _unread(data, file_fault("xml-syntax", error.offset, Message("xml-syntax.not-a-sitemap")))
        sitemap = _unread(data, diagnose(data, error, open_tags))
        sitemap.repairable = True
        return sitemap

    def _other_format(self, data: bytes, offset: int, name: str) -> Sitemap:
        if objector := self._engines.first(lambda engine: name not in engine.also_takes):
            return _unread(data, file_fault("root", offset, Message(f"root.{name}", engine=objector.name)))
        return _skipped(Message(f"skipped.{name}"))


def _unread(data: bytes, *faults: Faults) -> Sitemap:
    sitemap = Sitemap(data)
    sitemap.faults += faults
    sitemap.repairable = False
    return sitemap


def _skipped(reason: Message) -> Sitemap:
    sitemap = _unread(b"")
    sitemap.skipped = reason
    return sitemap
