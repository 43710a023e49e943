"""The work on one file: read it, fix it if asked, look at the site beside it, and judge it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from shenma_lint.checks.context import Context, RobotsUse
from shenma_lint.checks.judge import Verdict, judge
from shenma_lint.core import dates
from shenma_lint.core.faults import Faults, Marks, marks_of
from shenma_lint.core.markup import Edit
from shenma_lint.core.paths import STDIN, display_path, is_gzip, is_script
from shenma_lint.core.report import FileReport
from shenma_lint.core.sitemap import ENTRY_TAGS, Sitemap, companion_kinds
from shenma_lint.files.disk import Disk, NotCheckedOut
from shenma_lint.files.twins import twin_name, twins_of
from shenma_lint.run.findings import file_report
from shenma_lint.run.plan import Task
from shenma_lint.settings.resolved import Settings
from shenma_lint.site.surroundings import find_surroundings
from shenma_lint.text.language import Message, RunError


class Change(NamedTuple):
    """What is to become of a file."""

    path: str
    content: bytes
    counts: Mapping[str, int]  # by rule
    old_data: bytes = b""  # this and the rounds of edits are only for a diff
    rounds: Sequence[Sequence[Edit]] = ()


class Result(NamedTuple):
    """A file's report, and what the rest of the run needs to know of the file."""

    report: FileReport
    marks: Marks | None = None  # only in a run with a review
    newest: str | None = None
    hosts: Collection[str] = ()
    hashes: Sequence[bytes] = ()
    robots: RobotsUse | None = None
    change: Change | None = None


# Gives the file as it would be once fixed, and the change if there is any.
Revise = Callable[[Sitemap, Context], tuple[Sitemap, Change | None]]
# Gives those of a file's faults that are to be reported.
Review = Callable[[Sitemap, Context, list[Faults]], list[Faults]]


class Checker(NamedTuple):
    disk: Disk
    settings: Settings
    review: Review | None = None
    revise: Revise | None = None

    def load(self, path: str) -> Sitemap:
        return self.disk.load(path, self.settings.max_bytes(path))

    def check(self, task: Task, loaded: Sitemap | None = None) -> Result:
        """One file's trouble does not stop the others from being checked."""
        path = task.path
        if task.robots_uses:
            return self._check_robots(task)
        if task.is_listed and is_script(path):
            return Result(FileReport(path, skipped=Message("skipped.script")))
        try:
            return self._check_sitemap(task, loaded or self.load(path))
        except NotCheckedOut as error:
            return Result(FileReport(path, skipped=error.message))
        except RunError as error:
            return Result(FileReport(path, error=error.message))
        except MemoryError:
            message = Message("cannot-check", path=display_path(path), reason=Message("out-of-memory"))
            return Result(FileReport(path, error=message))

    def _check_sitemap(self, task: Task, sitemap: Sitemap) -> Result:
        path = task.path
        context = Context(
            path,
            self.settings.for_file(path),
            self.disk,
            task.is_named,
            task.is_listed,
            self._may_be_fixed(path),
            task.earlier,
            task.tree,
        )
        if sitemap.format not in ENTRY_TAGS:
            from shenma_lint.checks.root import skip_reason

            if reason := skip_reason(sitemap, context):
                return Result(FileReport(path, skipped=reason))

        change = newest = error = None
        if self.revise:
            sitemap, change = self.revise(sitemap, context)
        if task.dated_since is not None:
            newest = dates.newest(sitemap.columns.get("lastmod", ()), task.dated_since)
        if change:  # the findings are those of the next pass, once it has been made
            return Result(FileReport(path), newest=newest, change=change)

        if context.engines_read(sitemap) and path != STDIN:
            try:
                surroundings = find_surroundings(sitemap.urls, task.home, self.disk, context.settings)
                context = context._replace(surroundings=surroundings)
            except RunError as trouble:  # a missing site-root, without which the rest can still be checked
                error = trouble.message
        verdict = judge(sitemap, context)
        report, marks = self._report(sitemap, context, verdict)
        return Result(
            report._replace(error=error or report.error),
            marks,
            newest,
            hosts={origin.host for origin in sitemap.urls.parsed.values() if origin.is_public},
            hashes=_hashes(path, sitemap, task.buckets),
            robots=_robots_use(context, verdict),
        )

    def _may_be_fixed(self, path: str) -> bool:
        """Gzip twins get one content. Where their settings differ, those of the plain one decide."""
        plain = twin_name(path)
        if is_gzip(path) and self.settings.for_file(plain) is not self.settings.for_file(path):
            return plain not in twins_of(path, self.disk, self.settings)
        return path != STDIN

    def _check_robots(self, task: Task) -> Result:
        from shenma_lint.site.robots_txt import sitemap_lines

        uses = task.robots_uses
        context = Context(task.path, self.settings.for_file(uses[0].sitemap), self.disk, robots_uses=uses)
        try:
            lines = sitemap_lines(self.disk, task.path)
            report, marks = self._report(lines, context, judge(lines, context))
        except RunError as error:  # its rules only warn, so it must not stop a commit
            return Result(FileReport(task.path, skipped=error.message))
        skipped = next((use.skipped for use in uses if use.skipped), None)
        return Result(report._replace(is_checked=False, skipped=skipped), marks)

    def _report(
        self, sitemap: Sitemap, context: Context, verdict: Verdict
    ) -> tuple[FileReport, Marks | None]:
        marks = None
        if self.review:
            verdict = verdict._replace(faults=self.review(sitemap, context, verdict.faults))
            marks = marks_of(verdict.faults, sitemap)
        return file_report(sitemap, context, verdict, self.settings), marks


def _robots_use(context: Context, verdict: Verdict) -> RobotsUse | None:
    surroundings = context.surroundings
    if not surroundings or not surroundings.robots:
        return None
    skipped = next((note.message for note in verdict.unjudged if "robots-blocked" in note.rules), None)
    is_built = surroundings.pages.is_built
    return RobotsUse(
        surroundings.robots, context.path, surroundings.site.folder, surroundings.host, is_built, skipped
    )


def _hashes(path: str, sitemap: Sitemap, count: int) -> Sequence[bytes]:
    """The hashes of the URLs, packed at eight bytes each into so many buckets.

    To find duplicates across files among a million URLs, they take 28 MB where the URLs would take 178.
    """
    if not count or companion_kinds(path, sitemap):  # a companion is meant to repeat the URLs of other files
        return ()
    from array import array

    buckets: list[list[int]] = [[] for _ in range(count)]
    last_bits = count - 1
    for code in map(hash, sitemap.urls.distinct):
        buckets[code & last_bits].append(code)
    return [array("q", bucket).tobytes() for bucket in buckets]
