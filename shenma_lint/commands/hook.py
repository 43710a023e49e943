"""`shenma-lint --hook`."""

import os
from collections.abc import Iterator

from shenma_lint.commands import console
from shenma_lint.commands.arguments import CommandLine
from shenma_lint.core.paths import absolute
from shenma_lint.core.report import Report
from shenma_lint.hook.commit import Commit
from shenma_lint.hook.scope import could_matter, tracked_sitemaps
from shenma_lint.settings.file import OWN_FILE
from shenma_lint.settings.resolved import Settings
from shenma_lint.text.language import Message


def judge_commit(line: CommandLine) -> int:
    """A commit that concerns no sitemap passes without a word."""
    commit = Commit()
    settings = line.settings(commit.after)
    # A runner passes only tracked files. Any other path was named on purpose, in `args` or with `--files`.
    passed = set(filter(commit.after.tracks, map(absolute, line.paths)))
    other_names = [name for name in line.paths if absolute(name) not in passed]
    if not passed and not commit.has_runner:  # a plain git hook is given no names
        passed = commit.changed

    selection = tracked_sitemaps(commit.after, settings, passed)
    if not could_matter(commit, passed, selection, settings):
        if not other_names:
            return 0
        selection.starts.clear()
    from shenma_lint.hook.outcome import commit_outcome  # the checks are slow to import

    report = commit_outcome(commit, selection, settings, passed, other_names, line.settings)
    if not (report.files or report.errors or report.notes):
        return 0
    status = console.show(report._replace(notes=[*report.notes, *_notes(report, settings)]), settings)
    if report.fixed:  # the fix is not staged, so the commit still has the fault
        return max(status, 1)
    return status


def _notes(report: Report, settings: Settings) -> Iterator[Message]:
    """Where the hook does otherwise than the command would."""
    if os.path.isfile(OWN_FILE) and not settings.file:
        yield Message("note.untracked-settings", path=OWN_FILE)
    if settings.fix and report.has_fixable:
        yield Message("note.not-fixed")
