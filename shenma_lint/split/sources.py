"""Reads what is to be split, and refuses it if any entry could be lost."""

import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from shenma_lint.checks.context import Context
from shenma_lint.checks.judge import judge
from shenma_lint.checks.root import skip_reason
from shenma_lint.core.engines import MIB
from shenma_lint.core.markup import element, line_of
from shenma_lint.core.paths import STDIN, display_path, is_script
from shenma_lint.core.sitemap import ENTRY_TAGS, MAX_ITEMS, NO_ROW, Sitemap, Stray
from shenma_lint.core.urls import SiteUrl, query_of, readable, split_origin, url_path
from shenma_lint.files.disk import Disk
from shenma_lint.files.selection import Selection
from shenma_lint.indexes.forest import Forest
from shenma_lint.settings.resolved import FileSettings, Settings
from shenma_lint.site.locate import Home, require_site_root
from shenma_lint.text.language import Message, RunError

_MAX_BYTES = 256 * MIB
_MAX_ENTRIES = 6_000_000  # as many short ones as fit in that
_URLS_FOR_EVIDENCE = 1000


class Source(NamedTuple):
    """A standard file to be split."""

    sitemap: Sitemap
    context: Context
    home: Home


class Sources:
    """A file and all below it. Raises RunError unless every child is there."""

    def __init__(self, name: str, settings: Settings) -> None:
        if os.path.isdir(name) or name == STDIN:
            raise RunError(Message("path.not-regular", path=name))
        self.disk = Disk()
        self._settings = settings
        selection = Selection(self.disk, settings).add_arguments([name])
        if selection.errors:
            raise RunError(selection.errors[0])
        if not selection.named:  # as for robots.txt, which stands for the sitemaps beside it
            raise RunError(Message("split.usage"))
        self._forest = Forest(selection.named, (), self.disk, settings, self.load)
        self.files = self._forest.files
        self.folder = os.path.dirname(self.files[0])
        self._require_children()

    def load(self, path: str) -> Sitemap:
        return self.disk.load(path, _MAX_BYTES, _MAX_ENTRIES)

    def standard_files(self, base_url: SiteUrl) -> Iterator[Source]:
        """In the order listed, each read only when its turn comes."""
        forest = self._forest
        for path in forest.below(forest.stand_in(self.files[0])):
            context = Context(path, self._settings.for_file(path), self.disk, is_listed=path in forest.listed)
            source = Source(self.load(path), context, forest.home_of(path))
            _require_whole(source.sitemap, context)
            _require_evidence(source, base_url)
            yield source

    def _require_children(self) -> None:
        queries: dict[str, str] = {}  # by file
        for path, index in self._forest.indexes.items():
            settings = self._settings.for_file(path)
            require_site_root(self.disk, settings)
            _require_whole(index, Context(path, settings, self.disk))
            files = self._forest.children[path].files
            for url, tail in zip(index.urls.values, index.urls.tails, strict=True):
                # `a.xml` cannot be both `a.xml` and `a.xml?p=2`, even if two indexes each list one.
                query = query_of(tail)
                is_there = url in files and queries.setdefault(files[url], query) == query
                if not is_there:
                    raise RunError(Message("split.missing-child", path=display_path(path), url=readable(url)))


def _require_evidence(source: Source, base_url: SiteUrl) -> None:
    """`./posts.xml` is the file of `/en/posts.xml` only if something shows that `.` is served at `/en/`."""
    site = source.home.site
    if base_url.base.startswith(site.base) or source.context.settings.base.startswith(site.base):
        return
    locs = source.sitemap.columns["loc"][:_URLS_FOR_EVIDENCE]
    paths = [url_path(split_origin(loc or "")[1]) for loc in locs]
    if not paths or any(site.below(path) is None for path in paths):
        raise RunError(Message("split.guessed", path=display_path(source.context.path), base=site.base))


def _require_whole(sitemap: Sitemap, context: Context) -> None:
    """Refuses a source of which any entry could be lost or misread."""
    name = display_path(context.path)
    if sitemap.format == "too-large":
        raise RunError(Message("split.too-large", path=name, limit=_MAX_BYTES // MIB))
    if sitemap.is_read_in_part:
        limit = MAX_ITEMS if len(sitemap.strays) == MAX_ITEMS else _MAX_ENTRIES
        raise RunError(Message("too-many-items", path=name, limit=limit))
    if reason := _why_unreadable(sitemap, context):
        raise RunError(Message("split.unreadable", path=name, reason=reason))


def _why_unreadable(sitemap: Sitemap, context: Context) -> Message | None:
    if context.is_listed and is_script(context.path):
        return Message("skipped.script")
    if not sitemap.encoding.is_certain:
        return Message(f"encoding.{sitemap.encoding.flaw}", name=sitemap.encoding.name)
    if sitemap.format not in ENTRY_TAGS:
        # In the words of a check with no rule ignored, whose last fault is the one that ended the reading.
        context = context._replace(settings=FileSettings(), is_listed=True)
        return skip_reason(sitemap, context) or judge(sitemap, context).faults[-1].message(NO_ROW)
    for stray in sitemap.strays:
        if _may_hold_an_entry(sitemap, stray):
            found = stray.found if stray.cause == "text" else f"<{stray.found}>"
            return Message("split.stray", found=found, line=line_of(sitemap.data, stray.offset))
    return None


def _may_hold_an_entry(sitemap: Sitemap, stray: Stray) -> bool:
    if stray.cause == "text":
        return True
    whole = element(sitemap.data, stray.offset)
    # Beside the entries, as in `<page href="https://…"/>`. A namespace is a name, not a page.
    if stray.row == NO_ROW and b"://" in re.sub(rb"""xmlns[\w:.-]*+=["'][^"']*+""", b"", whole):
        return True
    return bool(re.search(rb"(?i)<(?:[\w.-]++:)?(?:url|sitemap|loc)[\s/>]", whole))
