"""All that a check may know besides the sitemap itself."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from shenma_lint.core.faults import Faults
from shenma_lint.core.sitemap import ENTRY_TAGS, Sitemap
from shenma_lint.files.disk import Disk
from shenma_lint.indexes.children import Children
from shenma_lint.settings.resolved import FileSettings
from shenma_lint.site.surroundings import Surroundings
from shenma_lint.text.language import Message


class Position(NamedTuple):
    path: str
    line: int
    column: int


class Child(NamedTuple):
    """What an index needs to know of a file that it lists."""

    path: str
    is_index: bool
    leads_back_up: bool
    newest: str | None  # its newest lastmod
    hosts: Collection[str]  # the public ones among its URLs


class Tree(NamedTuple):
    """What lies above and below an index."""

    is_top: bool
    depth: int
    chain: Sequence[str | None]  # from its top down to it; None stands for a long middle
    children: Children
    child_at: Mapping[int, Child]  # by row


class RobotsUse(NamedTuple):
    """What one sitemap knows of the site that a robots.txt belongs to."""

    path: str
    sitemap: str
    folder: str
    host: str
    is_built: bool
    skipped: Message | None = None  # why the sitemap's URLs were not held against it
    ignores_rewrites: bool = False  # the hook knows that a missing sitemap was deleted


class Context(NamedTuple):
    path: str
    settings: FileSettings
    disk: Disk
    is_named: bool = False  # by the user, rather than found
    is_listed: bool = False  # by an index, so it must be a sitemap
    may_be_fixed: bool = True
    earlier: Mapping[str, Position] = {}  # the URLs that an earlier file under its top index lists
    tree: Tree | None = None  # of an index
    surroundings: Surroundings | None = None
    robots_uses: Sequence[RobotsUse] = ()  # of a robots.txt

    @property
    def pages(self) -> Mapping[int, str]:
        """The file of each row that has one."""
        return self.surroundings.pages.files if self.surroundings else {}

    def engines_read(self, sitemap: Sitemap) -> bool:
        """Whether the file has entries that the chosen engines read."""
        if sitemap.format == "text":
            return not self.settings.engine.refusing("text")
        return sitemap.format in ENTRY_TAGS

    def in_force(self, found: Sequence[Faults], sitemap: Sitemap) -> list[Faults]:
        """Those that the settings do not ignore, each with the severity that they give it."""
        settings = self.settings
        kept = []
        for faults in found:
            if faults.rule in settings.ignore:
                continue
            places = faults.places
            if places and settings.ignore_url:
                urls = faults.urls(sitemap)
                ignored = settings.ignore_url.among(set(filter(None, urls)))
                places = [place for place, url in zip(places, urls, strict=True) if url not in ignored]
            if places:
                kept.append(faults._replace(places=places, severity=self._severity(faults)))
        return kept

    def _severity(self, faults: Faults) -> str:
        from shenma_lint.text.rules import RULES  # a run that finds nothing does without the catalogue

        if faults.rule in self.settings.error:
            return "error"
        if faults.rule in self.settings.warn:
            return "warning"
        return faults.severity or RULES[faults.rule].level
