"""The only way to the content of the user's files: what may be opened, and what a folder holds."""

import io
import os
import sys
from collections.abc import Mapping

from shenma_lint.core.paths import as_utf8, display_path, upwards
from shenma_lint.core.sitemap import ENTRY_TAGS, MAX_ITEMS, Sitemap
from shenma_lint.reading.read import read
from shenma_lint.reading.sniff import root_name
from shenma_lint.reading.unpack import HEAD_BYTES, bytes_to_read, unpack_head
from shenma_lint.text.language import Message, RunError, cannot_read

# From a name to its real path. A folder's name ends in a slash.
Listing = Mapping[str, str]

_SMALL_READ = 2**16
_WINDOWS_NAME_SURROGATE = 0x20000000  # the bit that links and junctions have in their reparse tag


class NotCheckedOut(RunError):
    """A file of a commit that is not on disk, as in a sparse checkout. It exists, but is not read."""


class Disk:
    """Only regular files inside the allowed folders exist here, each known by its real path."""

    def __init__(self) -> None:
        self.contents: dict[str, bytes] = {}  # read instead of a file: standard input, and what --diff made
        self.links: dict[str, set[str]] = {}  # the links met so far that lead to each file
        self._allowed: set[str] = set()
        self._listings: dict[str, Listing] = {}

    def allow(self, *folders: str) -> None:
        self._allowed.update(map(os.path.normcase, folders))

    def folders_from(self, folder: str) -> list[str]:
        """It and each one above, up to the outermost that is allowed. Empty if it is outside or in .git."""
        folders = list(upwards(folder))
        while folders and os.path.normcase(folders[-1]) not in self._allowed:
            folders.pop()
        if folders and ".git" in folder.removeprefix(folders[-1]).lower().split(os.sep):
            return []
        return folders

    def is_file(self, path: str) -> bool:
        return os.path.isfile(path)

    def admit(self, path: str) -> str | None:
        """The real path of a file that may be opened."""
        real = os.path.realpath(path)
        if not self.folders_from(real) or not self.is_file(real):
            return None
        if real != path:
            self.links.setdefault(real, set()).add(path)
        return real

    def listing(self, folder: str, below: str = "") -> Listing:
        """Of a folder, or of one below it such as `a/b`. Like a web server, it minds letter case."""
        if folder not in self._listings:
            self._listings[folder] = self._scan(folder)
        listing = self._listings[folder]
        for name in below.split("/") if below else ():
            if name + "/" not in listing:
                return {}
            listing = self.listing(listing[name + "/"])
        return listing

    def find(self, folder: str, below: str) -> str | None:
        subfolder, _, name = below.rpartition("/")
        return self.listing(folder, subfolder).get(name)

    def _scan(self, folder: str) -> Listing:
        listing = {}
        try:
            for entry in os.scandir(folder):
                name = as_utf8(entry.name)
                if is_link(entry):
                    real = os.path.realpath(entry.path)
                    if self.admit(entry.path):
                        listing[name] = real
                    elif self.folders_from(real) and os.path.isdir(real):
                        listing[name + "/"] = real
                elif name.lower() == ".git":
                    continue
                elif entry.is_file():
                    listing[name] = entry.path
                elif entry.is_dir():
                    listing[name + "/"] = entry.path
        except OSError:
            return {}
        return listing

    def read(self, path: str, limit: int) -> bytes:
        """At most so many bytes. Raises RunError."""
        if path in self.contents:
            return self.contents[path][:limit]
        try:
            with io.FileIO(path) as file:
                # Asking for 50 MiB would set all that memory aside, however small the file.
                if limit > _SMALL_READ and os.fstat(file.fileno()).st_size <= limit:
                    return file.readall()
                return file.read(limit)
        except OSError as error:
            raise RunError(cannot_read(display_path(path), error)) from None

    def read_ascii_based(self, path: str, limit: int) -> bytes:
        """For a file that is searched without decoding, where UTF-16 would pass for one that says nothing."""
        data = self.read(path, limit)
        if b"\0" in data[:4]:
            raise RunError(Message("utf-16", path=display_path(path)))
        return data

    def head(self, path: str) -> bytes:
        """The start of the content, or nothing if there is trouble, which a full read will name."""
        try:
            return unpack_head(path, self.read(path, HEAD_BYTES))
        except RunError:
            return b""

    def has_root_tag(self, path: str) -> bool:
        """Whether a file starts as a sitemap does."""
        return root_name(self.head(path)) in ENTRY_TAGS

    def load(self, path: str, max_bytes: int, max_entries: int = MAX_ITEMS) -> Sitemap:
        return read(path, self.read(path, bytes_to_read(max_bytes)), max_bytes, max_entries)


def is_link(entry: os.DirEntry[str]) -> bool:
    if sys.platform == "win32":
        return bool(entry.stat(follow_symlinks=False).st_reparse_tag & _WINDOWS_NAME_SURROGATE)
    return entry.is_symlink()
