"""Reads what is to be split, and refuses it if any entry could be lost."""

import os
from collections.abc import Iterator

from shenma_lint.core.engines import MIB, Engines
from shenma_lint.core.model import MAX_FAULTS, Sitemap
from shenma_lint.core.paths import shown
from shenma_lint.edit.split_parts import parts
from shenma_lint.reading.load import Loader
from shenma_lint.settings.resolved import Settings
from shenma_lint.site.forest import Forest
from shenma_lint.site.search import Workspace
from shenma_lint.text.language import Message, Problem

MAX_SOURCE_BYTES = 256 * MIB


def load_source(path: str) -> Sitemap:
    return Loader(path, Engines(["shenma"]), listed=True, size_limit=MAX_SOURCE_BYTES).load()


def _require_whole(path: str, sitemap: Sitemap) -> Sitemap:
    """Refuses a source of which any entry could be lost or misread."""
    harmful = {"element-misplaced"} if sitemap.kind == "sitemapindex" else set()
    if not sitemap.repairable:
        harmful |= {"encoding"}
    faults = [faults for faults in sitemap.faults if not sitemap.kind or faults.rule in harmful]
    if faults and faults[-1].rule == "file-size":
        raise Problem(Message("split.too-large", path=shown(path), limit=MAX_SOURCE_BYTES // MIB))
    if sitemap.read_in_part:
        raise Problem(Message("too-many-faults", path=shown(path), limit=MAX_FAULTS))
    if reason := faults[-1].message(faults[-1].places[0]) if faults else sitemap.skipped:
        raise Problem(Message("split.unreadable", path=shown(path), reason=reason))
    return sitemap


def find_sources(source: str, settings: Settings) -> Forest:
    if os.path.isdir(source):
        raise Problem(Message("path.not-regular", path=source))
    workspace = Workspace([source], settings)
    if workspace.problems:
        raise Problem(workspace.problems[0])
    forest = Forest(workspace, load_source, look_above=False)
    for path in filter(forest.indexes.__contains__, forest.originals):
        index = _require_whole(path, forest.indexes[path])
        for row, url in enumerate(index.urls.values):
            if row not in forest.children[path]:
                raise Problem(Message("split.missing-child", path=shown(path), value=url))
    return forest


def all_parts(forest: Forest) -> Iterator[tuple[bytes, str | None]]:
    source = forest.files[0]
    for path in forest.below(forest.copies.get(source, source)):
        yield from parts(path, _require_whole(path, load_source(path)))
