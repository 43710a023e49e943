"""The checks of one file. Each is a function from a sitemap and its site to faults, and prints nothing."""

from collections.abc import Iterable

from shenma_lint.checks import duplicates, fields, hosts, loc, root
from shenma_lint.core.model import NO_ENTRY, Faults, Sitemap
from shenma_lint.settings.resolved import Site

CHECKS = (root.check, loc.check, hosts.check, fields.check)


def all_faults(
    sitemap: Sitemap, site: Site, of_tree: Iterable[Faults] = (), earlier: duplicates.Places | None = None
) -> list[tuple[Faults, str]]:
    """A file's faults that the settings leave on, each with its severity."""
    found = [*sitemap.faults, *of_tree]
    if sitemap.kind:
        found += [faults for check in CHECKS for faults in check(sitemap, site)]
        found.append(duplicates.check(sitemap, earlier or {}))
    return wanted(found, sitemap, site)


def wanted(found: Iterable[Faults], sitemap: Sitemap, site: Site) -> list[tuple[Faults, str]]:
    kept = []
    for faults in found:
        if not (severity := site.severity(faults.rule)):
            continue
        if ignores := site.ignores_url:
            locs, row = sitemap.columns["loc"], faults.row
            faults.places = [
                place
                for place in faults.places
                if row(place) == NO_ENTRY or not ignores(locs[row(place)] or "")
            ]
        if faults.places:
            kept.append((faults, severity))
    return kept
