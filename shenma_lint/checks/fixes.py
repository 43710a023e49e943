"""Which of the fixes on offer are made. Both `--fix` and a finding's `fixable` come from here."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shenma_lint.checks.context import Context
from shenma_lint.core.faults import Faults
from shenma_lint.core.markup import Edit
from shenma_lint.core.sitemap import MAX_ITEMS, Sitemap
from shenma_lint.reading.sniff import has_sitemap_tags


class Fix(NamedTuple):
    edit: Edit
    rule: str
    place: int


def accepted_fixes(sitemap: Sitemap, context: Context, found: Sequence[Faults]) -> list[Fix]:
    """In file order. Of two that would give different URLs the same spelling, the first wins."""
    if not _is_safe_to_fix(sitemap, context) or sum(len(faults.places) for faults in found) > MAX_ITEMS:
        return []
    accepted = []
    old_urls: dict[str, str] = {}  # by the URL that each becomes
    size = len(sitemap.data)
    for fix in sorted(_on_offer(sitemap, found), key=lambda fix: (fix.edit.start, fix.edit.end)):
        if fix.edit.rename:
            old, new = fix.edit.rename
            if old_urls.setdefault(new, old) != old:
                continue
        accepted.append(fix)
        size += len(fix.edit.new) - (fix.edit.end - fix.edit.start)
    if size > context.settings.max_bytes:
        return []
    return accepted


def _is_safe_to_fix(sitemap: Sitemap, context: Context) -> bool:
    if not context.may_be_fixed or sitemap.is_read_in_part or not sitemap.encoding.is_certain:
        return False
    if sitemap.format == "malformed":  # an index can list any file, and only a sitemap may be changed
        return has_sitemap_tags(sitemap.data)
    return context.engines_read(sitemap)


def _on_offer(sitemap: Sitemap, found: Sequence[Faults]) -> Iterator[Fix]:
    # Loose text may be a template language that we do not know, in which what seems spare is not.
    may_remove = not sitemap.has_loose_text
    for faults in found:
        for place in faults.places:
            edit = faults.fix(place)
            if edit and (may_remove or not edit.is_removal):
                yield Fix(edit, faults.rule, place)
