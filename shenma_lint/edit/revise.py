"""Fixes one file in memory: makes the edits that come with its faults, until none is left."""

from collections import Counter
from collections.abc import Container
from typing import NamedTuple

from shenma_lint.checks.context import Context
from shenma_lint.checks.fixes import Fix, accepted_fixes
from shenma_lint.checks.judge import judge
from shenma_lint.core.markup import apply
from shenma_lint.core.sitemap import Sitemap
from shenma_lint.reading.encoding import encode
from shenma_lint.reading.read import read_content
from shenma_lint.run.checker import Change


class Reviser(NamedTuple):
    writable: Container[str] | None  # None stands for all
    for_diff: bool  # only then is a file's old content worth the memory

    def revise(self, sitemap: Sitemap, context: Context) -> tuple[Sitemap, Change | None]:
        path = context.path
        if self.writable is not None and path not in self.writable:
            return sitemap, None
        old_data = sitemap.data
        content = b""
        counts: Counter[str] = Counter()
        rounds = []
        # Fixing the syntax uncovers the values, and fixing values can make two entries identical.
        while fixes := _next_round(sitemap, context):
            edits = [fix.edit for fix in fixes]
            rules = [fix.rule for fix in fixes]
            data = apply(sitemap.data, edits)
            if "encoding" in rules:
                content = data
            elif data == sitemap.data:  # a fix that changes nothing would be offered for ever
                break
            else:
                content = encode(data, sitemap.encoding)
            sitemap = read_content(path, content)
            counts.update(rules)
            rounds.append(edits)
        if not counts:
            return sitemap, None
        if self.for_diff:
            return sitemap, Change(path, content, counts, old_data, rounds)
        return sitemap, Change(path, content, counts)


def _next_round(sitemap: Sitemap, context: Context) -> list[Fix]:
    """A fix that overlaps the one before it waits for the round after."""
    fixes: list[Fix] = []
    for fix in accepted_fixes(sitemap, context, judge(sitemap, context).faults):
        if not fixes or fix.edit.start >= fixes[-1].edit.end:
            fixes.append(fix)
    return fixes
