"""Which files the hook starts from, and whether a commit could matter to them at all."""

import os
from collections.abc import Collection

from shenma_lint.core.paths import here, is_within
from shenma_lint.files.search import SITE_FILES, Workspace, paths_in
from shenma_lint.hook.commit import Commit
from shenma_lint.hook.snapshot import Snapshot
from shenma_lint.indexes.forest import Forest
from shenma_lint.settings.file import SETTINGS_FILES
from shenma_lint.settings.resolved import Settings
from shenma_lint.site.locate import HTML
from shenma_lint.site.makers import NO_JEKYLL, REWRITES


def tracked_sitemaps(snapshot: Snapshot, settings: Settings, passed: Collection[str]) -> Workspace:
    """Those that a search finds, and the passed files that have a sitemap's root tag, as `baidu.xml` may."""
    workspace = Workspace(settings, snapshot)
    top = snapshot.work_tree
    found = workspace.all_sitemaps[top] = workspace.sitemaps_among(paths_in(top, snapshot.names))
    others = [
        path
        for path in set(passed).difference(found)
        if not workspace.excludes(path) and snapshot.admit(path) == path and workspace.has_root_tag(path)
    ]
    # prek runs the hooks of a part of a repository in that part's folder.
    workspace.starts = {path: False for path in sorted(found + others) if is_within(path, here())}
    return workspace


def could_matter(commit: Commit, passed: Collection[str], workspace: Workspace) -> bool:
    """Not if nothing is deleted and no check reads a file that is changed or passed."""
    if commit.deleted:
        return True
    touched = commit.changed.union(passed)
    for path in touched:
        name = os.path.basename(path)
        if path in workspace.starts or path == workspace.settings.file or name.lower().endswith(HTML):
            return True
        if name in (*SITE_FILES, *REWRITES, NO_JEKYLL, *SETTINGS_FILES):
            return True
    # An index may list a file of any name.
    return not touched.isdisjoint(Forest(workspace).files)
