"""`--leave-out`: which entries a split drops."""

import os
from collections import Counter
from collections.abc import Collection, Sequence

from shenma_lint.checks import Context, judge
from shenma_lint.core.sitemap import NO_ROW, Sitemap
from shenma_lint.site.forest import Forest
from shenma_lint.site.locate import Listed, Site
from shenma_lint.site.surroundings import find_surroundings
from shenma_lint.text.language import RunError
from shenma_lint.text.rules import RULES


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
        folder = os.path.dirname(path)
        listed = self._forest.listed.get(path) or Listed(folder, Site(folder))
        beside = find_surroundings(urls, listed, workspace.disk, settings)
        dropped: dict[int, str] = {}
        verdict = judge(sitemap, Context(path, settings, workspace.disk, surroundings=beside))
        for note in verdict.unjudged:
            if note.message.key == "unjudged.robots":
                raise RunError(note.message)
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
