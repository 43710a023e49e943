"""One run, from the selected files to a report."""

from collections.abc import Callable, Iterator

from shenma_lint.checks.context import Child, Context, RobotsUse, Tree
from shenma_lint.core.faults import Faults
from shenma_lint.core.paths import display_path
from shenma_lint.core.report import FileReport, Report
from shenma_lint.core.sitemap import Sitemap
from shenma_lint.files.selection import Selection
from shenma_lint.indexes.forest import Forest
from shenma_lint.run.checker import Change, Checker, Result
from shenma_lint.run.plan import Task, plan
from shenma_lint.run.workers import Workers, estimated_bytes, process_count


class Run:
    """Checks the files as it is made. Its tasks and results stay, so that a file can be checked again."""

    def __init__(
        self, selection: Selection, checker: Checker, on_change: Callable[[Change], None] | None = None
    ) -> None:
        """If the checker revises files, each change goes to `on_change`, and its file is not reported on."""
        self.checker = checker
        self.forest = Forest.around(selection, checker.settings)
        self.results: dict[str, Result] = {}
        self._on_change = on_change

        standard_files = [path for path in self.forest.distinct_files if path not in self.forest.indexes]
        size = estimated_bytes(standard_files)
        self.tasks = plan(self.forest, selection.named, checker.settings, size)
        with Workers(checker, process_count(size, len(standard_files), checker.settings.jobs)) as workers:
            self._check(standard_files, workers)
            self._check_duplicates_across_files(workers)
        self._check_indexes()
        self._check_robots_files()
        self.report = self._report(selection)

    def _check(self, paths: list[str], workers: Workers) -> None:
        for result in workers.map(Checker.check, [self.tasks[path] for path in paths]):
            self._keep(result)

    def _keep(self, result: Result) -> None:
        if result.change and self._on_change:
            self._on_change(result.change)
        self.results[result.report.path] = result._replace(change=None)  # a change holds a whole file

    def _check_duplicates_across_files(self, workers: Workers) -> None:
        """A file that repeats URLs of an earlier one is checked again, now knowing of them."""
        hashes = {path: result.hashes for path, result in self.results.items() if result.hashes}
        if hashes:
            from shenma_lint.run.duplicates import listed_earlier

            repeating = listed_earlier(self.forest, hashes, workers)
            for path, earlier in repeating.items():
                self.tasks[path] = self.tasks[path]._replace(earlier=earlier)
            self._check(list(repeating), workers)

    def _check_indexes(self) -> None:
        """Children first, since an index is dated by them."""
        for path in self.forest.layers.children_first:
            if path in self.tasks:
                self.tasks[path] = self.tasks[path]._replace(tree=self._tree_of(path))
                self._keep(self.checker.check(self.tasks[path], self.forest.indexes[path]))

    def _tree_of(self, index: str) -> Tree:
        forest = self.forest
        layers = forest.layers
        children = forest.children[index]
        child_at = {}
        for row, url in enumerate(forest.indexes[index].urls.values):
            if url in children.files:
                path = forest.stand_in(children.files[url])
                result = self.results.get(path) or Result(FileReport(path))
                leads_back_up = (index, path) in layers.cycles
                child_at[row] = Child(path, path in forest.edges, leads_back_up, result.newest, result.hosts)
        return Tree(index not in layers.listers, layers.depth[index], layers.chain[index], children, child_at)

    def _check_robots_files(self) -> None:
        """Each once, though several sitemaps may lie beside it."""
        uses: dict[str, list[RobotsUse]] = {}
        for result in self.results.values():
            if result.robots:
                uses.setdefault(result.robots.path, []).append(result.robots)
        for path in sorted(uses.keys() - self.tasks.keys()):  # one that an index lists is judged as a sitemap
            self.tasks[path] = Task(path, self.forest.home_of(path), robots_uses=uses[path])
            self._keep(self.checker.check(self.tasks[path]))

    def _report(self, selection: Selection) -> Report:
        files = {path: result.report for path, result in self.results.items()}
        for twin in self.forest.twins.keys() & self.forest.files:  # it is listed, but repeats no finding
            same = files[self.forest.stand_in(twin)]
            files[twin] = FileReport(
                twin, same.kind, same.entries, is_checked=same.is_checked, skipped=same.skipped
            )
        for path, reason in selection.skipped.items():
            files[path] = FileReport(path, skipped=reason)
        errors = list(selection.errors)
        for found, error in selection.searches:
            if all(files[path].skipped for path in found):
                errors.append(error)
        reports = [*files.values(), *self._too_deep_above(selection)]
        return Report(sorted(reports, key=lambda file: display_path(file.path)), errors, selection.notes)

    def _too_deep_above(self, selection: Selection) -> Iterator[FileReport]:
        """Indexes above the selected ones are checked only for a chain through these that is too deep."""
        forest = self.forest
        on_a_chain = set(forest.above(map(forest.stand_in, selection.starts & forest.indexes.keys())))
        checker = Checker(self.checker.disk, self.checker.settings, review=_only_too_deep)
        for path in on_a_chain.difference(forest.files):
            tree = self._tree_of(path)
            tree = tree._replace(
                child_at={row: child for row, child in tree.child_at.items() if child.path in on_a_chain}
            )
            report = checker.check(Task(path, forest.home_of(path), tree=tree), forest.indexes[path]).report
            yield FileReport(path, findings=report.findings, totals=report.totals)


def _only_too_deep(index: Sitemap, context: Context, found: list[Faults]) -> list[Faults]:
    return [faults for faults in found if faults.rule == "index-too-deep"]
