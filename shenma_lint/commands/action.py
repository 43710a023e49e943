"""The GitHub Action: the command, with its arguments from the environment, plus a summary and outputs."""

import os
import shlex
from collections.abc import Iterator

from shenma_lint.commands import console
from shenma_lint.commands.arguments import CommandLine
from shenma_lint.commands.lint import report_on
from shenma_lint.core.report import Report
from shenma_lint.files.disk import Disk
from shenma_lint.report import markdown
from shenma_lint.settings.options import LINT
from shenma_lint.text.language import Message, RunError


def main() -> int:
    report = Report()  # for the outputs of a run that ends early

    def work(line: CommandLine) -> int:
        nonlocal report
        settings = line.settings(Disk())
        paths = filter(None, map(str.strip, os.environ.get("SHENMA_PATHS", "").split("\n")))
        report = report_on([*line.paths, *paths], settings)
        _append("GITHUB_STEP_SUMMARY", markdown.render(report, settings.lang))
        return console.show(report, settings)

    status = console.run(CommandLine(LINT), _arguments(), work)
    _append("GITHUB_OUTPUT", f"errors={report.total('error')}\nwarnings={report.total('warning')}\n")
    return status


def _arguments() -> Iterator[str]:
    words = shlex.shlex(os.environ.get("SHENMA_ARGS", ""), posix=True)
    words.whitespace_split = True
    words.escape = words.commenters = ""  # Windows paths have backslashes, and URLs have `#`
    try:
        yield from words
    except ValueError:
        raise RunError(Message("usage.quote")) from None


def _append(variable: str, text: str) -> None:
    with open(os.environ.get(variable, os.devnull), "a", encoding="utf-8", newline="\n") as file:
        file.write(text)


if __name__ == "__main__":
    raise SystemExit(main())
