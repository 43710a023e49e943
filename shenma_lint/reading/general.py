"""The general reader: every element, one by one. It is the authority on what a file holds."""

from collections import defaultdict
from contextlib import suppress

from shenma_lint.core.model import ENTRY_TAGS, FIELDS, MAX_FAULTS, NO_ENTRY, SPACE, TAGS, Faults, Sitemap
from shenma_lint.reading.guarded import Malformed, Parser
from shenma_lint.text.language import Message, did_you_mean

MAX_DEPTH = 64
_ROOT, _ENTRY, _FIELD = 1, 2, 3

_Oddity = tuple[int, int, str, str, str]  # offset, row, message key, the tag or text, and its parent


class _TooManyFaults(Exception):
    pass


class Reader:
    def __init__(self, data: bytes) -> None:
        self.sitemap = Sitemap(data)
        self.root_name = ""
        self.open_tags: list[str] = []
        self._fields: dict[str, str] = {}  # from the name that the parser gives
        self._entry_tag = ""
        self._offsets: dict[str | None, list[int]] = {}
        self._oddities: dict[str, list[_Oddity]] = defaultdict(list)
        self._fault_count = 0
        self._unjudged_depth = 0  # of the outermost open element whose content is not judged
        self._text_reported = [False] * _FIELD  # by depth
        self._values: dict[str, str] = {}  # of the open entry
        self._starts: dict[str | None, int] = {}
        self._text: list[str] = []

    def read(self) -> Sitemap:
        """Raises Malformed or HasDoctype. The kind stays None if the root is not a sitemap's."""
        sitemap, offsets = self.sitemap, self._offsets
        with Parser() as self._parser, suppress(_TooManyFaults):
            self._parser.listen(self._start, self._end, self._characters)
            self._parser.parse(sitemap.data)
        sitemap.read_in_part = self._fault_count > MAX_FAULTS
        sitemap.offset = lambda row, field: offsets[field][row]
        sitemap.faults = [
            _as_faults(rule, sorted(found), sitemap.entries) for rule, found in self._oddities.items()
        ]
        return sitemap

    def _start(self, name: str, attributes: object) -> None:
        self.open_tags.append(name)
        depth = len(self.open_tags)
        if self._unjudged_depth:
            if depth > MAX_DEPTH:
                raise Malformed(self._parser.offset, Message("xml-syntax.deep", limit=MAX_DEPTH))
        elif depth == _FIELD and (field := self._fields.get(name)) and field not in self._starts:
            self._starts[field] = self._parser.offset
            self._text = []
        elif depth == _ENTRY and name == self._entry_tag:
            self._starts = {None: self._parser.offset}
            self._values = {}
            self._text_reported[_ENTRY] = False
        elif depth == _ROOT:
            self._start_root(name)
        else:
            self._unjudged_depth = depth
            self._judge_stranger(name, depth)

    def _start_root(self, name: str) -> None:
        sitemap = self.sitemap
        sitemap.root_offset = self._parser.offset
        sitemap.namespace, _, self.root_name = name.rpartition("}")
        if self.root_name not in ENTRY_TAGS:
            self._unjudged_depth = _ROOT
            return
        sitemap.kind = kind = self.root_name
        qualifier = name.removesuffix(kind)
        self._entry_tag = qualifier + ENTRY_TAGS[kind]
        self._fields = {qualifier + field: field for field in FIELDS[kind]}
        sitemap.columns = {field: [] for field in FIELDS[kind]}
        self._offsets.update({field: [] for field in (None, *FIELDS[kind])})

    def _judge_stranger(self, name: str, depth: int) -> None:
        namespace, _, tag = name.rpartition("}")
        if depth > _FIELD:
            key = "element-misplaced.in-field"
        elif namespace != self.sitemap.namespace or (depth == _FIELD and tag == "data"):  # Baidu's block
            return
        elif depth == _FIELD and name in self._fields:
            key = "element-misplaced.twice"
        else:
            key = "element-misplaced.parent" if tag in TAGS else "element-unknown"
        self._note(key, self._parser.offset, tag, depth - 1)

    def _characters(self, text: str) -> None:
        if self._unjudged_depth:
            return
        depth = len(self.open_tags)
        if depth == _FIELD:
            self._text.append(text)
        elif text.strip(SPACE) and not self._text_reported[depth]:
            self._text_reported[depth] = True
            offset = self._starts[None] if depth == _ENTRY else self.sitemap.root_offset
            self._note("element-misplaced.text", offset, text.strip(SPACE), depth)

    def _end(self, name: str) -> None:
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
            self.sitemap.root_close_offset = self._parser.offset

    def _end_entry(self) -> None:
        entry_start = self._starts[None]
        for field, column in self.sitemap.columns.items():
            column.append(self._values.get(field))
        for place, offsets in self._offsets.items():
            offsets.append(self._starts.get(place, entry_start))
        if not self._values.get("loc"):
            self._count_fault()

    def _note(self, key: str, offset: int, found: str, parent_depth: int) -> None:
        row = NO_ENTRY if parent_depth == _ROOT else self.sitemap.entries
        parent = self.open_tags[parent_depth - 1].rpartition("}")[2]
        self._oddities[key.partition(".")[0]].append((offset, row, key, found, parent))
        self._count_fault()

    def _count_fault(self) -> None:
        self._fault_count += 1
        if self._fault_count > MAX_FAULTS:
            raise _TooManyFaults


def _as_faults(rule: str, oddities: list[_Oddity], entries: int) -> Faults:
    def message(place: int) -> Message:
        _, _, key, found, parent = oddities[place]
        kinds = [kind for kind, entry in ENTRY_TAGS.items() if parent == entry]
        children = FIELDS[kinds[0]] if kinds else [ENTRY_TAGS.get(parent, "")]
        allowed = ", ".join(f"<{child}>" for child in children)
        hint = did_you_mean(found, TAGS) if key == "element-unknown" else ""
        return Message(key, found=found, parent=parent, allowed=allowed, hint=hint)

    def row(place: int) -> int:
        # Reading may have stopped inside an entry, which then has no row.
        return oddities[place][1] if oddities[place][1] < entries else NO_ENTRY

    return Faults(rule, range(len(oddities)), lambda place: oddities[place][0], message, row=row)
