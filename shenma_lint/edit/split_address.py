"""Holds `--base-url` against what is known of the site, so that a split writes no index of dead addresses."""

import os
from urllib.parse import quote

from shenma_lint.core.columns import Urls
from shenma_lint.core.paths import display_path, is_within, relative
from shenma_lint.core.sitemap import Sitemap
from shenma_lint.core.urls import SiteUrl, split_origin
from shenma_lint.indexes.forest import Forest
from shenma_lint.site.locate import Site
from shenma_lint.site.surroundings import find_surroundings
from shenma_lint.text.language import Message, RunError

_SAMPLE_URLS = 1000  # enough to show where a site lies


def confirms_address(base_url: SiteUrl, index: str, path: str, sitemap: Sitemap, forest: Forest) -> bool:
    """Whether a source shows that `base_url` is the folder of the new index. Raises RunError if it is not."""
    site = _site_of(path, sitemap, forest)
    folder = os.path.dirname(index)
    if not site or not is_within(folder, site.folder):
        return False
    right = site.base if folder == site.folder else f"{site.base}{relative(folder, site.folder)}/"
    if base_url.base != right:
        url = split_origin(base_url.text)[0] + quote(right, errors="surrogateescape")
        raise RunError(Message("split.address", folder=display_path(folder), url=url))
    return True


def _site_of(path: str, sitemap: Sitemap, forest: Forest) -> Site | None:
    """The one that is stated, or else the built one whose pages lie in the source's own folder."""
    settings = forest.workspace.settings.for_file(path)
    if settings.site_root:
        return Site(settings.site_root, settings.base)
    sample = Urls(sitemap.columns["loc"][:: sitemap.entries // _SAMPLE_URLS + 1])
    beside = find_surroundings(sample, forest.listed_as(path), forest.workspace.disk, settings)
    source_folder = os.path.dirname(forest.files[0])
    if beside.pages.is_built and any(is_within(page, source_folder) for page in beside.pages.files.values()):
        return Site(beside.site.folder, (beside.served or beside.site).base)
    return None
