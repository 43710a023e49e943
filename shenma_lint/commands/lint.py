"""The `shenma-lint` command."""

from collections.abc import Sequence

from shenma_lint.commands import console
from shenma_lint.commands.arguments import CommandLine
from shenma_lint.core.report import Report
from shenma_lint.files.disk import Disk
from shenma_lint.files.selection import Selection
from shenma_lint.settings.options import LINT
from shenma_lint.settings.resolved import Settings


def main(arguments: Sequence[str] | None = None) -> int:
    return console.run(CommandLine(LINT), arguments, _work)


def _work(line: CommandLine) -> int:
    if "hook" in line.flags:
        from shenma_lint.commands.hook import judge_commit

        return judge_commit(line)
    settings = line.settings(Disk())
    if "explain" in line.flags:
        from shenma_lint.report.explain import explain

        console.emit(explain(line.paths, settings.lang))
        return 0
    return console.show(report_on(line.paths, settings), settings)


def report_on(names: Sequence[str], settings: Settings) -> Report:
    # Not at the top, since the hook does without the checks for most commits.
    from shenma_lint.edit import lint_or_fix
    from shenma_lint.run.checker import Checker

    selection = Selection(Disk(), settings).add_arguments(names)
    return lint_or_fix(selection, Checker(selection.disk, settings)).report
