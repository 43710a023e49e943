"""What a commit causes in the files that it does not touch: what a check gives after it, and not before."""

from collections.abc import Collection, Iterator, Sequence

from shenma_lint.core.faults import joined_marks
from shenma_lint.core.report import FileReport
from shenma_lint.files.search import TEXT, XML
from shenma_lint.hook.commit import Commit
from shenma_lint.hook.review import HookReview
from shenma_lint.run.checker import Result
from shenma_lint.run.lint import Run
from shenma_lint.site.locate import is_html


def needs_before(commit: Commit, untouched: Sequence[Result]) -> bool:
    """Most commits leave the untouched files clean, and then one check is enough."""
    if any(path.lower().endswith(XML + TEXT) for path in commit.deleted):  # robots.txt may still name it
        return True
    deletes_a_page = any(map(is_html, commit.deleted))
    return any(_has_trouble(result) or (deletes_a_page and result.report.unjudged) for result in untouched)


def new_trouble(
    untouched: Sequence[Result], befores: Sequence[Run], after: Run, commit: Commit
) -> Iterator[Result]:
    """The files that have some, with only that. A merge has two runs before it."""
    for result in untouched:
        path = result.report.path
        # A gzip twin repeats no findings, but it had them all the same.
        olds = [run.results.get(run.forest.stand_in(path)) or Result(FileReport(path)) for run in befores]
        old_marks = joined_marks(old.marks for old in olds)
        if result.marks == old_marks:
            result = Result(result.report._replace(findings=(), totals={}))
        elif old_marks:
            checker = after.checker._replace(review=HookReview(commit, {path: old_marks}))
            result = checker.check(after.tasks[path])
        if any(old.report.error for old in olds):
            result = result._replace(report=result.report._replace(error=None))
        # As when so many pages are deleted that the site no longer counts as built.
        is_less_judged = result.report.unjudged and result.report.pages < olds[0].report.pages
        if _has_trouble(result) or is_less_judged:
            yield result


def still_announced(before: Run, after: Run, withheld: Collection[str]) -> Iterator[Result]:
    """Each robots.txt that names a deleted sitemap. With the last one gone, nothing else would read it."""
    for path, task in before.tasks.items():
        if not task.robots_uses or path in withheld:
            continue
        # Built or not, a site that had the file and has it no longer has lost it.
        uses = [use._replace(is_built=True, ignores_rewrites=True) for use in task.robots_uses]
        task = task._replace(robots_uses=uses)
        known = [before.checker.check(task).marks]
        if path in after.results:
            known.append(after.results[path].marks)
        result = after.checker._replace(review=HookReview(old={path: joined_marks(known)})).check(task)
        if result.marks and after.checker.disk.is_file(path):
            yield result


def _has_trouble(result: Result) -> bool:
    return bool(result.marks or result.report.error)
