"""The `shenma-lint` command."""

from collections.abc import Sequence

from shenma_lint.commands import console
from shenma_lint.commands.arguments import CommandLine
from shenma_lint.files.disk import Disk
from shenma_lint.files.search import Workspace
from shenma_lint.settings.options import LINT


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
    from shenma_lint.edit.fix import lint_or_fix

    return console.show(lint_or_fix(Workspace(settings).add_arguments(line.paths)).report, settings)
