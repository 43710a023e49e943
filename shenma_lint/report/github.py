"""Workflow commands that become annotations."""

import os
from collections.abc import Iterator

from shenma_lint.core.paths import STDIN, here, is_within, is_work_tree, relative, upwards, work_tree_of
from shenma_lint.core.report import Finding, Report
from shenma_lint.report import text
from shenma_lint.settings.resolved import Settings
from shenma_lint.text.language import harmless

# GitHub keeps the first ten errors and the first ten warnings of a step.
_KEPT = 10

Placed = tuple[str, Finding]  # with the path of its file


def render(report: Report, settings: Settings) -> Iterator[str]:
    yield from text.fixed_lines(report, settings.lang)
    files = [file for file in report.files if file.totals]
    names = {file.path: (_property(repository_path(file.path)), text.line_start(file.path)) for file in files}
    for file_path, finding in most_varied_first(report):
        path, name = names[file_path]
        place = f"file={path},line={finding.line},col={finding.column},title={finding.rule}"
        # The log shows nothing but the message, so it repeats the place.
        yield f"::{finding.severity} {place}::{_data(text.finding_line(name, finding))}"
    for file in files:
        for rule, count in file.folded().items():
            yield text.folded_line(names[file.path][1], rule, count, settings.lang)
    yield from text.skipped_lines(report, settings.lang)
    yield text.counts_line(report, settings.lang)


def repository_path(path: str) -> str:
    """From the outermost work tree inside the workspace: the nearest would be wrong in a submodule."""
    if path == STDIN:
        return path
    workspace = os.path.realpath(os.environ.get("GITHUB_WORKSPACE") or work_tree_of(here()) or here())
    trees = [folder for folder in upwards(path) if is_within(folder, workspace) and is_work_tree(folder)]
    return relative(path, trees[-1] if trees else work_tree_of(path) or workspace)


def most_varied_first(report: Report) -> list[Placed]:
    """Errors, then warnings, each led by ten that show as many rules and files as they can."""
    ordered: list[Placed] = []
    for severity in ("error", "warning"):
        found = [
            (file.path, each) for file in report.files for each in file.findings if each.severity == severity
        ]
        firsts: dict[tuple[str, str], Placed] = {}
        for path, finding in found:
            firsts.setdefault((path, finding.rule), (path, finding))
        leaders = _varied(firsts)
        ordered += leaders + [placed for placed in found if placed not in leaders]
    return ordered


def _varied(firsts: dict[tuple[str, str], Placed]) -> list[Placed]:
    shown: set[str] = set()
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
