"""Runs the checks that apply to a file."""

from collections.abc import Iterator
from typing import NamedTuple

from shenma_lint.checks import address, duplicates, elements, fields, file, heads, hosts, loc, pages
from shenma_lint.checks.context import Context
from shenma_lint.core.faults import Faults, Unjudged
from shenma_lint.core.sitemap import Sitemap


class Verdict(NamedTuple):
    faults: list[Faults]
    unjudged: list[Unjudged]


def judge(sitemap: Sitemap, context: Context) -> Verdict:
    """By the rules that the settings leave on."""
    found = []
    unjudged = []
    for each in _checks(sitemap, context):
        if isinstance(each, Faults):
            found.append(each)
        elif any(rule not in context.settings.ignore for rule in each.rules):
            unjudged.append(each)
    return Verdict(context.in_force(found, sitemap), unjudged)


def _checks(sitemap: Sitemap, context: Context) -> Iterator[Faults | Unjudged]:
    """Those that most runs do without are imported late, since start-up is most of a small run."""
    if context.robots_uses:
        from shenma_lint.checks import robots

        yield from robots.check_sitemap_lines(sitemap, context)
        return
    yield from file.check(sitemap, context)
    if not context.engines_read(sitemap):
        from shenma_lint.checks import root, xml_syntax

        yield from root.check(sitemap, context)
        yield from xml_syntax.check(sitemap)
        return

    yield from loc.check(sitemap, context)
    yield from hosts.check(sitemap, context)
    yield from duplicates.check(sitemap, context)
    if sitemap.format != "text":
        yield from elements.check(sitemap, context)
        yield from fields.check(sitemap, context)
    if sitemap.format == "urlset" and context.settings.engine.reads_extensions:
        from shenma_lint.checks import extensions

        yield from extensions.check(sitemap, context)
    if context.tree:
        from shenma_lint.checks import index

        yield from index.check(sitemap, context, context.tree)

    surroundings = context.surroundings
    if surroundings and sitemap.format != "sitemapindex":
        yield from pages.check(sitemap, context, surroundings)
        yield from heads.check(sitemap, context)
        yield from address.check(sitemap, context, surroundings)
    if surroundings and surroundings.robots:
        from shenma_lint.checks import robots

        yield from robots.check_urls(sitemap, context, surroundings.rows, surroundings.robots)
