"""The bulk reader: runs of regular entries, without a Python call for each element.

A pattern cuts a run into columns. It vouches only for literal tags and for values of plain ASCII; a second
guarded parser reads all other values, comments and extensions. In doubt it takes nothing, and the general
reader goes on. A property test holds the two equal. Without it, a large run takes 2.5 times as long.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property
from itertools import accumulate
from typing import NamedTuple, cast

from shenma_lint.core.markup import CDATA, COMMENT, start_tag
from shenma_lint.core.sitemap import ENTRY_TAGS, FIELDS, SPACE
from shenma_lint.reading.guarded import Malformed, Parser

# Small enough to stay in the processor's cache.
_WINDOW = 2**16
# Rare but legal in XML, so it can part values on their way through the parser.
_SEPARATOR = "\x7f"
# What XML hands over unchanged and what needs no trimming: printable ASCII, but for markup.
_VERBATIM = bytes(range(ord("!"), ord("~") + 1)).translate(None, b"<>&")
_GAP = rb"[ \t\r\n]*+"
_BEFORE_ENTRY = rb"%b(?:(?>%b)%b)*" % (_GAP, COMMENT, _GAP)
_EXTENSION_DEPTH = 5

_Cells = list[bytes | None]


class _Doubt(Exception):
    pass


class Run(NamedTuple):
    """Entries in a row. The pattern matches each, with the white space and comments before it."""

    pattern: re.Pattern[bytes]
    start: int
    end: int
    rows: range


class BulkReader:
    def __init__(self, data: bytes, root: str, root_offset: int, namespace: str) -> None:
        self._data = data
        self._root = root
        self._root_offset = root_offset
        self._namespace = namespace
        self._parser: Parser | None = None  # most files need none
        self._is_in_doubt = False

    def take(self, start: int, columns: Mapping[str, list[str | None]]) -> Run | None:
        """Adds the entries that come next to the columns. `start` must lie right in the root."""
        window = self._data[start : start + _WINDOW]
        if self._is_in_doubt or b"</%b>" % ENTRY_TAGS[self._root].encode() not in window:
            return None
        # A rich pattern also takes comments, CDATA and extensions, and the parser must read all that it took.
        for is_rich in (False, True):
            pattern = _entry_or_the_rest(self._root, is_rich)
            # For each match, the empty text before it and its groups. The last group is what no entry took.
            *cells, _ = pattern.split(window)
            rest = cells[-1] or b""
            taken = len(window) - len(rest)
            if not taken:
                continue
            if rest:
                cells_per_match = 1 + pattern.groups
                del cells[-cells_per_match:]
            try:
                if is_rich:
                    self._parse(window[:taken])
                texts = [self._column(pattern, cells, field) for field in columns]
            except (_Doubt, Malformed):
                self._is_in_doubt = True  # for good, since the state of the second parser is now unknown
                return None
            first_row = len(columns["loc"])
            for column, more in zip(columns.values(), texts, strict=True):
                column += more
            return Run(pattern, start, start + taken, range(first_row, len(columns["loc"])))
        return None

    def _column(self, pattern: re.Pattern[bytes], cells: _Cells, field: str) -> Iterable[str | None]:
        raw = cells[pattern.groupindex[field] :: 1 + pattern.groups]
        if field in ("loc", "lastmod") and all(raw):
            return self._texts(cast("list[bytes]", raw))
        distinct = [cell for cell in set(raw) if cell is not None]  # the other fields have few values
        texts: dict[bytes | None, str] = dict(zip(distinct, self._texts(distinct), strict=True))
        return map(texts.get, raw)

    def _texts(self, values: list[bytes]) -> list[str]:
        """What the parser makes of each field's raw content."""
        separator = _SEPARATOR.encode()
        # The last separator shows that nothing was held back, such as an unfinished reference.
        raw = separator.join([*values, b""])
        if raw.translate(None, _VERBATIM) == separator * len(values):
            return raw.decode().split(_SEPARATOR)[:-1]
        pieces: list[str] = []
        self._parse(raw, pieces.append)
        text = "".join(pieces)
        texts = text.split(_SEPARATOR)
        if texts.pop() or len(texts) != len(values):
            raise _Doubt
        if any(char in text for char in SPACE):
            return [value.strip(SPACE) for value in texts]
        return texts

    def _parse(self, content: bytes, on_text: Callable[[str], None] | None = None) -> None:
        if not self._parser:
            self._parser = Parser()
            self._parser.feed(start_tag(self._data, self._root_offset))
        self._parser.listen(text=on_text)
        self._parser.feed(content)
        # With a prefix for the sitemap's own namespace, a prefix no longer marks an extension.
        if self._namespace in self._parser.prefixed_namespaces:
            raise _Doubt


class Offsets:
    """Where entries and fields start. In a run that is found only when asked: most files have no finding."""

    def __init__(self, data: bytes, runs: Sequence[Run], others: Mapping[str | None, Sequence[int]]) -> None:
        self._data = data
        self._runs = runs
        self._others = others  # of the entries that are in no run
        self._starts: dict[int, list[int]] = {}  # of each match, by the number of the run

    @cached_property
    def _rows_so_far(self) -> list[int]:
        return [0, *accumulate(len(run.rows) for run in self._runs)]

    def of(self, row: int, field: str | None) -> int:
        from bisect import bisect_right

        number = bisect_right(self._runs, row, key=lambda run: run.rows.stop)
        if number == len(self._runs) or row not in self._runs[number].rows:
            return self._others[field][row - self._rows_so_far[number]]
        pattern, run_start, run_end, rows = self._runs[number]
        if number not in self._starts:
            self._starts[number] = list(map(re.Match.start, pattern.finditer(self._data, run_start, run_end)))
        start = self._starts[number][row - rows.start]
        entry = pattern.match(self._data, start) if field else None
        if entry and field and entry[field] is not None:
            return entry.start(field) - len(f"<{field}>")
        return next(re.compile(_BEFORE_ENTRY).finditer(self._data, start)).end()


@cache
def _entry_or_the_rest(root: str, is_rich: bool) -> re.Pattern[bytes]:
    """Fields in any order and any spacing, as in ` <url><priority>1</priority> <loc>…</loc></url>`."""
    value = rb"[^<]*+(?:(?>%b)[^<]*+)?" % CDATA if is_rich else rb"[^<]*+"
    # (?(1)(?!)) fails if group 1 has matched before: no field may come twice.
    children = [
        rb"%b>(?(%d)(?!))(?P<%b>%b)</%b>" % (field, group, field, value, field)
        for group, field in enumerate(map(str.encode, FIELDS[root]), 1)
    ]
    if is_rich:
        children += [rb"(?=[\w.-]++:|data>)" + _element(_EXTENSION_DEPTH), rb"(?>!--.*?-->)"]
    tag = ENTRY_TAGS[root].encode()
    entry = rb"<%b>%b(?:<(?:%b)%b)*</%b>" % (tag, _GAP, b"|".join(children), _GAP, tag)
    before = _BEFORE_ENTRY if is_rich else _GAP
    return re.compile(rb"%b%b|(.+)" % (before, entry), re.DOTALL)


def _element(depth: int) -> bytes:
    """An element after its `<`, such as `x:a b="c"/>` or `x:a><x:b>c</x:b></x:a>`.

    No text may hold a `>`, so one in an attribute cannot be taken for the end of its tag.
    """
    child = rb"|<" + _element(depth - 1) if depth > 1 else b""
    return rb"(?>[^!?/][^>]*+(?:(?<=/)>|>(?:[^<>]++|(?>%b)%b)*</[^>]*+>))" % (CDATA, child)
