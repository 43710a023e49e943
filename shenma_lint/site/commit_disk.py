"""The disk as a commit has it: only what git tracks, spelt as git spells it."""

import os
from bisect import bisect_left
from collections.abc import Collection, Iterator

from shenma_lint.core.paths import as_utf8, is_within
from shenma_lint.site.disk import Disk, Listing
from shenma_lint.site.git import git_names


class CommitDisk(Disk):
    """Deleted files are still listed, so that what led to them is found rather than a look-alike."""

    is_a_commit = True

    def __init__(self, tree: str, tracked: list[bytes], deleted: list[bytes]) -> None:
        super().__init__([tree])
        self._tree = tree
        self._names = sorted(tracked + deleted) if deleted else tracked  # git gives them sorted
        self.deleted = {self.path_of(name) for name in deleted}

    def path_of(self, name: bytes) -> str:
        return os.path.join(self._tree, os.fsdecode(name).replace("/", os.sep))

    def _name_of(self, path: str) -> bytes:
        return os.fsencode(path[len(os.path.join(self._tree, "")) :].replace(os.sep, "/"))

    def admit(self, path: str) -> str | None:
        real = super().admit(path)
        return real if real and self.has(real) else None

    def has(self, path: str) -> bool:
        """Whether it is tracked, or lies where this repository has no say: outside it, or in a submodule."""
        if not is_within(path, self._tree):
            return True
        return path not in self.deleted and self._is_at_or_below_a_name(self._name_of(path))

    def _is_at_or_below_a_name(self, name: bytes) -> bool:
        while name:
            position = bisect_left(self._names, name)
            if self._names[position : position + 1] == [name]:
                return True
            name = name.rpartition(b"/")[0]
        return False

    def _scan(self, folder: str) -> Listing:
        on_disk = super()._scan(folder)
        if self.has(folder):
            return on_disk
        listing = {}
        for name in map(os.fsdecode, self._names_in(folder)):
            key, path = as_utf8(name), os.path.join(folder, name.removesuffix("/"))
            if key in on_disk:
                listing[key] = on_disk[key]
            elif key + "/" in on_disk:  # a submodule, or a link to a folder
                listing[key + "/"] = on_disk[key + "/"]
            elif not os.path.islink(path) and (
                key[-1] == "/" or path in self.deleted or os.path.isfile(path)
            ):
                listing[key] = path  # deleted, or in another letter case on this disk
        return listing

    def _names_in(self, folder: str) -> Iterator[bytes]:
        """A folder's ends in a slash."""
        prefix = self._name_of(os.path.join(folder, ""))
        position = bisect_left(self._names, prefix)
        while position < len(self._names) and self._names[position].startswith(prefix):
            name, slash, _ = self._names[position][len(prefix) :].partition(b"/")
            yield name + slash
            # `0` is the character after `/`, so this jumps over all that a folder holds.
            position = bisect_left(self._names, prefix + name + b"0") if slash else position + 1

    def unstaged(self, paths: Collection[str]) -> Collection[str]:
        names = {self._name_of(path) for path in paths if not self.has(path)}
        given = b"".join(b"./%b\0" % name for name in names)
        ignored = git_names(self._tree, "check-ignore", "-z", "--stdin", in_hook=True, given=given)
        return set(map(self.path_of, names.difference(name.removeprefix(b"./") for name in ignored)))
