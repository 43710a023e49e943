"""The bulk reader: regular files without a Python call for each element.

A pattern cuts runs of entries into columns. It vouches only for literal tags and for values of plain ASCII:
the guarded parser reads all other values, every comment and extension, and what stands around the entries.
At the first doubt the whole file goes to the general reader, and a property test holds the two equal.
"""

import re
from array import array
from collections.abc import Iterable, Iterator
from itertools import islice

from shenma_lint.core.markup import CDATA, COMMENT
from shenma_lint.core.model import ENTRY_TAGS, FIELDS, MAX_FAULTS, SPACE, Sitemap
from shenma_lint.reading.general import Reader
from shenma_lint.reading.guarded import LONG_TAG, HasDoctype, Malformed, Parser

# Small enough to stay in the processor's cache, and to hold no tag that counts as long.
_WINDOW = LONG_TAG
# Rare but legal in XML, so it can part values on their way through the parser.
_SEPARATOR = "\x7f"
# What XML hands over unchanged and what needs no trimming: printable ASCII, but for markup.
_VERBATIM = bytes(range(ord("!"), ord("~") + 1)).translate(None, b"<>&")
_GAP = rb"[ \t\r\n]*+"
_EXTENSION_DEPTH = 5
_LONGEST_LITERAL = 1000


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
    if len(locs) > MAX_FAULTS and sum(not loc for loc in locs) > MAX_FAULTS:
        raise _Doubt
    sitemap.offset = _Offsets(pattern, data, start)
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
    """Fill the columns, and return a pattern that matches every entry."""
    patterns = _patterns(kind, sitemap.data[start : start + _WINDOW])
    pattern, rich = next(patterns)
    while start < end:
        # The pattern looks two bytes past an entry.
        window = sitemap.data[start : min(start + _WINDOW, end + 2)]
        # For each match, the empty text before it and its groups. The last match is the rest.
        cells, stride = pattern.split(window), pattern.groups + 1
        taken = len(window) - len(cells[-2])
        if not taken:
            pattern, rich = next(patterns)
            continue
        if rich:
            parser.listen()
            parser.feed(window[:taken])
        for field, column in sitemap.columns.items():
            if group := pattern.groupindex.get(field):
                raw = cells[group : -1 - stride : stride]
                column += _texts(parser, raw, repetitive=field in ("changefreq", "priority"))
            else:
                column += [None] * (len(cells) // stride - 1)
        start += taken
    return pattern


def _texts(parser: Parser, cells: list[bytes | None], repetitive: bool) -> Iterable[str | None]:
    """What the parser makes of each field's raw content."""
    if not repetitive and all(cells):
        return _parsed(parser, cells)  # type: ignore[arg-type]
    distinct = [cell for cell in set(cells) if cell is not None]
    texts: dict[bytes | None, str] = dict(zip(distinct, _parsed(parser, distinct), strict=True))
    return map(texts.get, cells)


def _parsed(parser: Parser, values: list[bytes]) -> list[str]:
    separator = _SEPARATOR.encode()
    # The last separator shows that nothing was held back, such as an unfinished reference.
    raw = separator.join([*values, b""])
    if raw.translate(None, _VERBATIM) == separator * len(values):
        return raw.decode().split(_SEPARATOR)[:-1]
    pieces: list[str] = []
    parser.listen(text=pieces.append)
    parser.feed(raw)
    text = "".join(pieces)
    texts = text.split(_SEPARATOR)
    if texts.pop() or len(texts) != len(values):
        raise _Doubt
    return [value.strip(SPACE) for value in texts] if any(char in text for char in SPACE) else texts


def _patterns(kind: str, sample: bytes) -> Iterator[tuple[re.Pattern[bytes], bool]]:
    """Ever more general and slower patterns for an entry, and whether each is rich.

    A rich one also takes comments, CDATA and extensions, and the parser must then read all that it took.
    """
    tag, fields = ENTRY_TAGS[kind].encode(), [field.encode() for field in FIELDS[kind]]
    if like_first := _like_first(tag, fields, sample):
        yield _or_the_rest(like_first + _GAP), False
    for rich in (False, True):
        value = rb"[^<]*+(?:(?>%b)[^<]*+)?" % CDATA if rich else rb"[^<]*+"
        # (?(1)(?!)) fails if group 1 has matched before: no field may come twice.
        children = [
            rb"%b>(?(%d)(?!))(?P<%b>%b)</%b>" % (field, group, field, value, field)
            for group, field in enumerate(fields, 1)
        ]
        if rich:
            children += [rb"(?=[\w.-]++:|data>)" + _element(_EXTENSION_DEPTH), rb"(?>!--.*?-->)"]
        entry = rb"<%b>%b(?:<(?:%b)%b)*</%b>%b" % (tag, _GAP, b"|".join(children), _GAP, tag, _GAP)
        yield _or_the_rest(entry + rb"(?:(?>%b)%b)*" % (COMMENT, _GAP) if rich else entry), rich
    raise _Doubt


def _like_first(tag: bytes, fields: list[bytes], sample: bytes) -> bytes | None:
    """A generator writes every entry alike, and literal text is the fastest to match."""
    pattern, unused = b"<%b>" % tag, set(fields)
    rest, closing, _ = sample.removeprefix(pattern).partition(b"</%b>" % tag)
    while field := re.match(rb"(%b<(\w++)>)[^<]*+(</\2>)" % _GAP, rest):
        if field[2] not in unused:
            return None
        unused.remove(field[2])
        pattern += rb"%b(?P<%b>[^<]*+)%b" % field.groups()
        rest = rest[field.end() :]
    is_plain = closing and not rest.strip(SPACE.encode())
    return pattern + rest + closing if is_plain and len(pattern + rest) < _LONGEST_LITERAL else None


def _or_the_rest(entry: bytes) -> re.Pattern[bytes]:
    # An entry counts only once the next tag is in sight, so that no window ends in a gap or a comment.
    return re.compile(entry + rb"(?=<[^!])|(.+)", re.DOTALL)


def _element(depth: int) -> bytes:
    """Any element, after its `<`. No text may hold a `>`, so one in an attribute cannot mislead."""
    child = rb"|<" + _element(depth - 1) if depth > 1 else b""
    return rb"(?>[^!?/][^>]*+(?:(?<=/)>|>(?:[^<>]++|(?>%b)%b)*</[^>]*+>))" % (CDATA, child)


class _Offsets:
    """Finds where entries start only as far as it is asked, since most files have no finding."""

    def __init__(self, pattern: re.Pattern[bytes], data: bytes, start: int) -> None:
        self._pattern = pattern
        self._data = data
        self._later_starts = map(re.Match.start, pattern.finditer(data, start))
        self._starts = array("q")

    def __call__(self, row: int, field: str | None) -> int:
        if row >= len(self._starts):
            self._starts.extend(islice(self._later_starts, row + 100 - len(self._starts)))
        start = self._starts[row]
        if field and field in self._pattern.groupindex and (entry := self._pattern.match(self._data, start)):
            text_start = entry.start(field)
            return start if text_start < 0 else text_start - len(field) - len("<>")
        return start
