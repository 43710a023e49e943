"""`shenma-lint --hook`."""

import os

from shenma_lint.commands import console
from shenma_lint.commands.arguments import CommandLine
from shenma_lint.core.paths import absolute, here
from shenma_lint.hook.commit import Commit
from shenma_lint.hook.scope import could_matter, tracked_sitemaps
from shenma_lint.settings.file import SETTINGS_FILES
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

    workspace = tracked_sitemaps(commit.after, settings, passed)
    if not could_matter(commit, passed, workspace):
        if not other_names:
            return 0
        workspace.starts = {}
    from shenma_lint.hook.verdict import judge  # the checks take longer to import than all of the above

    report = judge(commit, workspace, passed, other_names, line.settings)
    if not (report.files or report.errors or report.notes):
        return 0
    untracked = os.path.join(here(), SETTINGS_FILES[0])
    if os.path.isfile(untracked) and not settings.file:
        report = report._replace(
            notes=[*report.notes, Message("note.untracked-settings", path=SETTINGS_FILES[0])]
        )
    if settings.fix and any(finding.fixable for file in report.files for finding in file.findings):
        report = report._replace(notes=[*report.notes, Message("note.not-fixed")])
    status = console.show(report, settings)
    if report.fixed:  # the fix is not staged, so the commit still has the fault
        return max(status, 1)
    return status
