"""What a check yields: the places where one file breaks one rule."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from shenma_lint.core.markup import Edit
from shenma_lint.core.sitemap import NO_ROW, Sitemap
from shenma_lint.core.urls import readable
from shenma_lint.text.language import Message

# The URL of each fault, by rule and severity. Unlike a line or a message, it is the same in another commit.
Marks = Mapping[tuple[str, str], Sequence[str | None]]


def _no_fix(place: int = 0) -> None:
    return None


class Faults(NamedTuple):
    """One generator bug can hit every entry, so a place is just a number, usually an entry's row.

    Its position, words and fix are worked out only if they are asked for. Places are in file order.
    """

    rule: str
    places: Sequence[int]
    offset: Callable[[int], int]
    message: Callable[[int], Message]
    fix: Callable[[int], Edit | None] = _no_fix
    row: Callable[[int], int] = lambda place: place
    severity: str = ""  # the rule's own, unless the check or the settings say otherwise

    def urls(self, sitemap: Sitemap) -> list[str | None]:
        """For each place, the loc of its entry, if it is in one."""
        locs = [*sitemap.columns["loc"], None]  # NO_ROW is the last
        return list(map(locs.__getitem__, map(self.row, self.places)))


def marks_of(found: Iterable[Faults], sitemap: Sitemap) -> Marks:
    return joined_marks({(faults.rule, faults.severity): faults.urls(sitemap)} for faults in found)


def joined_marks(several: Iterable[Marks | None]) -> Marks:
    joined: dict[tuple[str, str], list[str | None]] = {}
    for marks in filter(None, several):
        for kind, urls in marks.items():
            joined.setdefault(kind, []).extend(urls)
    return joined


class Unjudged(NamedTuple):
    """What a check yields where it must be silent, so that nobody takes silence for a pass."""

    rules: Sequence[str]
    message: Message
    is_harmless: bool = False  # it concerns only entries that are known to be fine, or are another rule's


def file_fault(rule: str, offset: int, message: Message, fix: Callable[[], Edit | None] = _no_fix) -> Faults:
    """One fault that belongs to no entry."""
    return Faults(rule, [NO_ROW], lambda _: offset, lambda _: message, lambda _: fix())


def field_faults(
    sitemap: Sitemap,
    rule: str,
    field: str | None,
    rows: Sequence[int],
    message: Callable[[int], Message],
    fix: Callable[[int], Edit | None] = _no_fix,
) -> Faults:
    """Faults that stand at a field of these rows or, with no field, at the entries."""
    return Faults(rule, rows, lambda row: sitemap.offset(row, field), message, fix)


def url_faults(sitemap: Sitemap, key: str, rows: Sequence[int], **values: object) -> Faults:
    """Faults at the loc of these rows, with one message that quotes it. The key starts with the rule."""
    rule = key.partition(".")[0]
    return field_faults(sitemap, rule, "loc", rows, lambda row: about_url(sitemap, row, key, **values))


def about_url(sitemap: Sitemap, row: int, key: str, **values: object) -> Message:
    return Message(key, url=readable(sitemap.urls.values[row]), **values)
