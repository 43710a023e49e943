"""Rules about robots.txt: which URLs it forbids, and its own `Sitemap:` lines."""

from collections.abc import Iterator

from shenma_lint.checks import Context, RobotsUse
from shenma_lint.core.faults import Faults, about_url, field_faults
from shenma_lint.core.paths import display_path
from shenma_lint.core.sitemap import Sitemap
from shenma_lint.core.urls import JOINER, SAMPLE_HOSTS, query_of, spellings
from shenma_lint.site.disk import Disk
from shenma_lint.site.locate import Site, url_path
from shenma_lint.site.robots import Rule, rules_for
from shenma_lint.site.surroundings import Surroundings, has_rewrites
from shenma_lint.text.language import Message


def check(sitemap: Sitemap, context: Context) -> Iterator[Faults]:
    beside = context.surroundings
    if context.robots_uses:
        yield _sitemap_lines(sitemap, context.disk, max(context.robots_uses, key=lambda use: use.is_built))
    elif beside and beside.robots and "robots-blocked" not in context.settings.ignore:
        yield _blocked(sitemap, context, beside, beside.robots)


def _blocked(sitemap: Sitemap, context: Context, beside: Surroundings, robots: str) -> Faults:
    urls, rows = sitemap.urls, beside.rows
    tails = urls.joined_tails
    if len(rows) < sitemap.entries:
        tails = JOINER.join(["", *map(urls.tails.__getitem__, rows)])
    blocked: dict[int, tuple[Rule, str]] = {}
    for engine in context.settings.engine.chosen:
        rules = rules_for(context.disk, robots, engine.crawler)
        for number, rule in rules.blocking(tails).items():
            blocked.setdefault(rows[number], (rule, engine.crawler))

    def message(row: int) -> Message:
        rule, crawler = blocked[row]
        source = {"path": display_path(robots), "line": rule.line, "rule": rule.text}
        return about_url(sitemap, row, "robots-blocked", crawler=crawler, **source)

    return field_faults(sitemap, "robots-blocked", "loc", sorted(blocked), message)


def _sitemap_lines(lines: Sitemap, disk: Disk, use: RobotsUse) -> Faults:
    urls, keys = lines.urls, {}
    for row, tail in enumerate(urls.tails):
        origin = urls.parsed.get(urls.origins[row])
        if not origin or row in urls.unusable:
            keys[row] = "robots-sitemap.relative"
        elif origin.is_local or (origin.host in SAMPLE_HOSTS and origin.host != use.host):
            keys[row] = "robots-sitemap.local"
        elif (
            use.is_built and origin.host in spellings(use.host) and _is_missing(tail, disk, Site(use.folder))
        ):
            keys[row] = "robots-sitemap.missing"

    def message(row: int) -> Message:
        return about_url(lines, row, keys[row])

    return field_faults(lines, "robots-sitemap", "loc", list(keys), message)


def _is_missing(tail: str, disk: Disk, site: Site) -> bool:
    """Only if it is named like a file, and the host has no way to make it on request."""
    path = url_path(tail)
    if not path.endswith((".xml", ".gz", ".txt")) or query_of(tail) or has_rewrites(disk, site):
        return False
    return not disk.find(site.folder, path[1:])
