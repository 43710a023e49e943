"""`path:line:col: error: message [rule]`, and the lines that every format for people shares."""

import re
from collections.abc import Iterator

from shenma_lint.core.model import FileReport, Finding, Report
from shenma_lint.core.paths import shown
from shenma_lint.settings.resolved import Settings
from shenma_lint.text.language import Message, counted, harmless

_COLOURS = {"error": "\x1b[1;31m", "warning": "\x1b[1;33m"}


def render(report: Report, settings: Settings, colour: bool) -> Iterator[str]:
    yield from body(report, settings.language, colour)
    yield counts_line(report, settings.language)


def body(report: Report, language: str, colour: bool = False) -> Iterator[str]:
    yield from repair_lines(report, language)
    for file in report.files:
        name = line_start(file.path)
        last_of_rule = {finding.rule: finding for finding in file.findings}
        for finding in file.findings:
            yield finding_line(name, finding, colour)
            if finding.rule in file.folded and finding is last_of_rule[finding.rule]:
                yield folded_line(file, finding.rule, language)
    yield from skipped_lines(report, language)


def line_start(path: str) -> str:
    """A path that may begin a line: a GitHub runner takes a line that begins with `::` for a command."""
    name = harmless(shown(path))
    return f"./{name}" if name.lstrip().startswith(":") else name


def finding_line(name: str, finding: Finding, colour: bool = False) -> str:
    severity = f"{_COLOURS[finding.severity]}{finding.severity}\x1b[0m" if colour else finding.severity
    return f"{name}:{finding.line}:{finding.column}: {severity}: {finding.message} [{finding.rule}]"


def folded_line(file: FileReport, rule: str, language: str) -> str:
    return f"{line_start(file.path)}: {Message('more', count=file.folded[rule]).render(language)} [{rule}]"


def repair_lines(report: Report, language: str) -> Iterator[str]:
    for path, counts in report.repairs.items():
        for rule, count in sorted(counts.items()):
            yield f"{line_start(path)}: {Message('fixed', count=count).render(language)} [{rule}]"


def skipped_lines(report: Report, language: str) -> Iterator[str]:
    for file in report.files:
        if file.skipped:
            yield f"{line_start(file.path)}: {Message('skipped', reason=file.skipped).render(language)}"


def counts_line(report: Report, language: str) -> str:
    fixable = any(finding.fixable for file in report.files for finding in file.findings)
    return Message(
        "counts",
        errors=counted("error", report.total("error")),
        warnings=counted("warning", report.total("warning")),
        files=counted("file", sum(file.checked for file in report.files)),
        hint=Message("counts.fixable" if fixable else "nothing"),
    ).render(language)


def diff_line(line: str) -> str:
    """As it is, so that the diff applies, but for what could act on a terminal or a runner."""
    content = line.removesuffix("\r")
    safe = re.sub(
        r"[\0-\x08\n-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]|##\[", lambda match: harmless(match[0]), content
    )
    return re.sub(r"\A(\s*+)::", r"\1\\::", safe) + line[len(content) :]
