"""A sitemap as columns, the faults found in it, and the report made of them.

These are plain classes because importing dataclasses or typing would take a fifth of a commit-time run.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from shenma_lint.core.columns import Urls
from shenma_lint.text.language import Message

NAMESPACE = "http://www.sitemaps.org/schemas/sitemap/0.9"
ENTRY_TAGS = {"urlset": "url", "sitemapindex": "sitemap"}
FIELDS = {"urlset": ("loc", "lastmod", "changefreq", "priority"), "sitemapindex": ("loc", "lastmod")}
TAGS = (*ENTRY_TAGS, *ENTRY_TAGS.values(), *FIELDS["urlset"])
SPACE = " \t\r\n"
NO_ENTRY = -1
# How many faults of one file are kept one by one. It bounds the time and memory that junk can take.
MAX_FAULTS = 250_000

Edit = tuple[int, int, bytes]  # start, end and what replaces the bytes between


class Faults:
    """The places where one file breaks one rule, in file order.

    One generator bug can hit every entry, so a place is just a number, usually an entry's row.
    Its position, words and repair are worked out only if they are asked for.
    """

    def __init__(
        self,
        rule: str,
        places: Sequence[int],
        offset: Callable[[int], int],
        message: Callable[[int], Message],
        repair: Callable[[int], Edit | None] = lambda place: None,
        row: Callable[[int], int] = lambda place: place,
    ) -> None:
        self.rule = rule
        self.places = places
        self.offset = offset
        self.message = message
        self.repair = repair
        self.row = row


def file_fault(
    rule: str, offset: int, message: Message, repair: Callable[[], Edit | None] = lambda: None
) -> Faults:
    """One fault that belongs to no entry."""
    return Faults(rule, [NO_ENTRY], lambda _: offset, lambda _: message, lambda _: repair())


class Sitemap:
    """One file as it was read. Offsets count bytes of `data`, which is UTF-8 whatever the file was."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        self.kind: str | None = None  # a key of ENTRY_TAGS, if the file could be read as a sitemap
        self.namespace = ""
        self.root_offset = 0
        self.root_close_offset = 0
        self.columns: dict[str, list[str | None]] = {"loc": []}  # trimmed text, None if the tag is absent
        # Where a row's field starts or, for no field or an absent one, where its entry does.
        self.offset: Callable[[int, str | None], int] = lambda row, field: 0
        self.faults: list[Faults] = []  # found while reading
        self.skipped: Message | None = None
        self.read_in_part = False
        self.repairable = True

    @property
    def entries(self) -> int:
        return len(self.columns["loc"])

    @cached_property
    def urls(self) -> Urls:
        return Urls(self.columns["loc"])

    def takes_repairs(self, found: Iterable[tuple[Faults, str]]) -> bool:
        few_enough = sum(len(faults.places) for faults, _ in found) <= MAX_FAULTS
        return self.repairable and few_enough and not self.read_in_part

    def field_faults(
        self,
        rule: str,
        field: str | None,
        rows: Sequence[int],
        message: Callable[[int], Message],
        repair: Callable[[int], Edit | None] = lambda row: None,
    ) -> Faults:
        return Faults(rule, rows, lambda row: self.offset(row, field), message, repair)


class Finding:
    __slots__ = ("column", "fixable", "line", "message", "rule", "severity")

    def __init__(self, line: int, column: int, rule: str, severity: str, message: str, fixable: bool) -> None:
        self.line = line
        self.column = column
        self.rule = rule
        self.severity = severity
        self.message = message
        self.fixable = fixable


class FileReport:
    def __init__(self, path: str, kind: str | None = None, entries: int = 0) -> None:
        self.path = path
        self.kind = kind
        self.entries = entries
        self.checked = True  # false if it was skipped, unreadable, or only an index above a named one
        self.skipped: Message | None = None
        self.problem: Message | None = None
        self.findings: list[Finding] = []  # those to show
        self.folded: dict[str, int] = {}  # how many more there are of each rule
        self.totals = {"error": 0, "warning": 0}


class Report:
    def __init__(self, files: list[FileReport], problems: list[Message]) -> None:
        self.files = files
        self.problems = problems
        self.repairs: dict[str, dict[str, int]] = {}  # for each changed file, how many of each rule
        self.diff: list[str] = []

    def total(self, severity: str) -> int:
        return sum(file.totals[severity] for file in self.files)

    def exit_code(self, strict: bool) -> int:
        if self.problems:
            return 2
        return int(self.total("error") > 0 or (strict and self.total("warning") > 0))
