"""Workflow commands that become annotations."""

import os
from collections.abc import Iterator

from shenma_lint.core.model import FileReport, Finding, Report
from shenma_lint.core.paths import relative, work_tree
from shenma_lint.report import text
from shenma_lint.settings.resolved import Settings
from shenma_lint.text.language import harmless

# GitHub keeps the first ten errors and the first ten warnings of a step.
_KEPT = 10

Placed = tuple[FileReport, Finding]


def render(report: Report, settings: Settings) -> Iterator[str]:
    yield from text.repair_lines(report, settings.language)
    names = {
        file: (_property(repository_path(file.path)), text.line_start(file.path)) for file in report.files
    }
    for file, finding in most_varied_first(report):
        path, name = names[file]
        place = f"file={path},line={finding.line},col={finding.column},title={finding.rule}"
        # The log shows nothing but the message, so it repeats the place.
        yield f"::{finding.severity} {place}::{_data(text.finding_line(name, finding))}"
    for file in report.files:
        yield from (text.folded_line(file, rule, settings.language) for rule in file.folded)
    yield from text.skipped_lines(report, settings.language)
    yield text.counts_line(report, settings.language)


def repository_path(path: str) -> str:
    return relative(path, work_tree(path) or os.path.realpath(os.environ.get("GITHUB_WORKSPACE", os.curdir)))


def most_varied_first(report: Report) -> list[Placed]:
    """Errors, then warnings, each led by ten that show as many rules and files as they can."""
    ordered: list[Placed] = []
    for severity in ("error", "warning"):
        found = [(file, each) for file in report.files for each in file.findings if each.severity == severity]
        firsts: dict[tuple[FileReport, str], Placed] = {}
        for file, finding in found:
            firsts.setdefault((file, finding.rule), (file, finding))
        leaders = _varied(firsts)
        ordered += leaders + [placed for placed in found if placed not in leaders]
    return ordered


def _varied(firsts: dict[tuple[FileReport, str], Placed]) -> list[Placed]:
    shown: set[FileReport | str] = set()
    leaders: list[Placed] = []
    while firsts and len(leaders) < _KEPT:
        best = min(firsts, key=lambda pair: (pair[1] in shown, pair[0] in shown))
        shown.update(best)
        leaders.append(firsts.pop(best))
    return leaders


def _data(value: str) -> str:
    return value.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _property(value: str) -> str:
    # The runner can decode line breaks, but has no escape for other control characters.
    visible = "".join(char if char in "\r\n\t\xa0\u3000" else harmless(char) for char in value)
    return _data(visible).replace(":", "%3A").replace(",", "%2C")
