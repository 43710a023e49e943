"""`--fix` and `--diff`: applies the repairs that come with faults, until none is left."""

from collections import Counter
from collections.abc import Callable, Sequence

from shenma_lint import diff
from shenma_lint.checks import all_faults, index, wanted
from shenma_lint.jobs import Job
from shenma_lint.language import Message, Problem
from shenma_lint.lint import lint, newest_in_indexes, standard_jobs
from shenma_lint.markup import apply
from shenma_lint.model import Edit, Faults, Report, Sitemap
from shenma_lint.paths import shown
from shenma_lint.reading.source import is_packed, same_content
from shenma_lint.settings import Settings
from shenma_lint.tree.forest import Forest
from shenma_lint.workers import Workers
from shenma_lint.workspace import Workspace
from shenma_lint.write import Transaction


class Change:
    """What is to become of one file."""

    def __init__(self, path: str, content: bytes, counts: dict[str, int], diff_lines: list[str]) -> None:
        self.path = path
        self.content = content
        self.counts = counts
        self.diff_lines = diff_lines


class Draft:
    """One file being repaired in memory."""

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
        if not edits or len(data) > self._loader.size_limit:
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


def repair(paths: Sequence[str], settings: Settings) -> Report:
    """Repairs, or with `diff` only shows how. The report is that of a check afterwards."""
    workspace = Workspace(paths, settings)
    problems: list[Message] = []
    repairs: dict[str, dict[str, int]] = {}
    diffs: dict[str, list[str]] = {}

    def take(change: Change | None) -> None:
        if change and settings.diff:
            diffs[change.path] = change.diff_lines
        elif change:
            try:
                repairs.update(dict.fromkeys(_write(change, workspace), change.counts))
            except Problem as problem:
                problems.append(problem.message)

    _draft_changes(workspace, settings, take)
    report = lint(paths, settings)
    report.problems += problems
    report.repairs = dict(sorted(repairs.items()))
    report.diff = [line for path in sorted(diffs) for line in diffs[path]]
    return report


def _draft_changes(workspace: Workspace, settings: Settings, take: Callable[[Change | None], None]) -> None:
    drafts: dict[str, Draft] = {}

    def load_mended(path: str) -> Sitemap:
        # An index is followed as it will be, so that one run also reaches the children of a broken one.
        draft = Draft(Job(path, settings))
        if draft.sitemap.kind == "sitemapindex":
            drafts[path] = draft
        return draft.sitemap

    forest = Forest(workspace, load_mended)
    jobs = standard_jobs(forest, settings)
    newest = newest_in_indexes(forest, settings)
    with Workers(list(jobs), settings.jobs) as workers:
        for path, (change, date) in zip(jobs, workers.map(_repair_file, list(jobs.values())), strict=True):
            newest[path] = date
            take(change)
    for path in filter(drafts.__contains__, forest.originals):
        draft, site = drafts[path], settings.site(path)
        if draft.mend(wanted(index.check(path, forest, site, newest), draft.sitemap, site)):
            draft.mend_all()
        take(draft.change())


def _repair_file(job: Job) -> tuple[Change | None, str | None]:
    try:
        draft = Draft(job)
    except Problem:  # the check afterwards reports it
        return None, None
    return draft.change(), job.newest(draft.sitemap) if job.wants_newest else None


def _write(change: Change, workspace: Workspace) -> list[str]:
    """Writes a file, and its packed or plain twin if that was equal. Returns the paths."""
    path = change.path
    twin = workspace.admit(path[: -len(".gz")] if is_packed(path) else path + ".gz")
    paths = [path]
    limit = workspace.settings.site(path).engines.smallest_file.file_bytes
    if twin and not workspace.excludes(twin) and same_content(path, twin, limit):
        paths.append(twin)
    with Transaction() as transaction:
        for target in paths:
            transaction.write(target, change.content)
    return paths
