"""A unified diff in linear time. Fixes never add a line, so lines can be followed instead of matched."""

import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from shenma_lint.core.markup import Edit, apply

_CONTEXT = 3


def unified(name: str, old: bytes, rounds: Iterable[Sequence[Edit]]) -> Iterator[str]:
    """The change that these rounds of sorted edits make. Lines come without their final LF."""
    before = _lines(old)
    survivors = list(range(len(before)))
    new = old
    for edits in rounds:
        gone = set(_removed_lines(new, edits))
        survivors = [origin for number, origin in enumerate(survivors) if number not in gone]
        new = apply(new, edits)
    after = dict(zip(survivors, _lines(new), strict=False))
    changed = [number for number, line in enumerate(before) if after.get(number) != line]
    near = {number + step for number in changed for step in range(-_CONTEXT, _CONTEXT + 1)}
    yield from (f"--- a/{name}", f"+++ b/{name}")
    removed = 0
    for in_hunk, run in groupby(range(len(before)), near.__contains__):
        if in_hunk:
            numbers = list(run)
            kept = sum(number in after for number in numbers)
            yield f"@@ -{numbers[0] + 1},{len(numbers)} +{numbers[0] + 1 - removed},{kept} @@"
            yield from _hunk(numbers, before, after)
            removed += len(numbers) - kept


def _hunk(numbers: list[int], before: list[bytes], after: dict[int, bytes]) -> Iterator[str]:
    for same, run in groupby(numbers, lambda number: after.get(number) == before[number]):
        group = list(run)
        marked = [(" " if same else "-", before[number]) for number in group]
        marked += [("+", after[number]) for number in group if number in after and not same]
        for mark, line in marked:
            yield mark + line.removesuffix(b"\n").decode()
            if not line.endswith(b"\n"):
                yield "\\ No newline at end of file"


def _lines(data: bytes) -> list[bytes]:
    return io.BytesIO(data).readlines()


def _removed_lines(data: bytes, edits: Sequence[Edit]) -> Iterator[int]:
    line = done = 0
    for start, end, new, _ in edits:
        line += data.count(b"\n", done, start)
        done = start
        first = line if data[start - 1 : start] in (b"", b"\n") else line + 1
        yield from range(first, first + data.count(b"\n", start, end) - new.count(b"\n"))
