"""The `shenma-lint` command."""

import os
from collections.abc import Sequence

from shenma_lint.commands import console
from shenma_lint.commands.arguments import CommandLine
from shenma_lint.core.model import Report
from shenma_lint.run.lint import lint
from shenma_lint.settings.resolved import KEYS, Settings

OPTIONS = (*KEYS, "explain")


def main(arguments: Sequence[str] | None = None) -> int:
    return console.run(CommandLine("shenma-lint", OPTIONS), arguments, _work)


def script() -> None:
    """The installed command. Taking the interpreter apart would be a twentieth of a commit-time run."""
    os._exit(main())


def _work(line: CommandLine) -> int:
    settings = line.settings()
    if "explain" in line.given:
        from shenma_lint.report.explain import explain

        console.emit(explain(line.paths, settings.language))
        return 0
    return console.show(lint_or_repair(line.paths, settings), settings)


def lint_or_repair(paths: Sequence[str], settings: Settings) -> Report:
    if settings.fix or settings.diff:
        from shenma_lint.edit.fix import repair

        return repair(paths, settings)
    return lint(paths, settings)
