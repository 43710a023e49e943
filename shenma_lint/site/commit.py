"""Which sitemaps a commit concerns. pre-commit passes the changed files, and git knows the deleted ones."""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress

from shenma_lint.core.paths import absolute, here, is_gzip, is_within, work_tree
from shenma_lint.core.sitemap import ENTRY_TAGS
from shenma_lint.reading.sniff import root_name
from shenma_lint.settings.file import OWN_FILE
from shenma_lint.settings.resolved import Settings
from shenma_lint.site.commit_disk import CommitDisk
from shenma_lint.site.forest import Forest
from shenma_lint.site.git import git_names
from shenma_lint.site.search import SITE_FILES, Workspace, paths_in
from shenma_lint.site.surroundings import find_surroundings
from shenma_lint.text.language import Message, RunError

# The `files` of .pre-commit-hooks.yaml. A child with another name is taken from git.
PASSED_NAMES = r"(?i)\.(xml|gz|txt|toml)$|(^|/)CNAME$"
_NAMED_IN_FULL = r"(?ai)[\w.-]+(?<!\.html)(?<!\.htm)"  # a URL must spell it out, and needs no escapes for it
_HOOK_CONFIGS = (".pre-commit-config.yaml", "prek.toml")


def commit_workspace(names: Sequence[str], settings: Settings) -> Workspace:
    folder = here()
    if not (tree := work_tree(folder)):
        raise RunError(Message("hook.no-work-tree"))
    tracked, changed, deleted = _ask_git(tree)
    disk = CommitDisk(tree, tracked, deleted)
    passed = [absolute(name) for name in names]
    # pre-commit passes only tracked files. Others were named on purpose, in `args` or with `--files`.
    others = [name for name, path in zip(names, passed, strict=True) if not disk.has(path)]
    workspace = Workspace(settings).add_arguments(others) if others else Workspace(settings, disk)
    workspace.disk.add_root(tree)
    sitemaps = workspace.sitemaps_among(paths_in(tree, tracked), tree)
    workspace.all_sitemaps[tree] = sitemaps

    is_withheld = not names and _withholds_names()
    unpassed = [name for name in changed if is_withheld or not re.search(PASSED_NAMES, os.fsdecode(name))]
    touched = [*filter(disk.has, passed), *map(disk.path_of, unpassed)]
    # git sets the first for a commit's hooks, and pre-commit the second for a push.
    is_all_files = is_withheld and not {"GIT_INDEX_FILE", "PRE_COMMIT_FROM_REF"} & os.environ.keys()
    if is_all_files or settings.file in touched or os.path.join(folder, OWN_FILE) in disk.deleted:
        touched += sitemaps
    # prek runs the hooks of a part of a repository in that part's folder.
    touched = [path for path in touched if is_within(path, folder)]
    workspace.starts |= dict.fromkeys(sorted(_concerned(workspace, sitemaps, touched, disk.deleted)), False)
    if is_withheld and not is_all_files and changed and workspace.starts:
        workspace.notes.append(Message("note.pass-filenames"))
    return workspace


def _ask_git(tree: str) -> tuple[list[bytes], list[bytes], list[bytes]]:
    """The tracked files, and those that the commit, or the commits being pushed, change and delete."""
    old, new = os.environ.get("PRE_COMMIT_FROM_REF"), os.environ.get("PRE_COMMIT_TO_REF")
    what = ["--end-of-options", f"{old}...{new}"] if old and new else ["--cached"]
    options = ("-z", "--name-status", "--no-renames", "--no-relative", "--no-ext-diff", "--ignore-submodules")
    words = git_names(tree, "diff", *options, *what, "--", in_hook=True)
    statuses = dict(zip(words[1::2], words[::2], strict=True))
    tracked = git_names(tree, "ls-files", "-z", in_hook=True)
    deleted = {name for name, status in statuses.items() if status == b"D"}
    if old and deleted:  # a later commit may have brought one back
        deleted.difference_update(tracked)
    return tracked, [name for name, status in statuses.items() if status != b"D"], list(deleted)


def _withholds_names() -> bool:
    """Whether `pass_filenames: false` may be why no name came. Otherwise the user's `exclude` is."""
    for name in _HOOK_CONFIGS:
        with suppress(OSError), open(name, "rb") as file:
            return bool(re.search(rb"(?i)pass_filenames\W++(?:false|no|off)", file.read()))
    return True


def _concerned(
    workspace: Workspace, sitemaps: list[str], touched: list[str], deleted: Collection[str]
) -> Iterator[str]:
    disk, named = workspace.disk, set(sitemaps)
    others = []
    for path in touched:
        if os.path.basename(path) in SITE_FILES:
            folder = os.path.dirname(path)
            below = [each for each in sitemaps if is_within(each, folder)]
            stated = [each for each in sitemaps if workspace.settings.for_file(each).site_root == folder]
            yield from [*(workspace.sitemaps_beside(folder) or below), *stated]
        elif path in named or _is_sitemap(path, workspace):
            yield path
        else:
            others.append(path)
    if not sitemaps or not (others or deleted):
        return

    everything = Workspace(workspace.settings, disk)
    everything.starts = dict.fromkeys(sitemaps, False)
    forest = Forest(everything, above=False)
    yield from filter(forest.listed.__contains__, others)
    for path in forest.distinct_files if deleted else ():
        with suppress(RunError):
            if any(map(deleted.__contains__, _listed_files(path, forest, deleted))):
                yield path


def _is_sitemap(path: str, workspace: Workspace) -> bool:
    """By its root tag, as for `baidu.xml`."""
    if not path.lower().endswith((".xml", ".xml.gz")) or workspace.excludes(path):
        return False
    return workspace.disk.admit(path) == path and root_name(workspace.disk.head(path)) in ENTRY_TAGS


def _listed_files(path: str, forest: Forest, deleted: Collection[str]) -> Collection[str]:
    """An index's children, or a sitemap's pages."""
    if path in forest.indexes:
        return forest.children[path].files.values()
    # Most commits delete a few files, such as `app.js`, whose names no sitemap has. Then none need be parsed.
    names = [os.path.basename(file) for file in deleted]
    if len(names) < 20 and not is_gzip(path) and all(re.fullmatch(_NAMED_IN_FULL, name) for name in names):
        content = forest.workspace.disk.read(path, forest.workspace.max_bytes(path))
        if not any(name.encode() in content for name in names):
            return ()
    urls = forest.load(path).urls
    return find_surroundings(path, urls, forest.workspace, forest.listed.get(path)).pages.values()
