"""The general reader: every element, one by one. It is the authority on what a file holds."""

import re

from shenma_lint.core.markup import COMMENT, INSTRUCTION, TAG, line_of, tag_name
from shenma_lint.core.sitemap import ENTRY_TAGS, FIELDS, MAX_ITEMS, NO_ROW, SPACE, TAGS, Stray
from shenma_lint.reading.guarded import Malformed, Parser
from shenma_lint.text.language import Message

_MAX_DEPTH = 64
_ROOT, _ENTRY, _FIELD = 1, 2, 3
# What can stand between two tags, giving each line of text, or else a tag.
_BETWEEN_TAGS = rb"%b|%b|<!\[CDATA\[|]]>|([^< \t\r\n][^<\r\n]*+)|(%b|<)" % (COMMENT, INSTRUCTION, TAG)


class TooManyItems(Exception):
    pass


class GeneralReader:
    """Listens to a parser, and fills columns from what it is fed."""

    def __init__(self, data: bytes, parser: Parser, max_entries: int) -> None:
        self.root = self.namespace = ""
        self.root_offset = self.root_close_offset = 0
        self.handover_offset = -1  # of the latest tag after which an entry can start
        self.latest_offset = 0  # of the latest tag, or of where the bulk reader stopped
        self.columns: dict[str, list[str | None]] = {"loc": []}
        self.offsets: dict[str | None, list[int]] = {}  # of the entries that this reader took
        self.strays: list[Stray] = []
        self.open_tags: list[tuple[str, int]] = []
        self._data = data
        self._offset = parser.offset
        self._max_entries = max_entries
        self._fields: dict[str, str] = {}  # by the name that the parser gives
        self._entry_tag = ""
        self._unjudged_depth = 0  # of the outermost open element whose content is not judged
        self._has_loose_text = False  # since the latest tag
        self._values: dict[str, str] = {}  # of the open entry
        self._starts: dict[str | None, int] = {}
        self._text: list[str] = []
        parser.listen(self._start, self._end, self._characters)

    def _start(self, name: str, attributes: object) -> None:
        offset = self.latest_offset = self._offset()
        self._has_loose_text = False
        self.open_tags.append((name, offset))
        depth = len(self.open_tags)
        if self._unjudged_depth:
            if depth > _MAX_DEPTH:
                line = line_of(self._data, self.open_tags[_ENTRY - 1][1])
                raise Malformed(offset, Message("xml-syntax.deep", limit=_MAX_DEPTH, line=line))
        elif depth == _FIELD and (field := self._fields.get(name)) and field not in self._starts:
            self._starts[field] = offset
            self._text = []
        elif depth == _ENTRY and name == self._entry_tag:
            self._starts = {None: offset}
            self._values = {}
        elif depth == _ROOT:
            self._start_root(name, offset)
        else:
            self._unjudged_depth = depth
            if cause := self._stray_cause(name, offset, depth):
                self._note(cause, offset, name.rpartition("}")[2], depth - 1)

    def _start_root(self, name: str, offset: int) -> None:
        self.root_offset = offset
        self.namespace, _, self.root = name.rpartition("}")
        if self.root not in ENTRY_TAGS:
            self._unjudged_depth = _ROOT
            return
        self.handover_offset = offset
        qualifier = name.removesuffix(self.root)
        self._entry_tag = qualifier + ENTRY_TAGS[self.root]
        self._fields = {qualifier + field: field for field in FIELDS[self.root]}
        self.columns = {field: [] for field in FIELDS[self.root]}
        self.offsets = {field: [] for field in (None, *FIELDS[self.root])}

    def _stray_cause(self, name: str, offset: int, depth: int) -> str | None:
        namespace, _, tag = name.rpartition("}")
        if depth > _FIELD:
            return "in-field"
        if namespace != self.namespace and depth == _ENTRY:
            is_entry = tag_name(self._data, offset).decode() == ENTRY_TAGS[self.root]
            return "namespace" if is_entry else "extension"
        if namespace != self.namespace or (depth == _FIELD and tag == "data"):  # Baidu's block
            return None
        if depth == _FIELD and name in self._fields:
            return "twice"
        return "parent" if tag in TAGS else "unknown"

    def _characters(self, text: str) -> None:
        if self._unjudged_depth:
            return
        depth = len(self.open_tags)
        if depth == _FIELD:
            self._text.append(text)
        elif text.strip(SPACE) and not self._has_loose_text:
            self._has_loose_text = True
            self._note_loose_text(depth)

    def _note_loose_text(self, depth: int) -> None:
        """The parser hands text over late and with no position, so it is looked up in the file."""
        strays_before = len(self.strays)
        for token in re.compile(_BETWEEN_TAGS).finditer(self._data, self.latest_offset):
            text, tag = token.groups()
            if text:
                self._note("text", token.start(), text.decode().rstrip(SPACE), depth)
            elif tag and len(self.strays) > strays_before:
                break

    def _end(self, name: str) -> None:
        self.latest_offset = self._offset()
        self._has_loose_text = False
        depth = len(self.open_tags)
        self.open_tags.pop()
        if self._unjudged_depth:
            if depth == self._unjudged_depth:
                self._unjudged_depth = 0
        elif depth == _FIELD:
            self._values[self._fields[name]] = "".join(self._text).strip(SPACE)
        elif depth == _ENTRY:
            self._end_entry()
        else:
            self.root_close_offset = self.latest_offset

    def _end_entry(self) -> None:
        if len(self.columns["loc"]) >= self._max_entries:
            raise TooManyItems
        self.handover_offset = self.latest_offset
        for field, column in self.columns.items():
            column.append(self._values.get(field))
        entry_start = self._starts[None]
        for place, offsets in self.offsets.items():
            offsets.append(self._starts.get(place, entry_start))

    def _note(self, cause: str, offset: int, found: str, parent_depth: int) -> None:
        if len(self.strays) >= MAX_ITEMS:
            raise TooManyItems
        row = NO_ROW if parent_depth == _ROOT else len(self.columns["loc"])
        parent = self.open_tags[parent_depth - 1][0].rpartition("}")[2]
        self.strays.append(Stray(offset, row, cause, found, parent))
