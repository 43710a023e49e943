"""Rules about the address at which a site is really served: cname-mismatch and base-mismatch."""

from collections.abc import Iterator

from shenma_lint.checks import Context
from shenma_lint.core.faults import Faults, Unjudged, file_fault
from shenma_lint.core.paths import display_path
from shenma_lint.core.sitemap import Sitemap
from shenma_lint.core.urls import is_same_site
from shenma_lint.site.surroundings import hosts_in_cname
from shenma_lint.text.language import Message


def check(sitemap: Sitemap, context: Context) -> Iterator[Faults | Unjudged]:
    beside = context.surroundings
    if not beside or not beside.rows:
        return
    hosts = hosts_in_cname(context.disk, beside.cname) if beside.cname else []
    if beside.cname and hosts and not any(is_same_site(host, beside.host) for host in hosts):
        message = Message("cname-mismatch", path=display_path(beside.cname), named=hosts[0], host=beside.host)
        yield file_fault("cname-mismatch", sitemap.offset(beside.rows[0], "loc"), message)

    folder, base = display_path(beside.site.folder), beside.site.base
    if beside.served and beside.served.base != base:
        served, evidence = beside.served
        message = Message("base-mismatch", folder=folder, base=base, served=served, evidence=evidence)
        yield file_fault("base-mismatch", sitemap.offset(beside.rows[0], "loc"), message)
    elif beside.is_guessed:
        yield Unjudged(["base-mismatch"], Message("unjudged.guessed", folder=folder, base=base))
