"""The `shenma-lint` command."""

from collections.abc import Sequence

from shenma_lint.commands import console
from shenma_lint.commands.arguments import CommandLine
from shenma_lint.core.report import Report
from shenma_lint.settings.options import LINT
from shenma_lint.settings.resolved import Settings
from shenma_lint.site.search import Workspace


def main(arguments: Sequence[str] | None = None) -> int:
    return console.run(CommandLine(LINT), arguments, _work)


def _work(line: CommandLine) -> int:
    settings = line.settings()
    if "explain" in line.flags:
        from shenma_lint.report.explain import explain

        console.emit(explain(line.paths, settings.lang))
        return 0
    if "hook" in line.flags:
        return _judge_commit(line.paths, settings)
    return console.show(lint_or_fix(Workspace(settings).add_arguments(line.paths)), settings)


def _judge_commit(names: Sequence[str], settings: Settings) -> int:
    """A commit that concerns no sitemap passes without a word."""
    from shenma_lint.site.commit import commit_workspace

    workspace = commit_workspace(names, settings)
    if not workspace.starts and not workspace.errors and not workspace.searches:
        return 0
    report = lint_or_fix(workspace)
    files = [file for file in report.files if not (file.skipped and file.skipped.key == "skipped.other-xml")]
    return console.show(report._replace(files=files), settings) if files or report.errors else 0


def lint_or_fix(workspace: Workspace) -> Report:
    if workspace.settings.fix or workspace.settings.diff:
        from shenma_lint.edit.fix import fix

        return fix(workspace).report
    from shenma_lint.run.lint import lint  # not for a commit that concerns no sitemap

    return lint(workspace).report
