"""The work on one file. A task and its result are plain data, so that they can cross to another process."""

from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from shenma_lint.checks import Context, all_faults, is_sitemap
from shenma_lint.checks.root import skip_reason
from shenma_lint.core import dates
from shenma_lint.core.markup import Edit
from shenma_lint.core.paths import STDIN, display_path
from shenma_lint.core.report import FileReport
from shenma_lint.core.sitemap import Sitemap
from shenma_lint.run.findings import file_report
from shenma_lint.run.fingerprints import Fingerprints, fingerprints
from shenma_lint.site.forest import SCRIPTS, TreePlace
from shenma_lint.site.locate import Listed
from shenma_lint.site.search import Workspace
from shenma_lint.site.surroundings import Surroundings, find_surroundings
from shenma_lint.text.language import Message, RunError


class Task(NamedTuple):
    path: str
    listed: Listed | None = None
    fix_as: str | None = None  # a gzip twin whose settings decide the fixes of both
    dated_since: str | None = None  # the index wants the newest lastmod, if it is on this day or later
    buckets: int = 0  # of fingerprints. None are wanted if no other file shares its tree.
    tree: TreePlace | None = None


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
    fingerprints: Fingerprints = ()
    robots: Surroundings | None = None  # if it has a robots.txt, which is then checked once for all files
    change: Change | None = None


# Gives the file as it would be once fixed, and the change if there is any.
Revise = Callable[[Sitemap, Context], tuple[Sitemap, Change | None]]


class Shared(NamedTuple):
    """What is the same for all tasks of a run."""

    workspace: Workspace
    revise: Revise | None = None


def perform(shared: Shared, task: Task, sitemap: Sitemap | None = None) -> Result:
    """One file's trouble does not stop the others from being checked."""
    if task.listed and task.path.lower().endswith(SCRIPTS):
        return Result(FileReport(task.path, skipped=Message("skipped.script")))
    try:
        return _perform(shared, task, sitemap or shared.workspace.load(task.path))
    except RunError as error:
        message = error.message
    except MemoryError:
        message = Message("cannot-check", path=display_path(task.path), reason=Message("out-of-memory"))
    return Result(FileReport(task.path, error=message))


def _perform(shared: Shared, task: Task, sitemap: Sitemap) -> Result:
    workspace, path = shared.workspace, task.path
    settings, is_named = workspace.settings, workspace.starts.get(path, False)
    context = Context(path, settings.for_file(path), workspace.disk, is_named, bool(task.listed), task.tree)
    if reason := skip_reason(sitemap, context):
        return Result(FileReport(path, skipped=reason))

    fix_context = context._replace(settings=settings.for_file(task.fix_as)) if task.fix_as else None
    sitemap, change = shared.revise(sitemap, fix_context or context) if shared.revise else (sitemap, None)
    newest = None
    if task.dated_since is not None:
        newest = dates.newest(sitemap.columns.get("lastmod", ()), task.dated_since)
    if change:  # the findings are those of the next pass, once it has been made
        return Result(FileReport(path), newest, change=change)

    has_pages = is_sitemap(sitemap, context) and sitemap.format != "sitemapindex" and path != STDIN
    beside = error = None
    try:
        beside = find_surroundings(path, sitemap.urls, workspace, task.listed) if has_pages else None
    except RunError as trouble:
        error = trouble.message
    context = context._replace(surroundings=beside) if beside else context
    report = file_report(sitemap, context, all_faults(sitemap, context), settings, fix_context)
    return Result(
        report._replace(error=error) if error else report,
        newest,
        fingerprints(path, sitemap, task.buckets) if has_pages and task.buckets else (),
        # Of the pages, all that counts from here on is whether there are any.
        beside._replace(rows=(), pages=dict(islice(beside.pages.items(), 1)))
        if beside and beside.robots
        else None,
    )
