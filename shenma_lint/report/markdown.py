"""The job summary of the Action."""

import re
from collections.abc import Iterator

from shenma_lint.core.report import Report
from shenma_lint.report import text
from shenma_lint.text.language import Message

# GitHub drops a summary of over 1 MiB whole.
_MAX_BYTES = 900_000


def render(report: Report, language: str) -> str:
    """Everything that came from a file stands in one code block, where no Markdown, HTML or link is live."""
    lines, size = [], 0
    for line in _lines(report, language):
        size += len(line.encode()) + 1
        if size > _MAX_BYTES:
            lines.append(Message("summary-cut").render(language))
            break
        lines.append(line)
    body = "\n".join(lines)
    fence = "`" * (max(map(len, re.findall("`+", body)), default=0) + 3)
    block = f"\n{fence}text\n{body}\n{fence}\n" if lines else ""
    return f"### shenma-lint\n\n{text.counts_line(report, language)}\n{block}"


def _lines(report: Report, language: str) -> Iterator[str]:
    yield from text.signed_lines([*report.notes, *report.errors], language, "shenma-lint")
    yield from text.body(report, language)
