"""Rules about robots.txt: which URLs it forbids, and its own `Sitemap:` lines."""

from collections.abc import Iterator, Sequence

from shenma_lint.checks.context import Context, RobotsUse
from shenma_lint.core.faults import Faults, Unjudged, about_url, field_faults, url_faults
from shenma_lint.core.paths import display_path
from shenma_lint.core.sitemap import Sitemap
from shenma_lint.core.templates import has_template_syntax
from shenma_lint.core.urls import is_mobile_of, is_same_site, query_of, spellings, url_path
from shenma_lint.site.makers import maker_of_any_page
from shenma_lint.site.robots_txt import directives_for
from shenma_lint.text.language import Message, RunError


def check_urls(
    sitemap: Sitemap, context: Context, rows: Sequence[int], robots: str
) -> Iterator[Faults | Unjudged]:
    if "robots-blocked" in context.settings.ignore:
        return
    try:
        yield _forbidden("robots-blocked", sitemap, rows, robots, context)
    except RunError as error:
        note = Message("unjudged.robots", path=display_path(context.path), reason=error.message)
        yield Unjudged(["robots-blocked"], note)


def _forbidden(key: str, sitemap: Sitemap, rows: Sequence[int], robots: str, context: Context) -> Faults:
    """Those of these rows that a chosen engine's crawler may not fetch. Raises RunError."""
    tails = sitemap.urls.joined_tails_of(rows)
    blocked = {}
    for engine in reversed(context.settings.engine.chosen):  # so that the first is named
        directives = directives_for(context.disk, robots, engine.crawler)
        for number, directive in directives.forbidding(tails).items():
            blocked[rows[number]] = directive, engine.crawler

    def message(row: int) -> Message:
        directive, crawler = blocked[row]
        path = display_path(robots)
        return about_url(
            sitemap, row, key, crawler=crawler, path=path, line=directive.line, rule=directive.text
        )

    return field_faults(sitemap, key.partition(".")[0], "loc", sorted(blocked), message)


def check_sitemap_lines(lines: Sitemap, context: Context) -> Iterator[Faults | Unjudged]:
    urls = lines.urls
    hosts = [use.host for use in context.robots_uses if use.host]
    relative, local, own, foreign = [], [], [], []
    for row, url in enumerate(urls.values):
        if has_template_syntax(url):
            continue
        if row in urls.unusable:
            relative.append(row)
        elif any(urls.origin(row).host in spellings(host) for host in hosts):
            own.append(row)
        elif not urls.origin(row).is_public:
            local.append(row)
        elif not any(_is_one_site(urls.origin(row).host, host) for host in hosts):
            foreign.append(row)
    yield url_faults(lines, "robots-sitemap.relative", relative)
    yield url_faults(lines, "robots-sitemap.local", local)
    # A line for another site is fine beside one for this site.
    if hosts and len(relative + local + foreign) == lines.entries:
        yield url_faults(lines, "robots-sitemap.foreign", foreign[:1], host=hosts[0])

    built = next((use for use in context.robots_uses if use.is_built), None)
    missing = [row for row in own if built and _is_missing(urls.tails[row], built, context)]
    if built and missing:
        maker = None if built.ignores_rewrites else maker_of_any_page(context.disk, built.folder)
        if maker:
            note = Message("unjudged.sitemap-line", url=urls.values[missing[0]], path=display_path(maker))
            yield Unjudged(["robots-sitemap"], note)
        else:
            yield url_faults(lines, "robots-sitemap.missing", missing)
    there = sorted(set(own).difference(missing))
    yield _forbidden("robots-sitemap.forbidden", lines, there, context.path, context)


def _is_one_site(one: str, other: str) -> bool:
    return is_same_site(one, other) or is_mobile_of(one, other) or is_mobile_of(other, one)


def _is_missing(tail: str, use: RobotsUse, context: Context) -> bool:
    """Only one that is named like a file: a server makes `/sitemap.php` or `/sitemap.xml?p=2` on request."""
    path = url_path(tail)
    if not path.endswith((".xml", ".gz", ".txt")) or query_of(tail):
        return False
    return not context.disk.find(use.folder, path[1:])
