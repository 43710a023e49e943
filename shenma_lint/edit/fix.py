"""`--fix` and `--diff`: the ordinary run, again and again until it changes nothing."""

from collections import Counter, defaultdict
from collections.abc import Container

from shenma_lint.core.paths import STDIN, display_path
from shenma_lint.edit.diff import unified
from shenma_lint.edit.revise import Reviser
from shenma_lint.edit.write import Transaction
from shenma_lint.files.selection import Selection
from shenma_lint.files.twins import twins_of
from shenma_lint.reading.unpack import pack
from shenma_lint.run.checker import Change, Checker
from shenma_lint.run.lint import Run
from shenma_lint.text.language import Message, RunError

# An index that does not parse is followed only in the pass after its fix, so each such layer takes one.
_MAX_PASSES = 5


def fix(selection: Selection, checker: Checker, writable: Container[str] | None) -> Run:
    """The run is a check afterwards or, for a diff, of the files as they are.

    With `writable`, no other file is changed.
    """
    if STDIN in selection.starts:
        raise RunError(Message("usage.fix-stdin"))
    fixer = _Fixer(checker, writable)
    if checker.settings.diff:
        run = Run(selection, checker)
        fixer.fix_all(selection)
        run.report = run.report._replace(diff=fixer.diff())
    else:
        run = fixer.fix_all(selection)
        errors = [*run.report.run_errors, *fixer.failed.values()]
        run.report = run.report._replace(run_errors=errors, fixed=dict(sorted(fixer.fixed.items())))
    return run


class _Fixer:
    def __init__(self, checker: Checker, writable: Container[str] | None) -> None:
        self._checker = checker
        self._reviser = Reviser(writable, checker.settings.diff)
        self._in_this_pass: set[str] = set()
        self._unwritten: dict[str, list[Change]] = defaultdict(list)
        self.fixed: dict[str, Counter[str]] = defaultdict(Counter)
        self.failed: dict[str, Message] = {}

    def fix_all(self, selection: Selection) -> Run:
        for _ in range(_MAX_PASSES):
            self._in_this_pass.clear()
            run = Run(selection, self._checker._replace(revise=self._reviser.revise), self._make)
            if not self._in_this_pass:
                return run
        return Run(selection, self._checker)  # as when a file cannot be written

    def _make(self, change: Change) -> None:
        if change.path in self._in_this_pass:  # as the twin of another
            return
        disk, settings = self._checker.disk, self._checker.settings
        paths = [change.path, *twins_of(change.path, disk, settings)]
        self._in_this_pass.update(paths)
        if settings.diff:
            for path in paths:
                disk.contents[path] = pack(path, change.content)
            self._unwritten[change.path].append(change)
            return
        try:
            with Transaction() as transaction:
                for path in paths:
                    transaction.write(path, change.content)
        except RunError as error:
            self.failed |= dict.fromkeys(paths, error.message)
            return
        for path in paths:
            self.fixed[path].update(change.counts)

    def diff(self) -> list[str]:
        lines: list[str] = []
        for path, changes in sorted(self._unwritten.items()):
            rounds = [edits for change in changes for edits in change.rounds]
            lines += unified(display_path(path), changes[0].old_data, rounds)
        return lines
