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
    urls, site_url = sitemap.urls, context.settings.site_url
    public = {text: origin for text, origin in urls.parsed.items() if not origin.is_local}
    if len(public) < len(urls.parsed):
        rows = urls.rows_on(urls.parsed.keys() - public.keys())
        yield field_faults(sitemap, "loc-local-host", "loc", rows, partial(_local, sitemap))
    if site_url:
        yield _off_site(sitemap, public, site_url)
        return
    if len(public) > 1:
        yield _mixed_sites(sitemap, public)
    if samples := {text for text, origin in public.items() if origin.host in SAMPLE_HOSTS}:
        yield field_faults(
            sitemap, "loc-sample-host", "loc", urls.rows_on(samples), partial(_sample, sitemap)
        )


def _host(sitemap: Sitemap, row: int) -> str:
    return sitemap.urls.parsed[sitemap.urls.origins[row]].host


def _local(sitemap: Sitemap, row: int) -> Message:
    host = _host(sitemap, row)
    is_preview = host in ("localhost", "0.0.0.0", "::1", "::") or host.startswith("127.")
    cause = "preview" if is_preview else "private" if "." in host or ":" in host else "no-dot"
    return about_url(sitemap, row, f"loc-local-host.{cause}")


def _sample(sitemap: Sitemap, row: int) -> Message:
    remedy = Message(f"loc-sample-host.{SAMPLE_HOSTS[_host(sitemap, row)]}")
    return about_url(sitemap, row, "loc-sample-host", remedy=remedy)


def _off_site(sitemap: Sitemap, public: Mapping[str, Origin], site_url: SiteUrl) -> Faults:
    urls = sitemap.urls
    own = {site_url.origin._replace(host=host) for host in spellings(site_url.origin.host)}
    on_host = {text for text, origin in public.items() if origin in own}
    rows = list(urls.rows_on(public.keys() - on_host))
    if site_url.base != "/":
        rows = sorted(rows + [row for row in urls.rows_on(on_host) if not site_url.covers(urls.tails[row])])
    return url_faults(sitemap, "loc-off-site", rows, site=site_url.text)


def _mixed_sites(sitemap: Sitemap, public: Mapping[str, Origin]) -> Faults:
    urls = sitemap.urls
    glued = _glued({origin.host for origin in public.values()})
    counts: Counter[Origin] = Counter()
    for text, count in urls.origin_counts().items():
        if text in public and public[text].host not in glued:
            counts[public[text]] += count
    main = max(counts, key=counts.__getitem__, default=None)
    usual = min((text for text, origin in public.items() if origin == main), default="")

    def message(row: int) -> Message:
        if host := glued.get(_host(sitemap, row)):
            return about_url(sitemap, row, "loc-mixed-sites.slash", host=host)
        return about_url(sitemap, row, "loc-mixed-sites", site=usual)

    others = {text for text, origin in public.items() if main and origin != main}
    return field_faults(sitemap, "loc-mixed-sites", "loc", urls.rows_on(others), message)


def _glued(hosts: Collection[str]) -> dict[str, str]:
    """From `a.composts` to `a.com`, where the file has both. `a.com.cn` and `a.com` for `a.co` are real."""
    glued = {}
    stem = "/"
    for host in sorted(hosts):  # which puts a host right before those that start with it
        if not host.startswith(stem):
            stem = host
        elif host[len(stem)] != "." and not host.endswith(".com") and not host.replace(".", "").isdigit():
            glued[host] = stem
    return glued
