"""From one file's faults to the findings that will be shown. The rest are only counted."""

from collections.abc import Sequence

from shenma_lint.core.markup import positions
from shenma_lint.core.model import MAX_FAULTS, Faults, FileReport, Finding, Sitemap
from shenma_lint.core.paths import shown
from shenma_lint.settings.resolved import Settings
from shenma_lint.text.language import Message


def file_report(
    path: str, sitemap: Sitemap, found: Sequence[tuple[Faults, str]], settings: Settings
) -> FileReport:
    report = FileReport(path, sitemap.kind, sitemap.entries)
    report.skipped = sitemap.skipped
    report.checked = not sitemap.skipped
    chosen: list[tuple[int, str, int, str, Faults]] = []
    # The rarest rules first, so that a flood of one kind cannot hide another.
    for faults, severity in sorted(found, key=lambda pair: len(pair[0].places)):
        report.totals[severity] += len(faults.places)
        wanted = faults.places[: settings.max_repeats or None]
        places = wanted[: MAX_FAULTS - len(chosen)]
        if len(places) < len(wanted):
            report.problem = Message("too-many-findings", path=shown(path), limit=MAX_FAULTS)
        if len(places) < len(faults.places):
            report.folded[faults.rule] = len(faults.places) - len(places)
        chosen += [(faults.offset(place), faults.rule, place, severity, faults) for place in places]
    if sitemap.read_in_part:
        report.problem = Message("too-many-faults", path=shown(path), limit=MAX_FAULTS)

    takes_repairs = sitemap.takes_repairs(found)
    chosen.sort(key=lambda item: item[:3])
    for (line, column), (_, rule, place, severity, faults) in zip(
        positions(sitemap.data, (item[0] for item in chosen)), chosen, strict=True
    ):
        fixable = takes_repairs and faults.repair(place) is not None
        message = faults.message(place).render(settings.language)
        report.findings.append(Finding(line, column, rule, severity, message, fixable))
    return report
