"""Workflow commands that become annotations."""

import os
from collections.abc import Iterator
from typing import NamedTuple

from shenma_lint.core.paths import STDIN, here, is_within, is_work_tree, relative, upwards, work_tree_of
from shenma_lint.core.report import Finding, Report
from shenma_lint.report import text
from shenma_lint.settings.resolved import Settings
from shenma_lint.text.language import harmless

# GitHub keeps the first ten errors and the first ten warnings of a step.
_KEPT = 10


class _Annotation(NamedTuple):
    path: str
    finding: Finding


def render(report: Report, settings: Settings) -> Iterator[str]:
    yield from text.fixed_lines(report, settings.lang)
    in_the_repository = {
        file.path: _property(repository_path(file.path)) for file in report.files if file.findings
    }
    for path, finding in _most_varied_first(report):
        where = (
            f"file={in_the_repository[path]},line={finding.line},col={finding.column},title={finding.rule}"
        )
        # The log shows nothing but the message, so it repeats the position.
        yield f"::{finding.severity} {where}::{_data(text.finding_line(text.line_start(path), finding))}"
    for file in report.files:
        for rule, count in file.folded().items():
            yield text.folded_line(text.line_start(file.path), rule, count, settings.lang)
    yield from text.skipped_lines(report, settings.lang)
    yield text.counts_line(report, settings.lang)


def repository_path(path: str) -> str:
    """From the outermost work tree inside the workspace: the nearest would be wrong in a submodule."""
    if path == STDIN:
        return path
    workspace = os.path.realpath(os.environ.get("GITHUB_WORKSPACE") or work_tree_of(here()) or here())
    trees = [folder for folder in upwards(path) if is_within(folder, workspace) and is_work_tree(folder)]
    return relative(path, trees[-1] if trees else work_tree_of(path) or workspace)


def _most_varied_first(report: Report) -> Iterator[_Annotation]:
    """Errors, then warnings, each led by ten that show as many rules and files as they can."""
    annotations = [_Annotation(file.path, finding) for file in report.files for finding in file.findings]
    for severity in ("error", "warning"):
        of_severity = [each for each in annotations if each.finding.severity == severity]
        leaders = _leaders(of_severity)
        yield from leaders
        yield from (each for each in of_severity if each not in leaders)


def _leaders(annotations: list[_Annotation]) -> list[_Annotation]:
    firsts: dict[tuple[str, str], _Annotation] = {}  # of each rule in each file
    for each in annotations:
        firsts.setdefault((each.path, each.finding.rule), each)
    shown: set[str] = set()  # rules and files
    leaders: list[_Annotation] = []
    while firsts and len(leaders) < _KEPT:
        best = min(firsts.values(), key=lambda each: (each.finding.rule in shown, each.path in shown))
        shown.update([best.finding.rule, best.path])
        leaders.append(firsts.pop((best.path, best.finding.rule)))
    return leaders


def _data(value: str) -> str:
    return value.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _property(value: str) -> str:
    # The runner can decode line breaks, but has no escape for other control characters.
    visible = "".join(char if char in "\r\n\t\xa0\u3000" else harmless(char) for char in value)
    return _data(visible).replace(":", "%3A").replace(",", "%2C")
