"""The work on one file. A task and its result are plain data, so that they can cross to another process."""

import os
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple, cast

from shenma_lint.checks import Context, RobotsUse, is_sitemap, judge
from shenma_lint.core import dates
from shenma_lint.core.faults import Faults
from shenma_lint.core.markup import Edit
from shenma_lint.core.paths import STDIN, display_path
from shenma_lint.core.report import FileReport
from shenma_lint.core.sitemap import ENTRY_TAGS, Sitemap, companion_kinds
from shenma_lint.files.disk import NotCheckedOut
from shenma_lint.files.search import Workspace
from shenma_lint.indexes.forest import SCRIPTS
from shenma_lint.run.findings import file_report
from shenma_lint.run.plan import Task
from shenma_lint.site.locate import Listed, Site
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
    report: FileReport
    newest: str | None = None
    hosts: Collection[str] = ()
    hashes: Sequence[bytes] = ()
    robots: RobotsUse | None = None  # if it has a robots.txt, which is then checked once for all files
    change: Change | None = None
    marks: Mapping[tuple[str, str], Sequence[str | None]] = {}  # only in a run with a review


# Gives the file as it would be once fixed, and the change if there is any.
Revise = Callable[[Sitemap, Context], tuple[Sitemap, Change | None]]
# Gives those of a file's faults that are to be reported.
Review = Callable[[Sitemap, Context, list[Faults]], list[Faults]]


class Checker(NamedTuple):
    """What is the same for all the files of a run."""

    workspace: Workspace
    review: Review | None = None
    revise: Revise | None = None

    def check(self, task: Task, loaded: Sitemap | None = None) -> Result:
        """One file's trouble does not stop the others from being checked."""
        if task.listed and task.path.lower().endswith(SCRIPTS):
            return Result(FileReport(task.path, skipped=Message("skipped.script")))
        try:
            if task.robots_uses:
                return self._check_robots(task.path, task.robots_uses)
            return self._check_sitemap(task, loaded or self.workspace.load(task.path))
        except NotCheckedOut as reason:
            return Result(FileReport(task.path, skipped=reason.message))
        except RunError as error:
            message = error.message
        except MemoryError:
            message = Message("cannot-check", path=display_path(task.path), reason=Message("out-of-memory"))
        return Result(FileReport(task.path, error=message))

    def _check_sitemap(self, task: Task, sitemap: Sitemap) -> Result:
        path, workspace = task.path, self.workspace
        settings = workspace.settings
        is_named = workspace.starts.get(path, False)
        context = Context(
            path,
            settings.for_file(path),
            workspace.disk,
            is_named,
            bool(task.listed),
            task.tree,
            task.earlier,
        )
        if sitemap.format not in ENTRY_TAGS:
            from shenma_lint.checks.root import skip_reason

            if reason := skip_reason(sitemap, context):
                return Result(FileReport(path, skipped=reason))

        fix_context = context._replace(settings=settings.for_file(task.fix_as)) if task.fix_as else None
        sitemap, change = self.revise(sitemap, fix_context or context) if self.revise else (sitemap, None)
        newest = None
        if task.dated_since is not None:
            newest = dates.newest(sitemap.columns.get("lastmod", ()), task.dated_since)
        if change:  # the findings are those of the next pass, once it has been made
            return Result(FileReport(path), newest, change=change)

        if not is_sitemap(sitemap, context) or path == STDIN:
            return self._result(sitemap, context, fix_context)
        listed = task.listed or Listed(os.path.dirname(path), Site(os.path.dirname(path)))
        if task.tree:
            listed = Listed(task.tree.top_folder, task.tree.children.site)
        beside = error = robots = None
        try:
            beside = find_surroundings(sitemap.urls, listed, workspace.disk, context.settings)
        except RunError as trouble:
            error = trouble.message
        result = self._result(sitemap, context._replace(surroundings=beside), fix_context)
        if beside and beside.robots:
            notes = [note for note in result.report.unjudged if note.key == "unjudged.robots"]
            skipped = cast(Message, notes[0].values["reason"]) if notes else None
            robots = RobotsUse(
                beside.robots, path, beside.site.folder, beside.host, beside.pages.is_built, skipped
            )
        return result._replace(
            report=result.report._replace(error=error or result.report.error),
            newest=newest,
            hosts={origin.host for origin in sitemap.urls.parsed.values() if origin.is_public},
            hashes=() if task.tree else _hashes(path, sitemap, task.buckets),
            robots=robots,
        )

    def _check_robots(self, path: str, uses: Sequence[RobotsUse]) -> Result:
        from shenma_lint.site.robots import sitemap_lines

        workspace = self.workspace
        settings = workspace.settings.for_file(uses[0].sitemap)
        try:
            lines = sitemap_lines(workspace.disk, path)
            result = self._result(lines, Context(path, settings, workspace.disk, robots_uses=uses))
        except RunError as error:  # its rules only warn, so it must not stop a commit
            return Result(FileReport(path, skipped=error.message))
        skipped = next((use.skipped for use in uses if use.skipped), None)
        return result._replace(report=result.report._replace(is_checked=False, skipped=skipped))

    def _result(self, sitemap: Sitemap, context: Context, fix_context: Context | None = None) -> Result:
        found, unjudged = judge(sitemap, context)
        marks: dict[tuple[str, str], list[str | None]] = {}
        if self.review:
            found = self.review(sitemap, context, found)
            for faults in found:
                marks.setdefault((faults.rule, faults.severity), []).extend(faults.urls(sitemap))
        report = file_report(sitemap, context, found, self.workspace.settings, fix_context)
        return Result(report._replace(unjudged=[note.message for note in unjudged]), marks=marks)


def _hashes(path: str, sitemap: Sitemap, count: int) -> Sequence[bytes]:
    """The hashes of the URLs, packed at eight bytes each into so many buckets, by their last bits."""
    if not count or companion_kinds(path, sitemap):  # a companion is meant to repeat the URLs of other files
        return ()
    from array import array

    if count == 1:
        return [array("q", map(hash, sitemap.urls.distinct)).tobytes()]
    buckets: list[list[int]] = [[] for _ in range(count)]
    last_bits = count - 1
    for code in map(hash, sitemap.urls.distinct):
        buckets[code & last_bits].append(code)
    return [array("q", bucket).tobytes() for bucket in buckets]
