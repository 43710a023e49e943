"""Rules about whose site a URL is on, and about parts that a generator left unfilled."""

from collections import Counter
from collections.abc import Iterator

from shenma_lint.checks.loc import IN_PATH
from shenma_lint.core.model import Faults, Sitemap
from shenma_lint.core.urls import Origin, SiteUrl, is_local
from shenma_lint.settings.resolved import Site
from shenma_lint.text.language import Message

_DEFAULT_HOSTS = {  # and the setting that replaces each
    "example.com": "generic",
    "example.org": "hugo",
    "yoursite.com": "hexo",
    "your-docusaurus-site.example.com": "docusaurus",
}
_NAME = r"[A-Za-z_][A-Za-z0-9_-]*+"
# Brackets and braces count when percent-encoded too, since generators encode what they leave unfilled.
_UNFILLED = (
    rf"{IN_PATH}/(?:undefined|:{_NAME}|(?:\[|%5[Bb]){{1,2}}(?:\.\.\.)?{_NAME}(?:]|%5[Dd]){{1,2}}"
    r"|(?:\{|%7[Bb]){2}[^/?#]*(?:}|%7[Dd]){2})(?:[/?#]|\Z)"
)


def check(sitemap: Sitemap, site: Site) -> Iterator[Faults]:
    urls = sitemap.urls
    local = {text for text, (_, host, _) in urls.parsed.items() if is_local(host)}
    public = {text: origin for text, origin in urls.parsed.items() if text not in local}
    yield sitemap.field_faults(
        "loc-local-host", "loc", urls.on(local), lambda row: Message("loc-local-host", value=urls.values[row])
    )
    yield _off_site(sitemap, public, site.url) if site.url else _mixed_sites(sitemap, public)

    defaults = (
        set() if site.url else {text for text, (_, host, _) in public.items() if host in _DEFAULT_HOSTS}
    )
    unfilled = urls.matching(_UNFILLED, "undefined", ":", "[", "{", "%5", "%7")

    def placeholder(row: int) -> Message:
        if urls.origins[row] not in defaults:
            return Message("loc-placeholder.segment", value=urls.values[row])
        remedy = Message(f"loc-placeholder.{_DEFAULT_HOSTS[public[urls.origins[row]][1]]}")
        return Message("loc-placeholder.host", value=urls.values[row], remedy=remedy)

    yield sitemap.field_faults("loc-placeholder", "loc", sorted({*urls.on(defaults), *unfilled}), placeholder)


def _off_site(sitemap: Sitemap, public: dict[str, Origin], site_url: SiteUrl) -> Faults:
    urls = sitemap.urls
    on_host = {text for text, origin in public.items() if origin in site_url.origins}
    rows = urls.on(public.keys() - on_host)
    if site_url.path:
        rows = sorted(
            rows + [row for row in urls.on(on_host) if site_url.path_below(urls.tails[row]) is None]
        )
    return sitemap.field_faults(
        "loc-off-site",
        "loc",
        rows,
        lambda row: Message("loc-off-site", value=urls.values[row], site=site_url.text),
    )


def _mixed_sites(sitemap: Sitemap, public: dict[str, Origin]) -> Faults:
    urls = sitemap.urls
    counts: Counter[Origin] = Counter()
    if len(public) > 1:
        for text, count in urls.origin_counts().items():
            if text in public:
                counts[public[text]] += count
    main = max(counts, key=counts.__getitem__, default=None)
    others = {text for text, origin in public.items() if main and origin != main}
    usual = min((text for text, origin in public.items() if origin == main), default="")
    return sitemap.field_faults(
        "loc-mixed-sites",
        "loc",
        urls.on(others),
        lambda row: Message("loc-mixed-sites", value=urls.values[row], site=usual),
    )
