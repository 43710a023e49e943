"""The bulk reader: regular files without a Python call for each element.

A pattern cuts runs of entries into columns. All that it takes on trust is the literal tags that it matched:
the guarded parser still reads every value, every comment and extension, and what stands around the entries.
At the first doubt the whole file goes to the general reader, and a property test holds the two equal.
"""

import re
from array import array
from collections.abc import Sequence
from itertools import islice

from shenma_lint.markup import CDATA, COMMENT
from shenma_lint.model import ENTRY_TAGS, FIELDS, MAX_FAULTS, SPACE, Sitemap
from shenma_lint.reading.general import Reader
from shenma_lint.reading.guarded import LONG_TAG, HasDoctype, Malformed, Parser

# Small enough to stay in the processor's cache, and to hold no tag that counts as long.
_WINDOW = LONG_TAG
# Rare but legal in XML, so it can part values on their way through the parser.
_SEPARATOR = "\x7f"
_GAP = rb"[ \t\r\n]*+"
_EXTENSION_DEPTH = 5


class _Doubt(Exception):
    pass


def read(data: bytes) -> Sitemap | None:
    try:
        return _read(data)
    except (_Doubt, Malformed, HasDoctype):
        return None


def _read(data: bytes) -> Sitemap:
    root_tag = re.compile(rb"<(urlset|sitemapindex)[^<>]*+(?<!/)>").search(data, 0, _WINDOW)
    if not root_tag:
        raise _Doubt
    kind = root_tag[1].decode()
    start = data.find(f"<{ENTRY_TAGS[kind]}>".encode(), root_tag.end(), _WINDOW)
    end = data.rfind(b"</" + root_tag[1])
    if not 0 < start < end:
        raise _Doubt
    sitemap = _read_frame(data, kind, start, end)
    with Parser() as parser:
        parser.feed(data[:start])
        pattern = _read_entries(sitemap, kind, parser, start, end)
        if sitemap.namespace in parser.prefixed_namespaces:  # then a prefix does not mark an extension
            raise _Doubt
    locs = sitemap.columns["loc"]
    if len(locs) > MAX_FAULTS and locs.count(None) > MAX_FAULTS:
        raise _Doubt
    sitemap.offset = _Offsets(pattern, FIELDS[kind], data, start)
    return sitemap


def _read_frame(data: bytes, kind: str, start: int, end: int) -> Sitemap:
    """Read the file with one empty entry for all of them, which proves that they stand right in the root."""
    stand_in = f"<{ENTRY_TAGS[kind]}/>".encode()
    sitemap = Reader(data[:start] + stand_in + data[end:]).read()
    if sitemap.kind != kind or sitemap.faults or sitemap.entries != 1 or sitemap.offset(0, None) != start:
        raise _Doubt
    if sitemap.root_close_offset != start + len(stand_in):
        raise _Doubt
    sitemap.data = data
    sitemap.root_close_offset = end
    sitemap.columns = {field: [] for field in FIELDS[kind]}
    return sitemap


def _read_entries(sitemap: Sitemap, kind: str, parser: Parser, start: int, end: int) -> re.Pattern[bytes]:
    """Fill the columns, and return the pattern that matches every entry."""
    rich = False
    pattern = _entry_pattern(kind, rich)
    stride = pattern.groups + 1
    while start < end:
        # The pattern looks two bytes past an entry.
        window = sitemap.data[start : min(start + _WINDOW, end + 2)]
        *cells, rest, _ = pattern.split(window)
        taken = len(window) - len(rest)
        if not taken:
            if rich:
                raise _Doubt
            rich = True
            pattern = _entry_pattern(kind, rich)
            continue
        if rich:
            parser.listen()
            parser.feed(window[:taken])
        for group, column in enumerate(sitemap.columns.values(), 1):
            column += _texts(parser, cells[group : 1 - stride : stride])
        start += taken
    return pattern


def _texts(parser: Parser, cells: list[bytes | None]) -> Sequence[str | None]:
    """What the parser makes of each field's raw content."""
    present = [cell for cell in cells if cell is not None]
    if not present:
        return [None] * len(cells)
    pieces: list[str] = []
    parser.listen(text=pieces.append)
    # The last separator shows that nothing was held back, such as an unfinished reference.
    parser.feed(_SEPARATOR.encode().join([*present, b""]))
    text = "".join(pieces)
    *texts, _ = text.split(_SEPARATOR)
    if len(texts) != len(present) or not text.endswith(_SEPARATOR):
        raise _Doubt
    if any(char in text for char in SPACE):
        texts = [value.strip(SPACE) for value in texts]
    if len(present) == len(cells):
        return texts
    remaining = iter(texts)
    return [None if cell is None else next(remaining) for cell in cells]


def _entry_pattern(kind: str, rich: bool) -> re.Pattern[bytes]:
    """One entry, with a group for each field, or else all the rest in a last group.

    The rich form, slower to compile and to run, also takes comments, CDATA and extensions.
    """
    value = rb"[^<]*+(?:(?>%b)[^<]*+)?" % CDATA if rich else rb"[^<]*+"
    # (?(1)(?!)) fails if group 1 has matched before: no field may come twice.
    children = [
        rb"%b>(?(%d)(?!))(%b)</%b>" % (field.encode(), group, value, field.encode())
        for group, field in enumerate(FIELDS[kind], 1)
    ]
    after = b""
    if rich:
        children += [rb"(?=[\w.-]++:|data>)" + _element(_EXTENSION_DEPTH), rb"(?>!--.*?-->)"]
        after = rb"(?:(?>%b)%b)*" % (COMMENT, _GAP)
    parts = {b"tag": ENTRY_TAGS[kind].encode(), b"gap": _GAP, b"child": b"|".join(children), b"after": after}
    entry = rb"<%(tag)b>%(gap)b(?:<(?:%(child)b)%(gap)b)*</%(tag)b>%(gap)b%(after)b(?=<[^!])" % parts
    return re.compile(entry + rb"|(.+)", re.DOTALL)


def _element(depth: int) -> bytes:
    """Any element, after its `<`. No text may hold a `>`, so one in an attribute cannot mislead."""
    child = rb"|<" + _element(depth - 1) if depth > 1 else b""
    return rb"(?>[^!?/][^>]*+(?:(?<=/)>|>(?:[^<>]++|(?>%b)%b)*</[^>]*+>))" % (CDATA, child)


class _Offsets:
    """Finds where entries start only as far as it is asked, since most files have no finding."""

    def __init__(self, pattern: re.Pattern[bytes], fields: Sequence[str], data: bytes, start: int) -> None:
        self._pattern = pattern
        self._fields = fields
        self._data = data
        self._later_starts = map(re.Match.start, pattern.finditer(data, start))
        self._starts = array("q")

    def __call__(self, row: int, field: str | None) -> int:
        if row >= len(self._starts):
            self._starts.extend(islice(self._later_starts, row + 100 - len(self._starts)))
        start = self._starts[row]
        if field and (entry := self._pattern.match(self._data, start)):
            text_start = entry.start(self._fields.index(field) + 1)
            return start if text_start < 0 else text_start - len(field) - len("<>")
        return start
