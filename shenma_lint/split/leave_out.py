"""`--leave-out`: which entries a split drops."""

from collections import Counter
from collections.abc import Collection, Sequence

from shenma_lint.checks.duplicates import repeated_rows
from shenma_lint.checks.judge import Verdict, judge
from shenma_lint.core.sitemap import NO_ROW, companion_kinds
from shenma_lint.settings.resolved import FileSettings
from shenma_lint.site.surroundings import Surroundings, find_surroundings
from shenma_lint.split.sources import Source
from shenma_lint.text.language import Message, RunError
from shenma_lint.text.rules import RULES

# How the names of the rules begin that are about single entries of a file of URLs, for Shenma.
_ENTRY_RULES = ("loc-", "lastmod-", "changefreq-", "priority-", "element-", "page-", "robots-blocked")
_DUPLICATE = "loc-duplicate"


class Sieve:
    """Takes the files of one split in turn, and counts what it drops."""

    def __init__(self, rules: Collection[str]) -> None:
        self.counts = Counter(dict.fromkeys(rules, 0))
        self._kept_urls: set[str] = set()

    def kept_rows(self, source: Source) -> Sequence[int]:
        """Raises RunError if a rule cannot be judged, or the copy would pass for a clean one."""
        sitemap, context, home = source
        rows = range(sitemap.entries)
        if not self.counts or not rows:
            return rows
        # Of a URL's entries, the first that no other rule drops must stay, so duplicates come last.
        ignored = {_DUPLICATE, *RULES.keys() - self.counts.keys()}
        settings = context.settings._replace(ignore=ignored, ignore_url=None)
        surroundings = find_surroundings(sitemap.urls, home, context.disk, settings)
        verdict = judge(sitemap, context._replace(settings=settings, surroundings=surroundings))
        for rule in self.counts:
            if reason := _why_unjudged(rule, verdict, surroundings, settings):
                raise RunError(Message("split.unjudged", rule=rule, reason=reason))

        dropped: dict[int, str] = {}  # with the first rule that each breaks
        for faults in verdict.faults:
            for row in map(faults.row, faults.places):
                dropped.setdefault(row, faults.rule)
        dropped.pop(NO_ROW, None)
        if _DUPLICATE in self.counts:
            left = [row for row in rows if row not in dropped]
            # A companion, such as an image sitemap, is meant to repeat the URLs of other files.
            seen = set() if companion_kinds(context.path, sitemap) else self._kept_urls
            dropped |= dict.fromkeys(repeated_rows(sitemap.urls, left, seen), _DUPLICATE)
        self.counts.update(dropped.values())
        return [row for row in rows if row not in dropped]


def _why_unjudged(
    rule: str, verdict: Verdict, surroundings: Surroundings, settings: FileSettings
) -> Message | None:
    if not rule.startswith(_ENTRY_RULES):
        return Message("split.not-of-entries")
    if rule == "loc-off-site" and not settings.site_url:
        return Message("split.needs-site-url")
    if rule in ("loc-mixed-sites", "loc-sample-host") and settings.site_url:
        return Message("split.has-site-url")
    is_the_whole_host = surroundings.pages.is_built and surroundings.site.base == "/"
    if rule == "robots-blocked" and not (surroundings.robots or is_the_whole_host):
        return Message("split.no-robots")
    for note in verdict.unjudged:
        if rule in note.rules and not note.is_harmless:
            return note.message
    return None
