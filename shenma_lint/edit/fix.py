"""`--fix` and `--diff`: the ordinary run, again and again until it changes nothing."""

from collections import Counter, defaultdict
from collections.abc import Container
from functools import partial

from shenma_lint.core.paths import STDIN, display_path
from shenma_lint.files.search import Workspace
from shenma_lint.files.twins import twins_of
from shenma_lint.reading.unpack import pack
from shenma_lint.run.lint import Run, lint
from shenma_lint.run.task import Change, Review
from shenma_lint.text.language import Message, RunError

# An index that does not parse is followed only in the pass after its fix, so each such layer takes one.
_MAX_PASSES = 6


def lint_or_fix(
    workspace: Workspace, review: Review | None = None, writable: Container[str] | None = None
) -> Run:
    """With `writable`, no other file is fixed."""
    if workspace.settings.fix or workspace.settings.diff:
        return _fix(workspace, review, writable)
    return lint(workspace, review)


def _fix(workspace: Workspace, review: Review | None, writable: Container[str] | None) -> Run:
    """The report is that of a check afterwards or, with `diff`, of the files as they are."""
    from shenma_lint.edit.revise import revise
    from shenma_lint.edit.write import Transaction

    if STDIN in workspace.starts:
        raise RunError(Message("usage.fix-stdin"))
    is_diff = workspace.settings.diff
    before = lint(workspace, review) if is_diff else None
    fixed: dict[str, Counter[str]] = defaultdict(Counter)
    changes: dict[str, list[Change]] = defaultdict(list)
    errors: dict[str, Message] = {}
    in_this_pass: set[str] = set()

    def take(change: Change) -> None:
        if change.path in in_this_pass:  # as the twin of another
            return
        paths = [change.path, *twins_of(change.path, workspace)]
        in_this_pass.update(paths)
        if is_diff:
            workspace.disk.contents.update({path: pack(path, change.content) for path in paths})
            changes[change.path].append(change)
            return
        try:
            with Transaction() as transaction:
                for path in paths:
                    transaction.write(path, change.content)
        except RunError as error:
            errors.update(dict.fromkeys(paths, error.message))
            return
        for path in paths:
            fixed[path].update(change.counts)

    for passes_left in reversed(range(_MAX_PASSES)):
        in_this_pass.clear()
        reviser = partial(revise, writable=writable, leave_alone=set(errors), for_diff=is_diff)
        run = lint(workspace, review, reviser if passes_left else None, take)
        if not in_this_pass:
            break
    if before:
        diff = [line for path in sorted(changes) for line in _diff(changes[path])]
        return before._replace(report=before.report._replace(diff=diff))
    run_errors = [*run.report.run_errors, *errors.values()]
    return run._replace(report=run.report._replace(run_errors=run_errors, fixed=dict(sorted(fixed.items()))))


def _diff(changes: list[Change]) -> list[str]:
    from shenma_lint.edit.diff import unified

    rounds = [edits for change in changes for edits in change.rounds]
    return list(unified(display_path(changes[0].path), changes[0].old_data, rounds))
