"""Repairs one file in memory: makes the edits that come with its faults, until none is left."""

from collections import Counter
from collections.abc import Sequence

from shenma_lint.checks import all_faults
from shenma_lint.core.markup import apply
from shenma_lint.core.model import Edit, Faults, Sitemap
from shenma_lint.core.paths import shown
from shenma_lint.edit import diff
from shenma_lint.run.task import Job


class Change:
    """What is to become of one file."""

    def __init__(self, path: str, content: bytes, counts: dict[str, int], diff_lines: list[str]) -> None:
        self.path = path
        self.content = content
        self.counts = counts
        self.diff_lines = diff_lines


class Draft:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._loader = job.loader()
        self.sitemap: Sitemap = self._loader.load()
        self._counts: Counter[str] = Counter()
        self._rounds: list[list[Edit]] = []
        self.mend_all()

    def mend_all(self) -> None:
        # Mending the syntax uncovers the values, and mending values can make two entries identical.
        while self.mend(all_faults(self.sitemap, self._job.site)):
            pass

    def mend(self, found: Sequence[tuple[Faults, str]]) -> bool:
        old = self.sitemap
        if not old.takes_repairs(found):
            return False
        offers = [
            (edit, faults.rule) for faults, _ in found for edit in map(faults.repair, faults.places) if edit
        ]
        # The encoding is offered only on loading, so it must not be the edit that waits.
        offers = [offer for offer in offers if offer[1] == "encoding"] or offers
        edits: list[Edit] = []
        rules = []
        # An edit that overlaps an earlier one waits for the next round.
        for edit, rule in sorted(offers):
            if not edits or edit[0] >= edits[-1][1]:
                edits.append(edit)
                rules.append(rule)
        data = apply(old.data, edits)
        if (data == old.data and "encoding" not in rules) or len(data) > self._loader.size_limit:
            return False
        self.sitemap = self._loader.interpret(data)
        self._rounds.append(edits)
        self._counts.update(rules)
        return True

    def change(self) -> Change | None:
        if not self._counts:
            return None
        decoded, data = self._loader.decoded, self.sitemap.data
        content = data if "encoding" in self._counts else decoded.encode(data)
        lines = (
            diff.unified(shown(self._job.path), decoded.data, self._rounds) if self._job.settings.diff else []
        )
        return Change(self._job.path, content, dict(self._counts), list(lines))
