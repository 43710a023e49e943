"""The work on one file. A task and its result are plain data, so that they can cross to another process."""

from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from shenma_lint.checks import Context, all_faults, is_sitemap
from shenma_lint.core import dates
from shenma_lint.core.markup import Edit
from shenma_lint.core.paths import STDIN, display_path
from shenma_lint.core.report import FileReport
from shenma_lint.core.sitemap import ENTRY_TAGS, Sitemap, companion_kinds
from shenma_lint.run.findings import file_report
from shenma_lint.run.plan import Task
from shenma_lint.site.forest import SCRIPTS
from shenma_lint.site.search import Workspace
from shenma_lint.site.surroundings import RobotsTooCostly, Surroundings, find_surroundings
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
    hashes: Sequence[bytes] = ()
    robots: Surroundings | None = None  # if it has a robots.txt, which is then checked once for all files
    robots_skipped: Message | None = None  # why its URLs were not held against that robots.txt
    change: Change | None = None


# Gives the file as it would be once fixed, and the change if there is any.
Revise = Callable[[Sitemap, Context], tuple[Sitemap, Change | None]]


def perform(revise: Revise | None, workspace: Workspace, task: Task, loaded: Sitemap | None = None) -> Result:
    """One file's trouble does not stop the others from being checked."""
    if task.listed and task.path.lower().endswith(SCRIPTS):
        return Result(FileReport(task.path, skipped=Message("skipped.script")))
    try:
        return _perform(workspace, task, revise, loaded or workspace.load(task.path))
    except RunError as error:
        message = error.message
    except MemoryError:
        message = Message("cannot-check", path=display_path(task.path), reason=Message("out-of-memory"))
    return Result(FileReport(task.path, error=message))


def _perform(workspace: Workspace, task: Task, revise: Revise | None, sitemap: Sitemap) -> Result:
    path, settings = task.path, workspace.settings
    is_named = workspace.starts.get(path, False)
    context = Context(path, settings.for_file(path), workspace.disk, is_named, bool(task.listed), task.tree)
    if sitemap.format not in ENTRY_TAGS:
        from shenma_lint.checks.root import skip_reason

        if reason := skip_reason(sitemap, context):
            return Result(FileReport(path, skipped=reason))

    fix_context = context._replace(settings=settings.for_file(task.fix_as)) if task.fix_as else None
    sitemap, change = revise(sitemap, fix_context or context) if revise else (sitemap, None)
    newest = None
    if task.dated_since is not None:
        newest = dates.newest(sitemap.columns.get("lastmod", ()), task.dated_since)
    if change:  # the findings are those of the next pass, once it has been made
        return Result(FileReport(path), newest, change=change)

    beside = error = robots_skipped = None
    hashes: Sequence[bytes] = ()
    if is_sitemap(sitemap, context) and sitemap.format != "sitemapindex" and path != STDIN:
        hashes = _hashes(path, sitemap, task.buckets)
        try:
            beside = find_surroundings(path, sitemap.urls, workspace, task.listed)
            context = context._replace(surroundings=beside)
        except RunError as trouble:
            error = trouble.message
    try:
        found = all_faults(sitemap, context)
    except RobotsTooCostly as trouble:  # its rule only warns, so it must not stop the others or a commit
        robots_skipped = trouble.message
        found = all_faults(sitemap, context._replace(surroundings=beside and beside._replace(robots=None)))
    report = file_report(sitemap, context, found, settings, fix_context)
    # Of the pages, all that the check of robots.txt needs is whether there are any.
    robots = (
        beside and beside.robots and beside._replace(rows=(), pages=dict(islice(beside.pages.items(), 1)))
    )
    report = report._replace(error=error) if error else report
    return Result(report, newest, hashes, robots or None, robots_skipped)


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
