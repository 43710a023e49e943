"""Which of the fixes on offer are made. Both `--fix` and a finding's `fixable` come from here."""

from collections.abc import Sequence

from shenma_lint.checks import Context, is_sitemap
from shenma_lint.core.faults import Faults
from shenma_lint.core.markup import Edit
from shenma_lint.core.paths import STDIN
from shenma_lint.core.sitemap import MAX_ITEMS, Sitemap
from shenma_lint.reading.sniff import has_sitemap_tags


def accepted_fixes(
    sitemap: Sitemap, context: Context, found: Sequence[Faults]
) -> list[tuple[Edit, str, int]]:
    """In file order, each with its rule and place. Of two that collide, the first wins."""
    if not _takes_fixes(sitemap, context) or sum(len(faults.places) for faults in found) > MAX_ITEMS:
        return []
    offers = [
        (edit, faults.rule, place)
        for faults in found
        for place in faults.places
        if (edit := faults.fix(place))
    ]
    # Loose text may be a template language that we do not know, in which what seems spare is not.
    if any(stray.cause == "text" for stray in sitemap.strays):
        offers = [offer for offer in offers if offer[0].new or offer[1] == "encoding"]
    accepted = []
    renamed_from: dict[str, str] = {}
    for offer in sorted(offers, key=lambda offer: offer[0][:2]):
        rename = offer[0].rename
        if not rename or renamed_from.setdefault(rename[1], rename[0]) == rename[0]:
            accepted.append(offer)
    size = len(sitemap.data) + sum(len(edit.new) - (edit.end - edit.start) for edit, _, _ in accepted)
    return accepted if size <= context.settings.engine.smallest_file.file_bytes else []


def _takes_fixes(sitemap: Sitemap, context: Context) -> bool:
    if context.path == STDIN or sitemap.is_read_in_part or not sitemap.encoding.is_certain:
        return False
    return has_sitemap_tags(sitemap.data) if sitemap.format == "malformed" else is_sitemap(sitemap, context)
