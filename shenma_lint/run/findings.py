"""From one file's faults to the findings that will be shown. The rest are only counted."""

from collections import Counter
from collections.abc import Sequence

from shenma_lint.checks import Context, all_faults, is_sitemap
from shenma_lint.core.faults import Faults
from shenma_lint.core.markup import positions
from shenma_lint.core.paths import display_path
from shenma_lint.core.report import FileReport, Finding
from shenma_lint.core.sitemap import MAX_ITEMS, NO_ROW, Sitemap
from shenma_lint.settings.resolved import Settings
from shenma_lint.text.language import Message

# One huge URL with countless findings would otherwise make a report without bound.
_MAX_URL_CHARACTERS = 10**8


def file_report(
    sitemap: Sitemap,
    context: Context,
    found: Sequence[Faults],
    settings: Settings,
    fix_context: Context | None = None,
) -> FileReport:
    """`fix_context` is that of a gzip twin whose settings decide what is fixed."""
    totals: dict[tuple[str, str], int] = {}
    shown, room = [], MAX_ITEMS
    too_many = "too-many-items" if sitemap.is_read_in_part else None
    # The rarest rules first, so that a flood of one kind cannot hide another.
    for faults in sorted(found, key=lambda faults: len(faults.places)):
        kind = faults.rule, faults.severity
        totals[kind] = totals.get(kind, 0) + len(faults.places)
        places = faults.places[: settings.max_repeats or None]
        if len(places) > room:
            too_many = too_many or "too-many-findings"
        shown.append(faults._replace(places=places[:room]))
        room -= len(shown[-1].places)

    findings: list[Finding] = []
    if shown:
        from shenma_lint.checks.fixes import accepted_fixes

        offered = all_faults(sitemap, fix_context) if fix_context else shown
        is_junk = sum(totals.values()) > MAX_ITEMS
        fixes = [] if is_junk else accepted_fixes(sitemap, fix_context or context, offered)
        findings = _findings(sitemap, shown, {(rule, place) for _, rule, place in fixes}, settings.lang)
    is_read = is_sitemap(sitemap, context)
    lists_pages = is_read and sitemap.format != "sitemapindex"
    found_pages = context.surroundings.pages.files if context.surroundings and lists_pages else {}
    pages = len(set(found_pages.values()))
    return FileReport(
        context.path,
        sitemap.format if is_read else None,
        sitemap.entries if is_read else 0,
        pages,
        pages + sitemap.entries - len(found_pages) if lists_pages else 0,
        within_repeats(findings, settings.max_repeats),
        totals,
        is_checked=True,
        error=Message(too_many, path=display_path(context.path), limit=MAX_ITEMS) if too_many else None,
    )


def _findings(
    sitemap: Sitemap, shown: Sequence[Faults], fixable: set[tuple[str, int]], language: str
) -> list[Finding]:
    placed = [
        (faults.offset(place), faults.rule, place, faults) for faults in shown for place in faults.places
    ]
    placed.sort(key=lambda item: item[:3])
    lines = positions(sitemap.data, (item[0] for item in placed))
    findings = []
    room = _MAX_URL_CHARACTERS
    for (line, column), (_, rule, place, faults) in zip(lines, placed, strict=True):
        cause, remedy = faults.message(place).cause_and_remedy(language)
        row = faults.row(place)
        url = (sitemap.columns["loc"][row] or None) if row != NO_ROW and room > 0 else None
        room -= len(url or "")
        findings.append(
            Finding(line, column, rule, faults.severity, cause, remedy, (rule, place) in fixable, url)
        )
    return findings


def within_repeats(findings: list[Finding], max_repeats: int) -> list[Finding]:
    """The first so many of each rule and severity. Several checks, or passes, can find one rule broken."""
    if not max_repeats or len(findings) <= max_repeats:
        return findings
    seen: Counter[tuple[str, str]] = Counter()
    kept = []
    for finding in findings:
        seen[finding.rule, finding.severity] += 1
        if seen[finding.rule, finding.severity] <= max_repeats:
            kept.append(finding)
    return kept
