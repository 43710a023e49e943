"""All that a check may know besides the sitemap itself."""

from typing import NamedTuple

from shenma_lint.settings.resolved import FileSettings
from shenma_lint.site.disk import Disk
from shenma_lint.site.forest import TreePlace
from shenma_lint.site.surroundings import Surroundings


class Context(NamedTuple):
    path: str
    settings: FileSettings
    disk: Disk
    is_named: bool = False  # by the user, rather than found
    is_listed: bool = False  # by an index, so it must be a sitemap
    tree: TreePlace | None = None  # of an index
    surroundings: Surroundings | None = None  # of a file of URLs
