"""Holds `--base-url` against what is known of the site, so that a split writes no index of dead addresses."""

from urllib.parse import quote

from shenma_lint.core.columns import Urls
from shenma_lint.core.paths import display_path, is_within, relative
from shenma_lint.core.urls import SiteUrl, split_origin
from shenma_lint.site.locate import Site
from shenma_lint.site.surroundings import find_surroundings
from shenma_lint.split.sources import Source
from shenma_lint.text.language import Message, RunError

_SAMPLE_URLS = 1000  # enough to show where a site lies


def confirms_address(source: Source, source_folder: str, base_url: SiteUrl, output_folder: str) -> bool:
    """Whether a source shows the output's folder to be at `base_url`. Raises RunError if it is not."""
    site = _site_of(source, source_folder)
    if not site or not is_within(output_folder, site.folder):
        return False
    right = site.base
    if output_folder != site.folder:
        right += relative(output_folder, site.folder) + "/"
    if base_url.base != right:
        origin, _ = split_origin(base_url.text)
        url = origin + quote(right, errors="surrogateescape")
        raise RunError(Message("split.address", folder=display_path(output_folder), url=url))
    return True


def _site_of(source: Source, source_folder: str) -> Site | None:
    """The one that is stated, or else the built one whose pages lie in the source's own folder."""
    sitemap, context, home = source
    if context.settings.site_root:
        return Site(context.settings.site_root, context.settings.base)
    step = sitemap.entries // _SAMPLE_URLS + 1
    surroundings = find_surroundings(
        Urls(sitemap.columns["loc"][::step]), home, context.disk, context.settings
    )
    pages = surroundings.pages
    if pages.is_built and any(is_within(file, source_folder) for file in pages.files.values()):
        return Site(surroundings.site.folder, (surroundings.served or surroundings.site).base)
    return None
