"""One run, from paths to a report."""

from collections.abc import Iterator, Sequence

from shenma_lint.checks import all_faults, index, wanted
from shenma_lint.core.model import FileReport, Report
from shenma_lint.core.paths import shown
from shenma_lint.run import overlap
from shenma_lint.run.findings import file_report
from shenma_lint.run.task import Job
from shenma_lint.run.workers import Workers
from shenma_lint.settings.resolved import Settings
from shenma_lint.site.forest import Forest
from shenma_lint.site.layers import reachable
from shenma_lint.site.search import Workspace
from shenma_lint.text.language import Message, Problem


def lint(paths: Sequence[str], settings: Settings) -> Report:
    workspace = Workspace(paths, settings)
    forest = Forest(workspace, lambda path: Job(path, settings).loader().load())
    problems = list(workspace.problems)
    try:
        trees = list(forest.trees())
    except Problem as problem:
        trees = []
        problems.append(problem.message)
    reports, newest = _check_standard_files(forest, trees, settings)
    for path in filter(forest.indexes.__contains__, forest.originals):
        sitemap, site = forest.indexes[path], settings.site(path)
        found = all_faults(sitemap, site, index.check(path, forest, site, newest))
        reports[path] = file_report(path, sitemap, found, settings)
    for path in filter(forest.copies.__contains__, forest.files):
        reports[path] = _copy_of(path, reports[forest.copies[path]])

    files = sorted([*reports.values(), *_check_above(forest, settings)], key=lambda file: shown(file.path))
    problems += [file.problem for file in files if file.problem]
    for folder, found_there in workspace.searches.items():
        if all(reports[path].skipped for path in found_there):
            problems.append(Message("nothing-to-check", path=shown(folder)))
    return Report(files, problems)


def _check_standard_files(
    forest: Forest, trees: list[list[str]], settings: Settings
) -> tuple[dict[str, FileReport], dict[str, str | None]]:
    jobs = standard_jobs(forest, settings)
    trees = [list(tree) for tree in dict.fromkeys(map(tuple, trees)) if len(tree) > 1]
    for tree in trees:
        for path in tree:
            jobs[path].wants_fingerprints = True
    reports, prints = {}, {}
    newest = newest_in_indexes(forest, settings)
    with Workers(list(jobs), settings.jobs) as workers:
        for path, result in zip(jobs, workers.map(Job.check, list(jobs.values())), strict=True):
            reports[path], newest[path], prints[path] = result

        suspects = overlap.suspects(trees, prints)
        for path, hashes in suspects.items():
            jobs[path].suspects = hashes
        positions = workers.map(Job.suspect_positions, [jobs[path] for path in suspects])
        earlier = overlap.first_places(trees, dict(zip(suspects, positions, strict=True)))
        for path, places in earlier.items():
            jobs[path].earlier = places
        for report, _, _ in workers.map(Job.check, [jobs[path] for path in earlier]):
            reports[report.path] = report
    return reports, newest


def standard_jobs(forest: Forest, settings: Settings) -> dict[str, Job]:
    paths = [path for path in forest.originals if path not in forest.indexes]
    jobs = {path: Job(path, settings, listed=path in forest.layers.listers) for path in paths}
    for path in index.undated_children(forest) & jobs.keys():
        jobs[path].wants_newest = True
    return jobs


def newest_in_indexes(forest: Forest, settings: Settings) -> dict[str, str | None]:
    paths = index.undated_children(forest) & forest.indexes.keys()
    return {path: Job(path, settings).newest(forest.indexes[path]) for path in paths}


def _copy_of(path: str, original: FileReport) -> FileReport:
    report = FileReport(path, original.kind, original.entries)
    report.checked, report.skipped = original.checked, original.skipped
    return report


def _check_above(forest: Forest, settings: Settings) -> Iterator[FileReport]:
    """Indexes above the named ones are reported on only where a chain through those is too deep."""
    named = [forest.copies.get(path, path) for path in forest.workspace.starts if path in forest.indexes]
    on_a_chain = set(reachable(named, lambda path: forest.layers.listers.get(path, ())))
    for path in on_a_chain.difference(forest.files):
        sitemap, site = forest.indexes[path], settings.site(path)
        found = wanted([index.too_deep(path, forest, site, on_a_chain)], sitemap, site)
        report = file_report(path, sitemap, found, settings)
        report.checked = False
        yield report
