"""SARIF 2.1.0, as GitHub code scanning takes it."""

from collections import Counter
from collections.abc import Iterator
from operator import itemgetter
from urllib.parse import quote

from shenma_lint import __version__
from shenma_lint.core.report import Finding, Report
from shenma_lint.report.github import repository_path
from shenma_lint.report.json import dump
from shenma_lint.settings.resolved import Settings
from shenma_lint.text.language import Message, pick
from shenma_lint.text.rules import RULES

# Code scanning rejects an upload with more.
MAX_RESULTS = 25_000


def render(report: Report, settings: Settings) -> Iterator[str]:
    language = settings.lang
    results = _results(report, language)
    notes = [("error", error) for error in report.errors] + [("note", note) for note in report.notes]
    notes += [("note", note) for file in report.files for note in file.unjudged]
    if len(results) < sum(len(file.findings) for file in report.files):
        notes.append(("warning", Message("sarif-capped", limit=MAX_RESULTS)))
    run = {
        "tool": {"driver": {"name": "shenma-lint", "version": __version__, "rules": list(_rules(language))}},
        "columnKind": "unicodeCodePoints",
        "invocations": [
            {
                "executionSuccessful": not report.errors,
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
            "shortDescription": {"text": pick(rule.summary, language)},
            "fullDescription": {"text": pick(rule.why, language)},
            "help": {"text": pick(rule.remedy, language)},
            "defaultConfiguration": {"level": rule.level},
        }


def _results(report: Report, language: str) -> list[object]:
    # Each finding with its rank among those of its rule and file, so that the cap falls on repeats.
    ranked: list[tuple[int, object]] = []
    for file in report.files:
        uri = quote(repository_path(file.path), errors="surrogateescape")
        folded = file.folded()
        last_of_rule = {finding.rule: finding for finding in file.findings}
        so_far: Counter[str] = Counter()
        for finding in file.findings:
            message = finding.message
            if finding.rule in folded and finding is last_of_rule[finding.rule]:
                message += f" ({Message('more', count=folded[finding.rule]).render(language)})"
            so_far[finding.rule] += 1
            if so_far[finding.rule] <= MAX_RESULTS:
                ranked.append((so_far[finding.rule], _result(uri, finding, message)))
    if len(ranked) > MAX_RESULTS:
        ranked.sort(key=itemgetter(0))
    return [result for _, result in ranked[:MAX_RESULTS]]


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
