"""One run, from a workspace to a report."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from shenma_lint.checks import Context, all_faults
from shenma_lint.core import dates
from shenma_lint.core.paths import display_path, is_gzip, is_within
from shenma_lint.core.report import FileReport, Report
from shenma_lint.run.findings import file_report
from shenma_lint.run.fingerprints import bucket_count
from shenma_lint.run.task import Change, Result, Revise, Shared, Task, perform
from shenma_lint.run.workers import Workers, estimated_bytes, process_count
from shenma_lint.site.forest import Forest
from shenma_lint.site.search import Workspace
from shenma_lint.site.surroundings import Surroundings
from shenma_lint.site.twins import twins_of
from shenma_lint.text.language import Message


def lint(
    workspace: Workspace, revise: Revise | None = None, take: Callable[[Change], None] | None = None
) -> Report:
    """With `revise`, each change goes to `take` as it comes, and its file is not reported on."""
    forest = Forest(workspace)
    shared = Shared(workspace, revise)
    standard = [path for path in forest.distinct_files if path not in forest.indexes]
    size = estimated_bytes(standard)
    tasks = _tasks(forest, bucket_count(size) if len(standard) > 1 else 0)
    results: dict[str, Result] = {}

    def keep(result: Result) -> None:
        if result.change and take:
            take(result.change)
        results[result.report.path] = result._replace(change=None) if result.change else result

    with Workers(shared, process_count(size, len(standard), workspace.settings.jobs)) as workers:
        for result in workers.map(perform, [tasks[path] for path in standard]):
            keep(result)
        # Children first, since an index is dated by them.
        for path in filter(tasks.__contains__, forest.layers.children_first):
            newest = {child: results[child].newest for child in forest.edges[path] if child in results}
            tree = forest.place_of(path)._replace(newest=newest)
            keep(perform(shared, tasks[path]._replace(tree=tree), forest.indexes[path]))
        reports = {path: result.report for path, result in results.items()}
        if forest.listed and len(standard) > 1:
            from shenma_lint.run.across_files import with_duplicates

            reports |= {report.path: report for report in with_duplicates(forest, results, workers)}

    for twin in filter(forest.twins.__contains__, forest.files):
        reports[twin] = reports[forest.twins[twin]]._replace(
            path=twin, findings=(), totals={}, error=None, pages=0
        )
    files = [*reports.values(), *_indexes_above(forest), *_robots_files(workspace, results.values())]
    files += [FileReport(path, skipped=reason) for path, reason in workspace.skipped.items()]
    files.sort(key=lambda file: display_path(file.path))
    errors = [*workspace.errors, *(forest.errors[path] for path in forest.errors if path in reports)]
    errors += [file.error for file in files if file.error]
    return Report(files, [*errors, *_fruitless_searches(workspace, reports)], workspace.notes)


def _tasks(forest: Forest, buckets: int) -> dict[str, Task]:
    workspace, since = forest.workspace, _dated_since(forest)
    # A file is as good as listed if its gzip twin is.
    listed = {forest.twins.get(path, path): how for path, how in forest.listed.items()}
    return {
        path: Task(
            path, listed.get(path), _fix_as(path, workspace), since.get(path), buckets * (path in listed)
        )
        for path in forest.distinct_files
    }


def _fix_as(path: str, workspace: Workspace) -> str | None:
    """Gzip twins get one content, so one must decide: the plain one, which the other is made from."""
    if not workspace.settings.sites or not is_gzip(path):
        return None
    plain, for_file = path[: -len(".gz")], workspace.settings.for_file
    return plain if for_file(plain) is not for_file(path) and plain in twins_of(path, workspace) else None


def _dated_since(forest: Forest) -> dict[str, str]:
    """For each child, the first day on which a lastmod could matter to an index that lists it."""
    since: dict[str, str] = {}
    for path in filter(forest.indexes.__contains__, forest.distinct_files):
        index, files = forest.indexes[path], forest.children[path].files
        written = set(filter(None, index.columns["lastmod"]))
        days = {date: dates.day_after(date) for date in written - dates.invalid(written)}
        wants_dates = forest.workspace.settings.for_file(path).engine.needs_top_lastmod
        for url, date in zip(index.urls.values, index.columns["lastmod"], strict=True):
            if url in files and (date or wants_dates):
                child, day = forest.twins.get(files[url], files[url]), days.get(date or "", "")
                since[child] = min(day, since.get(child, day))
    return since


def _indexes_above(forest: Forest) -> Iterator[FileReport]:
    """Those above the named ones are reported on only where a chain through these is too deep."""
    workspace = forest.workspace
    on_a_chain = set(
        forest.above(forest.twins.get(path, path) for path in workspace.starts if path in forest.indexes)
    )
    for path in on_a_chain.difference(forest.files):
        index, tree = forest.indexes[path], forest.place_of(path)
        tree = tree._replace(indexes=on_a_chain.intersection(tree.indexes))
        context = Context(path, workspace.settings.for_file(path), workspace.disk, tree=tree)
        found = [faults for faults in all_faults(index, context) if faults.rule == "index-too-deep"]
        yield file_report(index, context, found, workspace.settings)._replace(is_checked=False, error=None)


def _robots_files(workspace: Workspace, results: Iterable[Result]) -> Iterator[FileReport]:
    """Each is checked once, as part of a built site if any sitemap found it in one."""
    sites: dict[str, tuple[Surroundings, str]] = {}
    for result in results:
        if (beside := result.robots) and beside.robots and (beside.pages or beside.robots not in sites):
            sites[beside.robots] = beside, result.report.path
    for path, (beside, sitemap_path) in sites.items():
        from shenma_lint.site.robots import sitemap_lines, too_many_rules

        # The sitemap's settings hold, unless a [[site]] table names robots.txt itself.
        settings = workspace.settings.for_file(path)
        settings = (
            workspace.settings.for_file(sitemap_path) if settings is workspace.settings.general else settings
        )
        lines, context = (
            sitemap_lines(workspace.disk, path),
            Context(path, settings, workspace.disk, surroundings=beside),
        )
        report = file_report(lines, context, all_faults(lines, context), workspace.settings)
        skipped = too_many_rules(workspace.disk, path, [engine.crawler for engine in settings.engine.chosen])
        yield report._replace(is_checked=False, pages=0, skipped=skipped)


def _fruitless_searches(workspace: Workspace, reports: Mapping[str, FileReport]) -> Iterator[Message]:
    for folder, found in workspace.searches.items():
        if all(reports[path].skipped for path in found):
            if text := next((path for path in workspace.refused_text if is_within(path, folder)), None):
                engine = workspace.settings.for_file(text).engine.refusing("text")
                yield Message("only-text", path=display_path(text), engine=engine and engine.name)
            else:
                yield Message("nothing-to-check", path=display_path(folder))
