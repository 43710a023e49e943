"""What the hook reports: everything in the passed files, and in the others only what the commit causes."""

import re
from collections.abc import Callable, Collection, Sequence

from shenma_lint.core.paths import absolute, display_path, here, is_within
from shenma_lint.core.report import Report
from shenma_lint.edit import lint_or_fix
from shenma_lint.files.disk import Disk
from shenma_lint.files.selection import Selection
from shenma_lint.files.twins import twins_of
from shenma_lint.hook.causes import needs_before, new_trouble, still_announced
from shenma_lint.hook.commit import Commit
from shenma_lint.hook.review import HookReview
from shenma_lint.hook.scope import tracked_sitemaps
from shenma_lint.run.checker import Checker, Result
from shenma_lint.run.lint import Run
from shenma_lint.settings.resolved import Settings
from shenma_lint.text.language import Message, RunError

# The `files` of .pre-commit-hooks.yaml.
PASSED_NAMES = r"(?i)\.(xml|gz|txt|toml)$|(^|/)CNAME$"


def commit_outcome(
    commit: Commit,
    selection: Selection,
    settings: Settings,
    passed: Collection[str],
    other_names: Sequence[str],
    settings_of: Callable[[Disk], Settings],
) -> Report:
    """`other_names` are paths that git does not track as files, such as a folder in `args`."""
    checker = Checker(commit.after, settings, HookReview(commit))
    after = lint_or_fix(selection, checker, _writable(passed, checker, commit.after.differs_on_disk))
    in_full, withheld = _full_and_withheld(after, commit, passed)
    shown = _results_in_full(after, in_full)
    notes = []
    try:
        shown += _caused(commit, after, {*map(after.forest.stand_in, in_full)}, withheld, passed, settings_of)
    except RunError as error:
        notes.append(Message("note.no-before", failure=error.message))
    shown = list(filter(_is_worth_showing, shown))
    report = after.report._replace(files=[]).joined(Report([result.report for result in shown], notes=notes))
    if other_names:
        return report.joined(_report_on_others(other_names, shown, settings))
    return report


def _results_in_full(run: Run, in_full: set[str]) -> list[Result]:
    results = [run.results[path] for path in in_full & run.results.keys()]
    for twin, stand_in in run.forest.twins.items():
        if twin in in_full and stand_in not in in_full:  # the findings of both go under the passed one's name
            result = run.results[stand_in]
            results.append(result._replace(report=result.report._replace(path=twin)))
    return results


def _caused(
    commit: Commit,
    after: Run,
    in_full: set[str],
    withheld: set[str],
    passed: Collection[str],
    settings_of: Callable[[Disk], Settings],
) -> list[Result]:
    """In the files that are neither reported in full nor withheld. Raises RunError if git cannot say."""
    untouched = [after.results[path] for path in after.results.keys() - in_full - withheld]
    if not needs_before(commit, untouched):
        return []
    befores = []
    for parent in commit.parents():
        settings = settings_of(parent)
        befores.append(
            Run(tracked_sitemaps(parent, settings, passed), Checker(parent, settings, HookReview()))
        )
    results = list(new_trouble(untouched, befores, after, commit))
    if not commit.deleted.isdisjoint(befores[0].forest.files):
        results += still_announced(befores[0], after, withheld)
    return results


def _report_on_others(names: Sequence[str], shown: Sequence[Result], settings: Settings) -> Report:
    """As the command would check them, without the findings that are shown already."""
    selection = Selection(Disk(), settings).add_arguments(names)
    review = HookReview(old={result.report.path: result.marks or {} for result in shown})
    checker = Checker(selection.disk, settings, review)
    writable = _writable(list(map(absolute, names)), checker, lambda path: False)
    return lint_or_fix(selection, checker, writable).report


def _writable(passed: Collection[str], checker: Checker, is_unstaged: Callable[[str], bool]) -> set[str]:
    """The passed files and their gzip twins, unless a fix would overwrite changes that are not staged."""
    writable: set[str] = set()
    if checker.settings.fix or checker.settings.diff:
        for path in passed:
            twins = [path, *twins_of(path, checker.disk, checker.settings)]
            if not any(map(is_unstaged, twins)):
                writable.update(twins)
    return writable


def _full_and_withheld(run: Run, commit: Commit, passed: Collection[str]) -> tuple[set[str], set[str]]:
    """The files to report in full, and those that the user keeps from the hook."""

    def could_be_passed(path: str) -> bool:
        return bool(re.search(PASSED_NAMES, display_path(path)))

    in_full = set(passed)
    withheld = {
        path for path in commit.changed - in_full if could_be_passed(path) and not commit.is_merged_in(path)
    }
    # A child such as `maps/posts` is never passed, so it goes with its index.
    for index in reversed(run.forest.layers.children_first):
        children = [child for child in run.forest.edges[index] if not could_be_passed(child)]
        if index in in_full:
            in_full.update(children)
        elif index in withheld:
            withheld.update(children)
    return in_full, withheld - in_full


def _is_worth_showing(result: Result) -> bool:
    """Under prek, files outside this folder are another part's. A skipped `SitemapMapper.xml` is no news."""
    skipped = result.report.skipped
    return is_within(result.report.path, here()) and not (skipped and skipped.key == "skipped.other-xml")
