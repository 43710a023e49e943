"""`--fix` and `--diff` over a whole run."""

from collections.abc import Callable, Sequence
from functools import cache

from shenma_lint.checks import index, wanted
from shenma_lint.core.model import Report, Sitemap
from shenma_lint.edit.revise import Change, Draft
from shenma_lint.edit.write import Transaction
from shenma_lint.reading.source import is_packed
from shenma_lint.run.lint import lint, newest_in_indexes, standard_jobs
from shenma_lint.run.task import Job
from shenma_lint.run.workers import Workers
from shenma_lint.settings.resolved import Settings, Site
from shenma_lint.site.forest import Forest
from shenma_lint.site.search import Workspace
from shenma_lint.site.twins import equal_twin
from shenma_lint.text.language import Message, Problem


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

    @cache
    def site_of(path: str) -> Site:
        # Equal twins get one content, so one must decide: the plain one, which the other is made from.
        return settings.site((is_packed(path) and equal_twin(path, workspace)) or path)

    def load_mended(path: str) -> Sitemap:
        # An index is followed as it will be, so that one run also reaches the children of a broken one.
        job = Job(path, settings)
        job.site = site_of(path)
        draft = Draft(job)
        if draft.sitemap.kind == "sitemapindex":
            drafts[path] = draft
        return draft.sitemap

    forest = Forest(workspace, load_mended)
    jobs = standard_jobs(forest, settings)
    for path, job in jobs.items():
        job.site = site_of(path)
    newest = newest_in_indexes(forest, settings)
    with Workers(list(jobs), settings.jobs) as workers:
        for path, (change, date) in zip(jobs, workers.map(_repair_file, list(jobs.values())), strict=True):
            newest[path] = date
            take(change)
    for path in filter(drafts.__contains__, forest.originals):
        draft, site = drafts[path], site_of(path)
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
    paths = list(filter(None, [change.path, equal_twin(change.path, workspace)]))
    with Transaction() as transaction:
        for target in paths:
            transaction.write(target, change.content)
    return paths
