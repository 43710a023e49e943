"""Rules about whose site a URL is on."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from functools import partial

from shenma_lint.checks.context import Context
from shenma_lint.core.faults import Faults, about_url, field_faults, url_faults
from shenma_lint.core.sitemap import Sitemap
from shenma_lint.core.urls import SAMPLE_HOSTS, Origin, SiteUrl, spellings
from shenma_lint.text.language import Message


def check(sitemap: Sitemap, context: Context) -> Iterator[Faults]:
    urls = sitemap.urls
    local = {text for text, origin in urls.parsed.items() if origin.is_local}
    yield field_faults(sitemap, "loc-local-host", "loc", urls.rows_on(local), partial(_local, sitemap))
    others = {text: origin for text, origin in urls.parsed.items() if text not in local}
    if context.settings.site_url:
        yield _off_site(sitemap, others, context.settings.site_url)
        return
    if len(others) > 1:
        yield _mixed_sites(sitemap, others)
    samples = {text for text, origin in others.items() if origin.host in SAMPLE_HOSTS}
    yield field_faults(sitemap, "loc-sample-host", "loc", urls.rows_on(samples), partial(_sample, sitemap))


def _local(sitemap: Sitemap, row: int) -> Message:
    host = sitemap.urls.origin(row).host
    if host in ("localhost", "0.0.0.0", "::1", "::") or host.startswith("127."):
        return about_url(sitemap, row, "loc-local-host.preview")
    if "." in host or ":" in host:
        return about_url(sitemap, row, "loc-local-host.private")
    return about_url(sitemap, row, "loc-local-host.no-dot")


def _sample(sitemap: Sitemap, row: int) -> Message:
    generator = SAMPLE_HOSTS[sitemap.urls.origin(row).host]
    return about_url(sitemap, row, "loc-sample-host", remedy=Message(f"loc-sample-host.{generator}"))


def _off_site(sitemap: Sitemap, origins: Mapping[str, Origin], site_url: SiteUrl) -> Faults:
    urls = sitemap.urls
    own = {site_url.origin._replace(host=host) for host in spellings(site_url.origin.host)}
    on_host = {text for text, origin in origins.items() if origin in own}
    rows = list(urls.rows_on(origins.keys() - on_host))
    if site_url.base != "/":
        rows = sorted(rows + [row for row in urls.rows_on(on_host) if not site_url.covers(urls.tails[row])])
    return url_faults(sitemap, "loc-off-site", rows, site=site_url.text)


def _mixed_sites(sitemap: Sitemap, origins: Mapping[str, Origin]) -> Faults:
    urls = sitemap.urls
    glued = _glued({origin.host for origin in origins.values()})
    counts: Counter[Origin] = Counter()
    for text, count in urls.origin_counts().items():
        if text in origins and origins[text].host not in glued:
            counts[origins[text]] += count
    main = max(counts, key=counts.__getitem__, default=None)
    usual = min((text for text, origin in origins.items() if origin == main), default="")

    def message(row: int) -> Message:
        if host := glued.get(urls.origin(row).host):
            return about_url(sitemap, row, "loc-mixed-sites.slash", host=host)
        return about_url(sitemap, row, "loc-mixed-sites", site=usual)

    others = {text for text, origin in origins.items() if main and origin != main}
    return field_faults(sitemap, "loc-mixed-sites", "loc", urls.rows_on(others), message)


def _glued(hosts: Collection[str]) -> dict[str, str]:
    """Hosts that are another one with a path stuck to it, as `a.composts` is `a.com` without the slash.

    `a.com.cn` beside `a.com`, and `a.com` beside `a.co`, are hosts in their own right.
    """
    glued = {}
    stem = "/"
    for host in sorted(hosts):  # which puts a host right before those that start with it
        if not host.startswith(stem):
            stem = host
        elif host[len(stem)] != "." and not host.endswith(".com") and not host.replace(".", "").isdigit():
            glued[host] = stem
    return glued
