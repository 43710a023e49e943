"""One run, from a workspace to a report."""

import os
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from shenma_lint.checks import RobotsUse
from shenma_lint.core.paths import display_path, is_within
from shenma_lint.core.report import FileReport, Report
from shenma_lint.files.search import Workspace
from shenma_lint.indexes.forest import Forest
from shenma_lint.run.plan import Task, plan
from shenma_lint.run.task import Change, Checker, Result, Review, Revise
from shenma_lint.run.workers import Workers, estimated_bytes, process_count
from shenma_lint.text.language import Message


class Run(NamedTuple):
    """A report, and what it takes to check one of its files again."""

    report: Report
    forest: Forest
    tasks: Mapping[str, Task]
    results: Mapping[str, Result]


def lint(
    workspace: Workspace,
    review: Review | None = None,
    revise: Revise | None = None,
    take: Callable[[Change], None] | None = None,
) -> Run:
    """With `revise`, each change goes to `take` as it comes, and its file is not reported on."""
    forest = Forest(workspace)
    checker = Checker(workspace, review, revise)
    standard = [path for path in forest.distinct_files if path not in forest.indexes]
    size = estimated_bytes(standard)
    tasks = plan(forest, size)
    results: dict[str, Result] = {}

    def keep(result: Result) -> None:
        if result.change and take:
            take(result.change)
            result = result._replace(change=None)  # it holds a whole file
        results[result.report.path] = result

    with Workers(checker, process_count(size, len(standard), workspace.settings.jobs)) as workers:
        for result in workers.map(Checker.check, [tasks[path] for path in standard]):
            keep(result)
        if hashes := {path: result.hashes for path, result in results.items() if result.hashes}:
            from shenma_lint.run.duplicates import listed_earlier

            repeating = listed_earlier(forest, hashes, workers)
            for path, earlier in repeating.items():
                tasks[path] = tasks[path]._replace(earlier=earlier)
            for result in workers.map(Checker.check, [tasks[path] for path in repeating]):
                keep(result)
    # Children first, since an index is dated by them.
    for path in filter(tasks.__contains__, forest.layers.children_first):
        children = {child: results[child] for child in forest.edges[path] if child in results}
        newest = {child: result.newest for child, result in children.items()}
        hosts = {child: result.hosts for child, result in children.items()}
        tasks[path] = tasks[path]._replace(tree=forest.place_of(path)._replace(newest=newest, hosts=hosts))
        keep(checker.check(tasks[path], forest.indexes[path]))
    for task in _robots_tasks(results):
        tasks[task.path] = task
        keep(checker.check(task))

    reports = {path: result.report for path, result in results.items()}
    for twin in filter(forest.twins.__contains__, forest.files):
        same = reports[forest.twins[twin]]
        reports[twin] = FileReport(
            twin, same.kind, same.entries, is_checked=same.is_checked, skipped=same.skipped
        )
    files = [*reports.values(), *_indexes_above(forest)]
    files += [FileReport(path, skipped=reason) for path, reason in workspace.skipped.items()]
    files.sort(key=lambda file: display_path(file.path))
    errors = [*workspace.errors, *_fruitless_searches(workspace, reports)]
    return Run(Report(files, errors, workspace.notes), forest, tasks, results)


def _indexes_above(forest: Forest) -> Iterator[FileReport]:
    """Those above the named ones are reported on only where a chain through these is too deep."""
    workspace = forest.workspace
    named = [forest.twins.get(path, path) for path in workspace.starts if path in forest.indexes]
    on_a_chain = set(forest.above(named))
    checker = Checker(workspace, review=lambda _, __, found: [f for f in found if f.rule == "index-too-deep"])
    for path in on_a_chain.difference(forest.files):
        tree = forest.place_of(path)
        tree = tree._replace(indexes=on_a_chain.intersection(tree.indexes))
        report = checker.check(Task(path, tree=tree), forest.indexes[path]).report
        yield report._replace(is_checked=False, error=None, unjudged=())


def _robots_tasks(results: Mapping[str, Result]) -> list[Task]:
    """Each robots.txt is checked once, though several sitemaps may lie beside it."""
    uses: dict[str, list[RobotsUse]] = {}
    for result in results.values():
        if result.robots:
            uses.setdefault(result.robots.path, []).append(result.robots)
    return [Task(path, robots_uses=each) for path, each in uses.items()]


def _fruitless_searches(workspace: Workspace, reports: Mapping[str, FileReport]) -> Iterator[Message]:
    for folder, found in workspace.searches.items():
        if all(reports[path].skipped for path in found):
            if text := next((path for path in workspace.refused_text if is_within(path, folder)), None):
                engine = workspace.settings.for_file(text).engine.refusing("text")
                yield Message("only-text", path=display_path(text), engine=engine and engine.name)
            elif page := next(
                (path for path in workspace.skipped if is_within(path, folder) and os.path.isdir(path)), None
            ):
                yield Message("only-folder", path=display_path(page))
            else:
                yield Message("nothing-to-check", path=display_path(folder))
