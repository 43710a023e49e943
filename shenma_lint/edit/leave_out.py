"""`--leave-out`: which entries a split drops."""

from collections import Counter
from collections.abc import Collection, Sequence

from shenma_lint.checks import Context, Verdict, judge
from shenma_lint.core.sitemap import NO_ROW, Sitemap
from shenma_lint.indexes.forest import Forest
from shenma_lint.settings.resolved import FileSettings
from shenma_lint.site.surroundings import Surroundings, find_surroundings
from shenma_lint.text.language import Message, RunError
from shenma_lint.text.rules import RULES

# How the names of the rules begin that are about single entries of a file of URLs, for Shenma.
_ENTRY_RULES = ("loc-", "lastmod-", "changefreq-", "priority-", "element-", "page-", "robots-blocked")


class Sieve:
    """Takes the files of one split in turn, and counts what it drops."""

    def __init__(self, rules: Collection[str], forest: Forest) -> None:
        self.counts = Counter(dict.fromkeys(rules, 0))
        self._forest = forest
        self._earlier_urls: set[str] = set()

    def kept_rows(self, path: str, sitemap: Sitemap) -> Sequence[int]:
        rows = range(sitemap.entries)
        if not self.counts:
            return rows
        workspace, urls = self._forest.workspace, sitemap.urls
        other_rules = RULES.keys() - self.counts.keys()
        settings = workspace.settings.for_file(path)._replace(ignore=other_rules, ignore_url=None)
        beside = find_surroundings(urls, self._forest.listed_as(path), workspace.disk, settings)
        dropped: dict[int, str] = {}
        verdict = judge(sitemap, Context(path, settings, workspace.disk, surroundings=beside))
        for rule in self.counts if rows else ():
            if reason := _why_unjudged(rule, verdict, beside, settings):
                raise RunError(Message("split.unjudged", rule=rule, reason=reason))
        for faults in verdict.faults:
            # Of a URL's entries, the first that no other rule drops must stay, so duplicates come last.
            if faults.rule != "loc-duplicate":
                dropped = dict.fromkeys(map(faults.row, faults.places), faults.rule) | dropped
        dropped.pop(NO_ROW, None)
        if "loc-duplicate" in self.counts:
            for row in urls.usable(row for row in rows if row not in dropped):
                if urls.values[row] in self._earlier_urls:
                    dropped[row] = "loc-duplicate"
                self._earlier_urls.add(urls.values[row])
        self.counts.update(dropped.values())
        return [row for row in rows if row not in dropped]


def _why_unjudged(
    rule: str, verdict: Verdict, beside: Surroundings, settings: FileSettings
) -> Message | None:
    """Leaving out nothing would pass for a clean copy."""
    if not rule.startswith(_ENTRY_RULES):
        return Message("split.not-of-entries")
    if rule == "loc-off-site" and not settings.site_url:
        return Message("split.needs-site-url")
    if rule in ("loc-mixed-sites", "loc-sample-host") and settings.site_url:
        return Message("split.has-site-url")
    if rule == "robots-blocked" and not (beside.robots or beside.pages.is_built):
        return Message("split.no-robots")
    for note in verdict.unjudged:
        if rule in note.rules and not note.is_partial:
            return note.message
    return None
