"""Which files the hook starts from, and whether a commit could matter to them at all."""

import os
from collections.abc import Collection

from shenma_lint.core.paths import here, is_within
from shenma_lint.files.search import possible_sitemaps, sitemaps_among, with_root_tag
from shenma_lint.files.selection import SITE_FILES, Selection
from shenma_lint.hook.commit import Commit
from shenma_lint.hook.snapshot import Snapshot
from shenma_lint.indexes.forest import Forest
from shenma_lint.settings.file import SETTINGS_FILES
from shenma_lint.settings.resolved import Settings
from shenma_lint.site.locate import is_html
from shenma_lint.site.makers import NO_JEKYLL, REWRITES

_READ_BY_NAME = (*SITE_FILES, *SETTINGS_FILES, *REWRITES, NO_JEKYLL)


def tracked_sitemaps(snapshot: Snapshot, settings: Settings, passed: Collection[str]) -> Selection:
    """Those that a search finds, and the passed files that have a sitemap's root tag, as `baidu.xml` may."""
    selection = Selection(snapshot, settings)
    found = sitemaps_among(possible_sitemaps(snapshot.work_tree, snapshot.names), snapshot, settings)
    selection.searched[snapshot.work_tree] = found
    for path in [*found, *with_root_tag(set(passed).difference(found), snapshot)]:
        # prek runs the hooks of a part of a repository in that part's folder.
        if is_within(path, here()) and not settings.excludes(path):
            selection.starts.add(path)
    return selection


def could_matter(commit: Commit, passed: Collection[str], selection: Selection, settings: Settings) -> bool:
    """Not if nothing is deleted, and no check reads a file that is changed or passed."""
    if commit.deleted:
        return True
    touched = commit.changed.union(passed)
    for path in touched:
        if path in selection.starts or path == settings.file:
            return True
        if is_html(path) or os.path.basename(path) in _READ_BY_NAME:
            return True
    # An index may list a file of any name.
    return not touched.isdisjoint(Forest.around(selection, settings).files)
