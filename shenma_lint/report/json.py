"""One JSON document, a finding to a line."""

import json
from collections.abc import Iterable, Iterator

from shenma_lint.core.paths import display_path
from shenma_lint.core.report import Report
from shenma_lint.settings.resolved import Settings


def dump(value: object) -> str:
    """ASCII only, and without the mark that a GitHub runner obeys even in the middle of a line."""
    return json.dumps(value).replace("##[", "#\\u0023[")


def render(report: Report, settings: Settings) -> Iterator[str]:
    named = [(display_path(file.path), file) for file in report.files]
    lists: dict[str, Iterable[object]] = {
        "findings": (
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
            for path, file in named
            for finding in file.findings
        ),
        "files": (
            {"path": path, "kind": file.kind, "entries": file.entries, "pages": file.pages}
            for path, file in named
            if file.is_checked
        ),
        "skipped": (
            {"path": path, "reason": file.skipped.render(settings.lang)}
            for path, file in named
            if file.skipped
        ),
        "unjudged": (
            {"path": path, "reason": note.render(settings.lang)}
            for path, file in named
            for note in file.unjudged
        ),
    }
    if settings.fix:
        lists["fixed"] = (
            {"path": display_path(path), "rule": rule, "count": count}
            for path, counts in report.fixed.items()
            for rule, count in sorted(counts.items())
        )
    opening = "{"
    for key, items in lists.items():
        line = f'{opening}"{key}": ['
        for number, item in enumerate(items):
            yield line + "," if number else line
            line = "  " + dump(item)
        yield line
        opening = "], "
    yield "]}"
