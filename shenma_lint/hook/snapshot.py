"""The disk as one commit has it: only what git tracks, spelt as git spells it."""

import os
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from functools import cache
from subprocess import Popen

from shenma_lint.core.engines import MIB
from shenma_lint.core.paths import as_utf8, is_within
from shenma_lint.files.disk import Disk, Listing, NotCheckedOut
from shenma_lint.files.git import git_output, start_git
from shenma_lint.text.language import Message, RunError

# For each name, the id of the content that git has stored for it, or None if it has no such file.
Versions = Mapping[bytes, bytes | None]


class Snapshot(Disk):
    """Most files are read from the work tree. Those that differ there are read from git."""

    def __init__(self, work_tree: str, names: list[bytes], versions: Versions) -> None:
        """`names` are the tracked files, sorted, and `versions` say how this snapshot differs from them."""
        super().__init__()
        self.allow(work_tree)
        self.work_tree = work_tree
        self.versions = versions
        self.names = names
        if versions:
            unchanged = [name for name in names if name not in versions]
            self.names = sorted(unchanged + list(filter(versions.get, versions)))

    def name_of(self, path: str) -> bytes:
        return os.fsencode(path.removeprefix(os.path.join(self.work_tree, "")).replace(os.sep, "/"))

    def tracks(self, path: str) -> bool:
        name = self.name_of(path)
        position = bisect_left(self.names, name)
        return name in self.names[position : position + 1]

    def differs_on_disk(self, path: str) -> bool:
        return self.name_of(path) in self.versions

    def _disk_decides(self, path: str) -> bool:
        """For a tracked file, in a submodule (which git tracks as one name), and outside the work tree."""
        while path != self.work_tree:
            if self.tracks(path) or not is_within(path, self.work_tree):
                return True
            path = os.path.dirname(path)
        return False

    def is_file(self, path: str) -> bool:
        # One that is tracked need not be on disk: a sparse checkout leaves most out.
        if self.tracks(path) and (self.differs_on_disk(path) or not os.path.lexists(path)):
            return True
        return self._disk_decides(path) and os.path.isfile(path)

    def _scan(self, folder: str) -> Listing:
        on_disk = super()._scan(folder)
        if self._disk_decides(folder):
            return on_disk
        listing = {}
        for name in map(os.fsdecode, self._names_in(folder)):
            key = as_utf8(name)
            path = os.path.join(folder, name.removesuffix("/"))
            if key in on_disk:
                listing[key] = on_disk[key]
            elif key + "/" in on_disk:  # a submodule, or a link to a folder
                listing[key + "/"] = on_disk[key + "/"]
            elif not os.path.islink(path) and (key.endswith("/") or self.is_file(path)):
                listing[key] = path
        return listing

    def _names_in(self, folder: str) -> Iterator[bytes]:
        """Those of folders end in a slash."""
        prefix = self.name_of(os.path.join(folder, ""))
        position = bisect_left(self.names, prefix)
        while position < len(self.names) and self.names[position].startswith(prefix):
            name, slash, _ = self.names[position].removeprefix(prefix).partition(b"/")
            yield name + slash
            position += 1
            if slash:  # `0` comes right after `/`, so `css0` sorts after all that `css/` holds
                position = bisect_left(self.names, prefix + name + b"0")

    def read(self, path: str, limit: int) -> bytes:
        version = self.versions and self.versions.get(self.name_of(path))
        if version:
            return _read_stored(self.work_tree, version, limit)
        try:
            return super().read(path, limit)
        except RunError:
            if self.tracks(path) and not os.path.lexists(path):
                raise NotCheckedOut(Message("skipped.not-checked-out")) from None
            raise

    def require_stored_files(self) -> None:
        """Raises RunError if git lacks a file that is to be read from it, as a partial clone may."""
        ids = b"\n".join(filter(None, self.versions.values()))
        if b" missing" in git_output(self.work_tree, "cat-file", "--batch-check", given=ids):
            raise RunError(Message("git-lacks-file"))


@cache
def _store(work_tree: str, process_id: int) -> Popen[bytes]:
    """One git answers for all files, and each worker process has its own."""
    return start_git(work_tree, "cat-file", "--batch", in_hook=True)


def _read_stored(work_tree: str, version: bytes, limit: int) -> bytes:
    git = _store(work_tree, os.getpid())
    assert git.stdin and git.stdout
    git.stdin.write(version + b"\n")
    git.stdin.flush()
    # The answer is `<id> blob <size>`, the content and a line break.
    _, is_found, size = git.stdout.readline().partition(b" blob ")
    if not is_found:
        raise RunError(Message("git-lacks-file"))
    content = git.stdout.read(min(int(size), limit))
    unread = int(size) + 1 - len(content)
    while unread and (dropped := git.stdout.read(min(unread, MIB))):
        unread -= len(dropped)
    return content
