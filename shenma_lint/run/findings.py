"""From one file's faults to the findings that will be shown. The rest are only counted."""

from collections import Counter
from collections.abc import Iterator, Sequence

from shenma_lint.checks.context import Context
from shenma_lint.checks.judge import Verdict
from shenma_lint.core.faults import Faults
from shenma_lint.core.markup import positions
from shenma_lint.core.paths import display_path
from shenma_lint.core.report import FileReport, Finding
from shenma_lint.core.sitemap import MAX_ITEMS, NO_ROW, Sitemap
from shenma_lint.settings.resolved import Settings
from shenma_lint.text.language import Message

# One huge URL with countless findings would otherwise make a report without bound.
_MAX_URL_CHARACTERS = 10**8


def file_report(sitemap: Sitemap, context: Context, verdict: Verdict, settings: Settings) -> FileReport:
    totals: Counter[tuple[str, str]] = Counter()
    for faults in verdict.faults:
        totals[faults.rule, faults.severity] += len(faults.places)
    report = FileReport(context.path, totals=totals, is_checked=True)
    if context.engines_read(sitemap):
        report = report._replace(kind=sitemap.format, entries=sitemap.entries)
    if context.engines_read(sitemap) and sitemap.format != "sitemapindex":
        pages = len(set(context.pages.values()))
        report = report._replace(pages=pages, listed_pages=pages + sitemap.entries - len(context.pages))

    max_repeats = settings.max_repeats or MAX_ITEMS
    shown = _within_the_limit(
        [faults._replace(places=faults.places[:max_repeats]) for faults in verdict.faults]
    )
    is_junk = totals.total() > MAX_ITEMS
    context = context._replace(may_be_fixed=context.may_be_fixed and not is_junk)
    findings = _first_of_each_kind(_findings(sitemap, context, shown, settings.lang), max_repeats)

    error = None
    if sitemap.is_read_in_part:
        error = Message("too-many-items", path=display_path(context.path), limit=MAX_ITEMS)
    elif is_junk and len(findings) == MAX_ITEMS:
        error = Message("too-many-findings", path=display_path(context.path), limit=MAX_ITEMS)
    return report._replace(
        findings=findings, error=error, unjudged=[note.message for note in verdict.unjudged]
    )


def _within_the_limit(found: Sequence[Faults]) -> list[Faults]:
    """The rarest rules get their share first, so that a flood of one kind cannot hide another."""
    kept = []
    room = MAX_ITEMS
    for faults in sorted(found, key=lambda faults: len(faults.places)):
        places = faults.places[:room]
        kept.append(faults._replace(places=places))
        room -= len(places)
    return kept


def _findings(
    sitemap: Sitemap, context: Context, shown: Sequence[Faults], language: str
) -> Iterator[Finding]:
    """In file order."""
    if not shown:
        return
    from shenma_lint.checks.fixes import accepted_fixes

    fixable = {(fix.rule, fix.place) for fix in accepted_fixes(sitemap, context, shown)}
    in_order = sorted(
        (faults.offset(place), faults.rule, place, number)
        for number, faults in enumerate(shown)
        for place in faults.places
    )
    lines_and_columns = positions(sitemap.data, (offset for offset, *_ in in_order))
    room = _MAX_URL_CHARACTERS
    for (line, column), (_, rule, place, number) in zip(lines_and_columns, in_order, strict=True):
        faults = shown[number]
        cause, remedy = faults.message(place).cause_and_remedy(language)
        row = faults.row(place)
        url = None
        if row != NO_ROW and room > 0:
            url = sitemap.columns["loc"][row] or None
            room -= len(url or "")
        yield Finding(line, column, rule, faults.severity, cause, remedy, (rule, place) in fixable, url)


def _first_of_each_kind(findings: Iterator[Finding], count: int) -> list[Finding]:
    """Several checks can find one rule broken, and each has kept its own first few."""
    seen: Counter[tuple[str, str]] = Counter()
    kept = []
    for finding in findings:
        seen[finding.rule, finding.severity] += 1
        if seen[finding.rule, finding.severity] <= count:
            kept.append(finding)
    return kept
