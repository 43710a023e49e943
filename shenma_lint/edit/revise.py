"""Fixes one file in memory: makes the edits that come with its faults, until none is left."""

from collections import Counter
from collections.abc import Collection, Container

from shenma_lint.checks import Context, all_faults
from shenma_lint.checks.fixes import accepted_fixes
from shenma_lint.core.markup import Edit, apply
from shenma_lint.core.sitemap import Sitemap
from shenma_lint.reading.encoding import encode
from shenma_lint.reading.read import read_content
from shenma_lint.run.task import Change


def revise(
    sitemap: Sitemap,
    context: Context,
    writable: Container[str] | None,
    leave_alone: Collection[str],
    for_diff: bool,
) -> tuple[Sitemap, Change | None]:
    if context.path in leave_alone or (writable is not None and context.path not in writable):
        return sitemap, None
    old_data, content = sitemap.data, b""
    counts: Counter[str] = Counter()
    rounds = []
    # Fixing the syntax uncovers the values, and fixing values can make two entries identical.
    while fixes := accepted_fixes(sitemap, context, all_faults(sitemap, context)):
        edits: list[Edit] = []
        rules = []
        for edit, rule, _ in fixes:
            if not edits or edit.start >= edits[-1].end:  # one that overlaps waits for the next round
                edits.append(edit)
                rules.append(rule)
        data = apply(sitemap.data, edits)
        if data == sitemap.data and "encoding" not in rules:  # or it would go round for ever
            break
        content = data if "encoding" in rules else encode(data, sitemap.encoding)
        sitemap = read_content(context.path, content)
        counts.update(rules)
        rounds.append(edits)
    if not counts:
        return sitemap, None
    change = Change(context.path, content, dict(counts))
    return sitemap, change._replace(old_data=old_data, rounds=rounds) if for_diff else change
