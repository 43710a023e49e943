"""Rules about robots.txt: which URLs it forbids, and its own `Sitemap:` lines."""

from collections.abc import Iterator, Sequence

from shenma_lint.checks.context import Context, RobotsUse
from shenma_lint.core.faults import Faults, Unjudged, about_url, field_faults
from shenma_lint.core.markup import has_template_syntax
from shenma_lint.core.paths import display_path
from shenma_lint.core.sitemap import Sitemap
from shenma_lint.core.urls import SAMPLE_HOSTS, is_mobile_of, is_same_site, query_of, spellings
from shenma_lint.site.locate import url_path
from shenma_lint.site.makers import maker_of_any_page
from shenma_lint.site.robots import rules_for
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
        for number, rule in rules_for(context.disk, robots, engine.crawler).blocking(tails).items():
            blocked[rows[number]] = rule, engine.crawler

    def message(row: int) -> Message:
        rule, crawler = blocked[row]
        source = {"path": display_path(robots), "line": rule.line, "rule": rule.text}
        return about_url(sitemap, row, key, crawler=crawler, **source)

    return field_faults(sitemap, key.partition(".")[0], "loc", sorted(blocked), message)


def check_sitemap_lines(lines: Sitemap, context: Context) -> Iterator[Faults | Unjudged]:
    urls = lines.urls
    hosts = [use.host for use in context.robots_uses if use.host]
    own_spellings = set().union(*map(spellings, hosts))
    keys = {}
    own, foreign = [], []
    has_one_for_the_site = not hosts
    for row, url in enumerate(urls.values):
        origin = urls.parsed.get(urls.origins[row])
        if has_template_syntax(url):
            has_one_for_the_site = True
        elif not origin or row in urls.unusable:
            keys[row] = "robots-sitemap.relative"
        elif origin.host in own_spellings:
            own.append(row)
        elif origin.is_local or origin.host in SAMPLE_HOSTS:
            keys[row] = "robots-sitemap.local"
        elif any(_is_one_site(origin.host, host) for host in hosts):
            has_one_for_the_site = True
        else:
            foreign.append(row)
    if foreign and not (own or has_one_for_the_site):
        keys[foreign[0]] = "robots-sitemap.foreign"

    for use in [use for use in context.robots_uses if use.is_built][:1]:
        missing = [row for row in own if _is_missing(urls.tails[row], use, context)]
        maker = missing and not use.had_every_file and maker_of_any_page(context.disk, use.folder)
        if maker:
            note = Message("unjudged.sitemap-line", url=urls.values[missing[0]], path=display_path(maker))
            yield Unjudged(["robots-sitemap"], note)
        else:
            keys |= dict.fromkeys(missing, "robots-sitemap.missing")

    def message(row: int) -> Message:
        return about_url(lines, row, keys[row], host=hosts[0] if hosts else "")

    yield field_faults(lines, "robots-sitemap", "loc", sorted(keys), message)
    yield _forbidden(
        "robots-sitemap.forbidden", lines, [row for row in own if row not in keys], context.path, context
    )


def _is_one_site(one: str, other: str) -> bool:
    return is_same_site(one, other) or is_mobile_of(one, other) or is_mobile_of(other, one)


def _is_missing(tail: str, use: RobotsUse, context: Context) -> bool:
    """Only one that is named like a file: a server makes `/sitemap.php` or `/sitemap.xml?p=2` on request."""
    path = url_path(tail)
    if not path.endswith((".xml", ".gz", ".txt")) or query_of(tail):
        return False
    return not context.disk.find(use.folder, path[1:])
