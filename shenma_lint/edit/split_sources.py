"""Reads what is to be split, and refuses it if any entry could be lost."""

import os
import re
from collections.abc import Iterator

from shenma_lint.checks import Context, all_faults
from shenma_lint.checks.root import skip_reason
from shenma_lint.core.engines import MIB
from shenma_lint.core.markup import element, line_of
from shenma_lint.core.paths import STDIN, display_path
from shenma_lint.core.sitemap import ENTRY_TAGS, MAX_ITEMS, NO_ROW, Sitemap, Stray
from shenma_lint.core.urls import SiteUrl, query_of, readable, split_origin
from shenma_lint.files.search import Workspace
from shenma_lint.indexes.forest import SCRIPTS, Forest
from shenma_lint.settings.resolved import FileSettings, Settings
from shenma_lint.site.locate import url_path
from shenma_lint.text.language import Message, RunError

_MAX_BYTES = 256 * MIB
_MAX_ENTRIES = 12 * MAX_ITEMS


def find_sources(name: str, settings: Settings) -> Forest:
    if os.path.isdir(name) or name == STDIN:
        raise RunError(Message("path.not-regular", path=name))
    workspace = Workspace(settings).add_arguments([name])
    if workspace.errors or workspace.searches:
        raise RunError(next(iter(workspace.errors), Message("split.usage")))
    forest = Forest(workspace, lambda path: workspace.disk.load(path, _MAX_BYTES, _MAX_ENTRIES), above=False)
    if forest.errors:
        raise RunError(next(iter(forest.errors.values())))
    queries: dict[str, str] = {}
    for path in filter(forest.indexes.__contains__, forest.distinct_files):
        index, files = _whole(path, forest.indexes[path], forest), forest.children[path].files
        for url, tail in zip(index.urls.values, index.urls.tails, strict=True):
            # One file cannot be two pages of a list, even if two indexes each list one.
            if url not in files or queries.setdefault(files[url], query_of(tail)) != query_of(tail):
                raise RunError(Message("split.missing-child", path=display_path(path), url=readable(url)))
    return forest


def standard_files(forest: Forest, base_url: SiteUrl) -> Iterator[tuple[str, Sitemap]]:
    """In the order listed, each read only when its turn comes."""
    source = forest.files[0]
    for path in forest.below([forest.twins.get(source, source)]):
        sitemap = _whole(path, forest.load(path), forest)
        if path in forest.listed:
            _require_evidence(path, sitemap, forest, base_url)
        yield path, sitemap


def _require_evidence(path: str, sitemap: Sitemap, forest: Forest, base_url: SiteUrl) -> None:
    """`./posts.xml` is the file of `/en/posts.xml` only if something shows that `.` is served at `/en/`."""
    site, stated = forest.listed[path].site, forest.workspace.settings.for_file(path).site_url
    if any(url and url.base.startswith(site.base) for url in (base_url, stated)):
        return
    locs = [loc or "" for loc in sitemap.columns["loc"][:1000]] or [""]
    if any(site.below(url_path(split_origin(loc)[1])) is None for loc in locs):
        raise RunError(Message("split.guessed", path=display_path(path), base=site.base))


def _whole(path: str, sitemap: Sitemap, forest: Forest) -> Sitemap:
    """Refuses a source of which any entry could be lost or misread."""
    name = display_path(path)
    if sitemap.format == "too-large":
        raise RunError(Message("split.too-large", path=name, limit=_MAX_BYTES // MIB))
    if sitemap.is_read_in_part:
        limit = MAX_ITEMS if len(sitemap.strays) == MAX_ITEMS else _MAX_ENTRIES
        raise RunError(Message("too-many-items", path=name, limit=limit))
    reason = None
    if path in forest.listed and path.lower().endswith(SCRIPTS):
        reason = Message("skipped.script")
    elif not sitemap.encoding.is_certain:
        reason = Message(f"encoding.{sitemap.encoding.flaw}", name=sitemap.encoding.name)
    elif sitemap.format not in ENTRY_TAGS:
        context = Context(path, FileSettings(), forest.workspace.disk, is_listed=True)
        faults = all_faults(sitemap, context)
        reason = skip_reason(sitemap, context) or faults[-1].message(faults[-1].places[0])
    elif stray := next((stray for stray in sitemap.strays if _may_hold_an_entry(sitemap, stray)), None):
        found = stray.found if stray.cause == "text" else f"<{stray.found}>"
        reason = Message("split.stray", found=found, line=line_of(sitemap.data, stray.offset))
    if reason:
        raise RunError(Message("split.unreadable", path=name, reason=reason))
    return sitemap


def _may_hold_an_entry(sitemap: Sitemap, stray: Stray) -> bool:
    if stray.cause == "text":
        return True
    whole = element(sitemap.data, stray.offset)
    # Beside the entries, as in `<page href="https://…"/>`. A namespace is a name, not a page.
    if stray.row == NO_ROW and b"://" in re.sub(rb"""xmlns[\w:.-]*+=["'][^"']*+""", b"", whole):
        return True
    return bool(re.search(rb"(?i)<(?:[\w.-]++:)?(?:url|sitemap|loc)[\s/>]", whole))
