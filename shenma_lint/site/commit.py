"""Which sitemaps a commit concerns. pre-commit passes the changed files, and git knows the deleted ones."""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress

from shenma_lint.core.paths import absolute, here, is_within, work_tree
from shenma_lint.core.sitemap import ENTRY_TAGS
from shenma_lint.reading.sniff import root_name
from shenma_lint.settings.file import OWN_FILE
from shenma_lint.settings.resolved import Settings
from shenma_lint.site.commit_disk import CommitDisk
from shenma_lint.site.forest import Forest
from shenma_lint.site.git import GitFailed, git_names
from shenma_lint.site.search import SITE_FILES, Workspace, paths_in
from shenma_lint.site.surroundings import find_surroundings
from shenma_lint.text.language import Message, RunError

# The `files` of .pre-commit-hooks.yaml. A child with another name is taken from git.
PASSED_NAMES = r"(?i)\.(xml|gz|txt|toml)$|(^|/)CNAME$"
_HOOK_CONFIGS = (".pre-commit-config.yaml", "prek.toml")


def commit_workspace(names: Sequence[str], settings: Settings) -> Workspace:
    if not (tree := work_tree(here())):
        raise RunError(Message("hook.no-git", reason=Message("hook.no-work-tree")))
    try:
        tracked, changed, deleted = _ask_git(tree)
    except GitFailed as failure:
        raise RunError(Message("hook.no-git", reason=str(failure))) from None
    disk = CommitDisk(tree, tracked, deleted)
    passed = [absolute(name) for name in names]
    # pre-commit passes only tracked files. Others were named on purpose, in `args` or with `--files`.
    others = [name for name, path in zip(names, passed, strict=True) if not disk.has(path)]
    workspace = Workspace(settings).add_arguments(others) if others else Workspace(settings, disk)
    workspace.disk.add_root(tree)
    sitemaps = workspace.sitemaps_among(paths_in(tree, tracked), tree)
    workspace.all_sitemaps[tree] = sitemaps

    is_withheld = not names and _withholds_names()
    touched = [path for path in passed if disk.has(path)]
    touched += [
        disk.path_of(name)
        for name in changed
        if is_withheld or not re.search(PASSED_NAMES, os.fsdecode(name))
    ]
    is_all_files = is_withheld and not {"GIT_INDEX_FILE", "PRE_COMMIT_FROM_REF"} & os.environ.keys()
    if is_all_files or settings.file in touched or os.path.join(here(), OWN_FILE) in disk.deleted:
        concerned = [path for path in sitemaps if is_within(path, here())]
    else:
        concerned = []
    concerned += _concerned(
        workspace, sitemaps, [path for path in touched if is_within(path, here())], disk.deleted
    )
    workspace.starts |= dict.fromkeys(sorted(concerned), False)
    if is_withheld and not is_all_files and changed and concerned:
        workspace.notes.append(Message("note.pass-filenames"))
    return workspace


def _ask_git(tree: str) -> tuple[list[bytes], list[bytes], list[bytes]]:
    """The tracked files, and those that the commit, or the commits being pushed, change and delete."""
    old, new = os.environ.get("PRE_COMMIT_FROM_REF"), os.environ.get("PRE_COMMIT_TO_REF")
    what = ["--end-of-options", f"{old}...{new}"] if old and new else ["--cached"]
    options = ("-z", "--name-status", "--no-renames", "--no-relative", "--no-ext-diff", "--ignore-submodules")
    words = git_names(tree, "diff", *options, *what, "--", in_hook=True)
    changes = list(zip(words[::2], words[1::2], strict=True))
    tracked = git_names(tree, "ls-files", "-z", in_hook=True)
    deleted = {name for status, name in changes if status == b"D"}
    return (
        tracked,
        [name for status, name in changes if status != b"D"],
        list(deleted.difference(tracked) if old and deleted else deleted),
    )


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
        elif path in named or (path.lower().endswith((".xml", ".xml.gz")) and _is_sitemap(path, workspace)):
            yield os.path.realpath(path)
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
            if any(map(deleted.__contains__, _listed_files(path, forest))):
                yield path


def _is_sitemap(path: str, workspace: Workspace) -> bool:
    real = workspace.disk.admit(path)
    return bool(
        real and not workspace.excludes(path, real) and root_name(workspace.disk.head(real)) in ENTRY_TAGS
    )


def _listed_files(path: str, forest: Forest) -> Collection[str]:
    """An index's children, or a sitemap's pages."""
    if path in forest.indexes:
        return forest.children[path].files.values()
    urls = forest.load(path).urls
    return find_surroundings(path, urls, forest.workspace, forest.listed.get(path)).pages.values()
