"""Rules about the address at which a site is really served: cname-mismatch and base-mismatch."""

from collections.abc import Iterator

from shenma_lint.checks.context import Context
from shenma_lint.core.faults import Faults, Unjudged, file_fault
from shenma_lint.core.paths import display_path
from shenma_lint.core.sitemap import Sitemap
from shenma_lint.core.urls import is_same_site
from shenma_lint.site.served import hosts_in_cname
from shenma_lint.site.surroundings import Surroundings
from shenma_lint.text.language import Message, RunError


def check(sitemap: Sitemap, context: Context, surroundings: Surroundings) -> Iterator[Faults | Unjudged]:
    if not surroundings.rows:
        return
    if surroundings.cname:
        yield from _cname(sitemap, context, surroundings, surroundings.cname)

    folder, base = surroundings.site
    if surroundings.served and surroundings.served.base != base:
        served, evidence = surroundings.served
        message = Message(
            "base-mismatch", folder=display_path(folder), base=base, served=served, evidence=evidence
        )
        yield file_fault("base-mismatch", sitemap.offset(surroundings.rows[0], "loc"), message)
    elif guess := surroundings.guess:
        note = Message("unjudged.guessed", folder=display_path(guess.folder), base=guess.base)
        yield Unjudged(["base-mismatch"], note)


def _cname(
    sitemap: Sitemap, context: Context, surroundings: Surroundings, cname: str
) -> Iterator[Faults | Unjudged]:
    try:
        hosts = hosts_in_cname(context.disk, cname)
    except RunError as error:
        note = Message("unjudged.cname", path=display_path(context.path), reason=error.message)
        yield Unjudged(["cname-mismatch", "base-mismatch"], note)
        return
    if hosts and not any(is_same_site(host, surroundings.host) for host in hosts):
        message = Message("cname-mismatch", path=display_path(cname), named=hosts[0], host=surroundings.host)
        yield file_fault("cname-mismatch", sitemap.offset(surroundings.rows[0], "loc"), message)
