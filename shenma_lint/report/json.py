"""One JSON document, a finding to a line."""

import json
from collections.abc import Iterator

from shenma_lint.core.paths import display_path
from shenma_lint.core.report import Finding, Report
from shenma_lint.settings.resolved import Settings


def dump(value: object) -> str:
    """ASCII only, and without the mark that a GitHub runner obeys even in the middle of a line."""
    return json.dumps(value).replace("##[", "#\\u0023[")


def render(report: Report, settings: Settings) -> Iterator[str]:
    findings: list[str] = []
    files: list[str] = []
    skipped: list[str] = []
    unjudged: list[str] = []
    for file in report.files:
        path = display_path(file.path)
        findings += [_finding(path, finding) for finding in file.findings]
        if file.is_checked:
            files.append(
                dump({"path": path, "kind": file.kind, "entries": file.entries, "pages": file.pages})
            )
        if file.skipped:
            skipped.append(dump({"path": path, "reason": file.skipped.render(settings.lang)}))
        unjudged += [dump({"path": path, "reason": note.render(settings.lang)}) for note in file.unjudged]
    lists = {"findings": findings, "files": files, "skipped": skipped, "unjudged": unjudged}
    if settings.fix:
        lists["fixed"] = [
            dump({"path": display_path(path), "rule": rule, "count": count})
            for path, counts in report.fixed.items()
            for rule, count in sorted(counts.items())
        ]
    opening = "{"
    for key, items in lists.items():
        yield f'{opening}"{key}": ['
        yield from (f"  {item}," for item in items[:-1])
        yield from (f"  {item}" for item in items[-1:])
        opening = "], "
    yield "]}"


def _finding(path: str, finding: Finding) -> str:
    return dump(
        {
            "path": path,
            "line": finding.line,
            "column": finding.column,
            "rule": finding.rule,
            "severity": finding.severity,
            "message": finding.message,
            "fixable": finding.fixable,
            "url": finding.url,
        }
    )
