"""One run, from a workspace to a report."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial

from shenma_lint.checks import Context, all_faults
from shenma_lint.core.paths import display_path, is_within
from shenma_lint.core.report import FileReport, Report
from shenma_lint.run.findings import file_report
from shenma_lint.run.plan import plan
from shenma_lint.run.task import Change, Result, Revise, perform
from shenma_lint.run.workers import Workers, estimated_bytes, process_count
from shenma_lint.site.forest import Forest
from shenma_lint.site.search import Workspace
from shenma_lint.site.surroundings import Surroundings
from shenma_lint.text.language import Message


def lint(
    workspace: Workspace, revise: Revise | None = None, take: Callable[[Change], None] | None = None
) -> Report:
    """With `revise`, each change goes to `take` as it comes, and its file is not reported on."""
    forest = Forest(workspace)
    standard = [path for path in forest.distinct_files if path not in forest.indexes]
    size = estimated_bytes(standard)
    tasks = plan(forest, size)
    results: dict[str, Result] = {}

    def keep(result: Result) -> None:
        if result.change and take:
            take(result.change)
            result = result._replace(change=None)  # it holds a whole file
        results[result.report.path] = result

    with Workers(workspace, process_count(size, len(standard), workspace.settings.jobs)) as workers:
        for result in workers.map(partial(perform, revise), [tasks[path] for path in standard]):
            keep(result)
        # Children first, since an index is dated by them.
        for path in filter(tasks.__contains__, forest.layers.children_first):
            newest = {child: results[child].newest for child in forest.edges[path] if child in results}
            task = tasks[path]._replace(tree=forest.place_of(path)._replace(newest=newest))
            keep(perform(revise, workspace, task, forest.indexes[path]))
        reports = {path: result.report for path, result in results.items()}
        if any(result.hashes for result in results.values()):
            from shenma_lint.run.across_files import with_duplicates

            reports |= {report.path: report for report in with_duplicates(forest, results, workers)}

    for twin in filter(forest.twins.__contains__, forest.files):
        same = reports[forest.twins[twin]]
        reports[twin] = same._replace(path=twin, findings=(), totals={}, error=None, pages=0)
    files = [*reports.values(), *_indexes_above(forest), *_robots_files(workspace, results.values())]
    files += [FileReport(path, skipped=reason) for path, reason in workspace.skipped.items()]
    files.sort(key=lambda file: display_path(file.path))
    errors = [*workspace.errors, *(forest.errors[path] for path in forest.errors if path in reports)]
    errors += [file.error for file in files if file.error]
    return Report(files, [*errors, *_fruitless_searches(workspace, reports)], workspace.notes)


def _indexes_above(forest: Forest) -> Iterator[FileReport]:
    """Those above the named ones are reported on only where a chain through these is too deep."""
    workspace = forest.workspace
    named = [forest.twins.get(path, path) for path in workspace.starts if path in forest.indexes]
    on_a_chain = set(forest.above(named))
    for path in on_a_chain.difference(forest.files):
        index, tree = forest.indexes[path], forest.place_of(path)
        tree = tree._replace(indexes=on_a_chain.intersection(tree.indexes))
        context = Context(path, workspace.settings.for_file(path), workspace.disk, tree=tree)
        found = [faults for faults in all_faults(index, context) if faults.rule == "index-too-deep"]
        yield file_report(index, context, found, workspace.settings)._replace(is_checked=False, error=None)


def _robots_files(workspace: Workspace, results: Iterable[Result]) -> Iterator[FileReport]:
    """Each is checked once: in a built site if any sitemap found one, and by that sitemap's settings."""
    sites: dict[str, tuple[Surroundings, str]] = {}
    skipped: dict[str, Message] = {}
    for result in results:
        if (beside := result.robots) and beside.robots:
            if beside.pages or beside.robots not in sites:
                sites[beside.robots] = beside, result.report.path
            if result.robots_skipped:
                skipped[beside.robots] = result.robots_skipped
    for path, (beside, sitemap_path) in sites.items():
        from shenma_lint.site.robots import sitemap_lines

        settings = workspace.settings.for_file(sitemap_path)
        lines = sitemap_lines(workspace.disk, path)
        context = Context(path, settings, workspace.disk, surroundings=beside)
        report = file_report(lines, context, all_faults(lines, context), workspace.settings)
        yield report._replace(is_checked=False, pages=0, skipped=skipped.get(path))


def _fruitless_searches(workspace: Workspace, reports: Mapping[str, FileReport]) -> Iterator[Message]:
    for folder, found in workspace.searches.items():
        if all(reports[path].skipped for path in found):
            if text := next((path for path in workspace.refused_text if is_within(path, folder)), None):
                engine = workspace.settings.for_file(text).engine.refusing("text")
                yield Message("only-text", path=display_path(text), engine=engine and engine.name)
            else:
                yield Message("nothing-to-check", path=display_path(folder))
