"""SARIF 2.1.0, as GitHub code scanning takes it."""

from collections.abc import Iterator
from urllib.parse import quote

from shenma_lint import __version__
from shenma_lint.core.model import FileReport, Finding, Report
from shenma_lint.report.github import repository_path
from shenma_lint.report.json import dump
from shenma_lint.settings.resolved import Settings
from shenma_lint.text.language import Message, pick
from shenma_lint.text.rules import RULES

# Code scanning rejects an upload with more.
MAX_RESULTS = 25_000


def render(report: Report, settings: Settings) -> Iterator[str]:
    language = settings.language
    results = _results(report, language)
    notes = [("error", problem) for problem in report.problems]
    if len(results) < sum(len(file.findings) for file in report.files):
        notes.append(("warning", Message("sarif-capped", limit=MAX_RESULTS)))
    run = {
        "tool": {"driver": {"name": "shenma-lint", "version": __version__, "rules": list(_rules(language))}},
        "columnKind": "unicodeCodePoints",
        "invocations": [
            {
                "executionSuccessful": not report.problems,
                "toolExecutionNotifications": [
                    {"level": level, "message": _plain(note.render(language))} for level, note in notes
                ],
            }
        ],
        "results": results,
    }
    yield dump(
        {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}
    )


def _rules(language: str) -> Iterator[object]:
    for name, rule in RULES.items():
        yield {
            "id": name,
            "shortDescription": {"text": pick(rule.checks, language)},
            "fullDescription": {"text": pick(rule.why, language)},
            "help": {"text": pick(rule.remedy, language)},
            "defaultConfiguration": {"level": rule.level},
        }


def _results(report: Report, language: str) -> list[object]:
    runs: dict[tuple[FileReport, str], list[Finding]] = {}
    for file in report.files:
        for finding in file.findings:
            runs.setdefault((file, finding.rule), []).append(finding)
    # Each rule and file in turn, so that the cap falls on repeats.
    ranked = sorted(
        ((rank, file, finding) for (file, _), run in runs.items() for rank, finding in enumerate(run)),
        key=lambda item: item[0],
    )
    kept = {finding for _, _, finding in ranked[:MAX_RESULTS]}
    results: list[object] = []
    for file in report.files:
        uri = quote(repository_path(file.path), errors="surrogateescape")
        for finding in filter(kept.__contains__, file.findings):
            message = finding.message
            if finding.rule in file.folded and finding is runs[file, finding.rule][-1]:
                message += f" ({Message('more', count=file.folded[finding.rule]).render(language)})"
            results.append(_result(uri, finding, message))
    return results


def _result(uri: str, finding: Finding, message: str) -> object:
    line, column = finding.line, finding.column
    region = {"startLine": line, "startColumn": column, "endLine": line, "endColumn": column + 1}
    return {
        "ruleId": finding.rule,
        "level": finding.severity,
        "message": _plain(message),
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}],
    }


def _plain(text: str) -> object:
    """In SARIF, braces are placeholders and brackets make links."""
    escapes = {"{": "{{", "}": "}}", "[": "\\[", "]": "\\]", "\\": "\\\\"}
    return {"text": text.translate(str.maketrans(escapes))}
