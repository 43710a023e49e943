"""What a run found, ready to be shown in any format."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from shenma_lint.core.paths import display_path
from shenma_lint.text.language import Message


class Finding(NamedTuple):
    line: int
    column: int
    rule: str
    severity: str
    cause: str
    remedy: str
    fixable: bool
    url: str | None

    @property
    def message(self) -> str:
        return self.cause + self.remedy


class FileReport(NamedTuple):
    path: str
    kind: str | None = None
    entries: int = 0
    pages: int = 0  # that were looked at
    listed_pages: int = 0
    findings: Sequence[Finding] = ()  # those to show
    totals: Mapping[tuple[str, str], int] = {}  # of all, by rule and severity
    is_checked: bool = False  # not if it was skipped or unreadable, or only has a finding that others led to
    skipped: Message | None = None
    error: Message | None = None
    unjudged: Sequence[Message] = ()

    def folded(self) -> dict[str, int]:
        """How many findings of each rule are counted but not shown."""
        counts: Counter[str] = Counter()
        for (rule, _), count in self.totals.items():
            counts[rule] += count
        return counts - Counter(finding.rule for finding in self.findings)


class Report(NamedTuple):
    files: Sequence[FileReport] = ()
    run_errors: Sequence[Message] = ()  # those that belong to no one file
    notes: Sequence[Message] = ()  # how it was done, where that is not as usual
    fixed: Mapping[str, Mapping[str, int]] = {}  # for each changed file, how many of each rule
    diff: Sequence[str] = ()

    @property
    def errors(self) -> list[Message]:
        """Why the job could not be done."""
        return [*self.run_errors, *(file.error for file in self.files if file.error)]

    @property
    def has_fixable(self) -> bool:
        return any(finding.fixable for file in self.files for finding in file.findings)

    def joined(self, other: "Report") -> "Report":
        """Where both have a file, they must have different findings in it."""
        files: dict[str, FileReport] = {}
        for file in sorted([*self.files, *other.files], key=lambda file: display_path(file.path)):
            if known := files.get(file.path):
                totals = Counter(known.totals) + Counter(file.totals)
                findings = sorted(
                    [*known.findings, *file.findings], key=lambda each: (each.line, each.column)
                )
                file = file._replace(findings=findings, totals=totals)
            files[file.path] = file
        return Report(
            list(files.values()),
            [*self.run_errors, *other.run_errors],
            [*self.notes, *other.notes],
            {**self.fixed, **other.fixed},
            [*self.diff, *other.diff],
        )

    def total(self, severity: str) -> int:
        totals = (total for file in self.files for total in file.totals.items())
        return sum(count for (_, own_severity), count in totals if own_severity == severity)

    def exit_code(self, strict: bool) -> int:
        if self.errors:
            return 2
        if self.total("error") or (strict and self.total("warning")):
            return 1
        return 0
