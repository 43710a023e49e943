"""What the hook reports: everything in the passed files, and in the others only what the commit causes."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from shenma_lint.core.faults import Marks
from shenma_lint.core.paths import absolute, display_path, here, is_within
from shenma_lint.core.report import FileReport, Report
from shenma_lint.edit.fix import lint_or_fix
from shenma_lint.files.search import SUFFIXES, Workspace
from shenma_lint.files.twins import twins_of
from shenma_lint.hook.commit import Commit
from shenma_lint.hook.review import HookReview
from shenma_lint.hook.scope import tracked_sitemaps
from shenma_lint.hook.snapshot import Snapshot
from shenma_lint.run.lint import Run, lint
from shenma_lint.run.task import Checker, Result
from shenma_lint.settings.resolved import Settings
from shenma_lint.site.locate import HTML
from shenma_lint.text.language import Message, RunError

# The `files` of .pre-commit-hooks.yaml.
PASSED_NAMES = r"(?i)\.(xml|gz|txt|toml)$|(^|/)CNAME$"


def judge(
    commit: Commit,
    workspace: Workspace,
    passed: Collection[str],
    other_names: Sequence[str],
    settings_of: Callable[[Snapshot], Settings],
) -> Report:
    """`other_names` are paths that git does not track as files, such as a folder in `args`."""
    writable = _writable(passed, commit.after, workspace)
    after = lint_or_fix(workspace, HookReview(commit), writable)
    in_full, excluded = _parts_by_passing(after, commit, passed)
    shown = [result for path, result in after.results.items() if path in in_full]
    for twin, other in after.forest.twins.items():  # only one of two twins is checked
        if twin in in_full and other not in in_full:
            result = after.results[other]
            shown.append(result._replace(report=result.report._replace(path=twin)))
            excluded.add(other)
    untouched = after.results.keys() - in_full - excluded

    report = after.report
    deletes_a_sitemap = any(path.lower().endswith(SUFFIXES) for path in commit.deleted)
    deletes_a_page = any(path.lower().endswith(HTML) for path in commit.deleted)
    results = [after.results[path] for path in untouched]
    may_hide_a_page = deletes_a_page and any(result.report.unjudged for result in results)
    if deletes_a_sitemap or may_hide_a_page or any(map(_has_trouble, results)):
        try:
            befores = [
                lint(tracked_sitemaps(parent, settings_of(parent), passed), HookReview())
                for parent in commit.parents()
            ]
        except RunError as error:
            report = report._replace(notes=[Message("note.no-before", failure=error.message)])
        else:
            shown += _caused(befores, after, untouched, commit)
            if not commit.deleted.isdisjoint(befores[0].forest.files):
                shown += _still_announced(befores[0], after, excluded)
    # prek passes each part of a repository its own files, and a skipped `pom.xml` is no news.
    shown = [
        result for result in shown if is_within(result.report.path, here()) and not _is_other_xml(result)
    ]
    report = report._replace(files=[result.report for result in shown])

    if other_names:
        reported = HookReview(old={result.report.path: result.marks for result in shown})
        named = Workspace(workspace.settings).add_arguments(other_names)
        writable = _writable(list(map(absolute, other_names)), None, named)
        report = _joined(report, lint_or_fix(named, reported, writable).report)
    return report._replace(files=_one_for_each_path(report.files))


def _writable(passed: Collection[str], commit: Snapshot | None, workspace: Workspace) -> set[str]:
    """The passed files and their gzip twins, unless a fix would overwrite changes that are not staged."""
    writable: set[str] = set()
    if workspace.settings.fix or workspace.settings.diff:
        for path in passed:
            twins = [path, *twins_of(path, workspace)]
            if not (commit and any(map(commit.differs_on_disk, twins))):
                writable.update(twins)
    return writable


def _parts_by_passing(run: Run, commit: Commit, passed: Collection[str]) -> tuple[set[str], set[str]]:
    """The files to report in full, and those that the user keeps from the hook."""
    could_be_passed = re.compile(PASSED_NAMES).search
    in_full = set(passed)
    excluded = {path for path in commit.changed - in_full if could_be_passed(display_path(path))}
    excluded = {path for path in excluded if not commit.is_merged_in(path)}
    # A child such as `maps/posts` is never passed, so it goes with its index.
    for index in reversed(run.forest.layers.children_first):
        children = [child for child in run.forest.edges[index] if not could_be_passed(child)]
        if index in in_full:
            in_full.update(children)
        elif index in excluded:
            excluded.update(children)
    return in_full, excluded - in_full


def _has_trouble(result: Result) -> bool:
    return bool(result.marks or result.report.error)


def _is_other_xml(result: Result) -> bool:
    skipped = result.report.skipped
    return skipped is not None and skipped.key == "skipped.other-xml"


def _caused(befores: list[Run], after: Run, untouched: Collection[str], commit: Commit) -> Iterator[Result]:
    """The untouched files that have new trouble, with only that."""
    for path in untouched:
        result = after.results[path]
        # A gzip twin repeats no findings, but it had them all the same.
        olds = [
            run.results.get(run.forest.twins.get(path, path)) or Result(FileReport(path)) for run in befores
        ]
        old_marks = _all_marks(olds)
        if result.marks == old_marks:
            result = Result(result.report._replace(findings=(), totals={}))
        elif old_marks:
            checker = Checker(after.forest.workspace, HookReview(commit, {path: old_marks}))
            result = checker.check(after.tasks[path])
        if any(old.report.error for old in olds):
            result = result._replace(report=result.report._replace(error=None))
        # As when so many pages are deleted that the site no longer counts as built.
        is_less_judged = result.report.unjudged and result.report.pages < olds[0].report.pages
        if _has_trouble(result) or is_less_judged:
            yield result


def _all_marks(results: Iterable[Result]) -> Marks:
    marks: dict[tuple[str, str], list[str | None]] = {}
    for result in results:
        for kind, urls in result.marks.items():
            marks.setdefault(kind, []).extend(urls)
    return marks


def _still_announced(before: Run, after: Run, excluded: Collection[str]) -> Iterator[Result]:
    """robots.txt is read for the sitemaps beside it, so with the last one gone nothing would read it."""
    workspace = after.forest.workspace
    for path, task in before.tasks.items():
        if not task.robots_uses or path in excluded or not workspace.disk.is_file(path):
            continue
        # Built or not, a site that had the file and has it no longer has lost it.
        task = task._replace(
            robots_uses=[use._replace(is_built=True, had_every_file=True) for use in task.robots_uses]
        )
        known = [Checker(before.forest.workspace, HookReview()).check(task)]
        if path in after.results:
            known.append(after.results[path])
        result = Checker(workspace, HookReview(old={path: _all_marks(known)})).check(task)
        if result.marks:
            yield result


def _joined(first: Report, second: Report) -> Report:
    return Report(
        [*first.files, *second.files],
        [*first.run_errors, *second.run_errors],
        [*first.notes, *second.notes],
        {**first.fixed, **second.fixed},
        [*first.diff, *second.diff],
    )


def _one_for_each_path(files: Sequence[FileReport]) -> list[FileReport]:
    by_path: dict[str, FileReport] = {}
    for file in sorted(files, key=lambda file: display_path(file.path)):
        if other := by_path.get(file.path):
            findings = sorted([*other.findings, *file.findings], key=lambda finding: finding.line)
            file = file._replace(findings=findings, totals=Counter(other.totals) + Counter(file.totals))
        by_path[file.path] = file
    return list(by_path.values())
