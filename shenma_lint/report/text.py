"""`path:line:col: error: message [rule]`, and the lines that every format for people shares."""

import re
from collections.abc import Iterable, Iterator

from shenma_lint.core.paths import display_path
from shenma_lint.core.report import Finding, Report
from shenma_lint.settings.resolved import Settings
from shenma_lint.text.language import Message, counted, harmless, pick

_COLOURS = {"error": "\x1b[1;31m", "warning": "\x1b[1;33m"}


def render(report: Report, settings: Settings, colour: bool) -> Iterator[str]:
    yield from body(report, settings.lang, colour)
    yield counts_line(report, settings.lang)


def body(report: Report, language: str, colour: bool = False) -> Iterator[str]:
    yield from fixed_lines(report, language)
    given_remedies: set[str] = set()
    for file in report.files:
        if not file.findings:
            continue
        name, folded = line_start(file.path), file.folded()
        last_of_rule = {finding.rule: finding for finding in file.findings}
        for finding in file.findings:
            is_repeat = finding.remedy in given_remedies
            given_remedies.add(finding.remedy)
            yield finding_line(name, finding._replace(remedy="") if is_repeat else finding, colour)
            if finding.rule in folded and finding is last_of_rule[finding.rule]:
                yield folded_line(name, finding.rule, folded[finding.rule], language)
    yield from skipped_lines(report, language)


def line_start(path: str) -> str:
    """A path that may begin a line: a GitHub runner takes a line that begins with `::` for a command."""
    name = harmless(display_path(path))
    return f"./{name}" if name.lstrip().startswith(":") else name


def finding_line(name: str, finding: Finding, colour: bool = False) -> str:
    severity = f"{_COLOURS[finding.severity]}{finding.severity}\x1b[0m" if colour else finding.severity
    return f"{name}:{finding.line}:{finding.column}: {severity}: {finding.message.rstrip()} [{finding.rule}]"


def folded_line(name: str, rule: str, count: int, language: str) -> str:
    return f"{name}: {Message('more', count=count).render(language)} [{rule}]"


def signed_lines(messages: Iterable[Message], language: str, command: str) -> Iterable[str]:
    """Each once, though many files may have led to it."""
    return dict.fromkeys(Message("signed", command=command, text=each).render(language) for each in messages)


def fixed_lines(report: Report, language: str) -> Iterator[str]:
    for path, counts in report.fixed.items():
        for rule, count in sorted(counts.items()):
            yield f"{line_start(path)}: {Message('fixed', count=count).render(language)} [{rule}]"


def skipped_lines(report: Report, language: str) -> Iterator[str]:
    for file in report.files:
        if file.skipped:
            yield f"{line_start(file.path)}: {Message('skipped', reason=file.skipped).render(language)}"


def counts_line(report: Report, language: str) -> str:
    checked = [file for file in report.files if file.is_checked]
    if not checked:
        return Message("counts.nothing").render(language)
    counts = Message(
        "counts",
        errors=counted("error", report.total("error")),
        warnings=counted("warning", report.total("warning")),
        files=counted("file", len(checked)),
    )
    sentences = [counts, *_coverage(report)]
    if report.has_fixable:
        sentences.append(Message("counts.fixable"))
    return pick((" ", ""), language).join(sentence.render(language) for sentence in sentences)


def _coverage(report: Report) -> Iterator[Message]:
    """How many pages were looked at, and each kind of thing that was not judged, by its first case."""
    listed = sum(file.listed_pages for file in report.files)
    if listed:
        yield Message("counts.pages", count=sum(file.pages for file in report.files), listed=listed)
    else:
        yield Message("counts.no-pages")
    by_kind: dict[str, list[Message]] = {}
    for file in report.files:
        for note in file.unjudged:
            by_kind.setdefault(note.key, []).append(note)
    for first, *others in by_kind.values():
        yield first
        if others:
            yield Message("counts.likewise", files=counted("file", len(others)))


def diff_line(line: str) -> str:
    """As it is, so that the diff applies, but for what could act on a terminal or a runner."""
    content = line.removesuffix("\r")
    safe = re.sub(
        r"[\0-\x08\n-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]|##\[", lambda match: harmless(match[0]), content
    )
    return re.sub(r"\A(\s*+)::", r"\1\\::", safe) + line[len(content) :]
