"""From the paths on a command line to the files that a run starts from."""

import os
import sys
from collections.abc import Sequence
from typing import NamedTuple

from shenma_lint.core.paths import STDIN, absolute, bounds_of, display_path, here, work_tree_of
from shenma_lint.files import search
from shenma_lint.files.disk import Disk
from shenma_lint.reading.unpack import bytes_to_read
from shenma_lint.settings.resolved import Settings
from shenma_lint.text.language import Message, RunError, cannot_read

SITE_FILES = ("robots.txt", "CNAME")
# What Eleventy writes for a template named `sitemap.xml.njk`.
_SITEMAP_AS_A_PAGE = os.path.join("sitemap.xml", "index.html")


class Search(NamedTuple):
    found: Sequence[str]
    error_if_all_skipped: Message


class Selection:
    """The files that a run starts from, and what was wrong with the paths that led to them."""

    def __init__(self, disk: Disk, settings: Settings) -> None:
        self.disk = disk
        self._settings = settings
        disk.allow(*(site.site_root for site in (settings.general, *settings.sites) if site.site_root))
        self.starts: set[str] = set()
        self.named: set[str] = set()  # those of the starts that no search had to find
        self.searched: dict[str, list[str]] = {}  # what the search of each folder found
        self.searches: list[Search] = []
        self.skipped: dict[str, Message] = {}
        self.errors: list[Message] = []
        self.notes: list[Message] = []

    def add_arguments(self, names: Sequence[str]) -> "Selection":
        for name in names:
            if name == STDIN:
                self._add_standard_input()
            elif name.lower().startswith(("http://", "https://")):
                from shlex import quote

                self.errors.append(Message("path.address", url=quote(name)))
            elif not self._settings.excludes(absolute(name)):
                self._add_path(name)
        if not names:
            self._add_search(here(), self._files_by_git())
        return self

    def _add_standard_input(self) -> None:
        limit = bytes_to_read(self._settings.max_bytes(STDIN))
        self.disk.contents.setdefault(STDIN, sys.stdin.buffer.read(limit) if sys.stdin else b"")
        self.starts.add(STDIN)
        self.named.add(STDIN)

    def _add_path(self, name: str) -> None:
        path = absolute(name)
        try:
            os.stat(name)
        except OSError as error:
            if os.path.islink(path):
                self.skipped[path] = Message("skipped.dangling")
            self.errors.append(cannot_read(name, error))
            return
        if os.path.isdir(path):
            folder = os.path.realpath(path)
            self._add_search(folder, list(search.disk_files(folder, self.errors)))
            return
        self.disk.allow(bounds_of(os.path.dirname(name)))
        real = self.disk.admit(path)
        if not real:
            key = "path.leads-out" if os.path.isfile(path) else "path.not-regular"
            self.errors.append(Message(key, path=name))
        elif os.path.basename(path) in SITE_FILES:
            folder = os.path.dirname(path)
            found = search.sitemaps_beside(folder, self.disk, self._settings)
            self.starts.update(found)
            self.searches.append(Search(found, Message("nothing-to-check", path=display_path(folder))))
        elif not self._settings.excludes(real):
            self.starts.add(real)
            self.named.add(real)

    def _files_by_git(self) -> list[str]:
        """Those below the current folder. Without git's word, that is all on disk."""
        if work_tree := work_tree_of(here()):
            try:
                return search.git_files(work_tree, here())
            except RunError as error:
                self.notes.append(Message("note.no-git", failure=error.message))
        return list(search.disk_files(here(), self.errors))

    def _add_search(self, folder: str, files: list[str]) -> None:
        self.disk.allow(bounds_of(folder))
        found = self.searched[folder] = search.sitemaps_among(files, self.disk, self._settings)
        self.starts.update(found)
        self.searches.append(Search(found, self._note_untaken(folder, files)))

    def _note_untaken(self, folder: str, files: list[str]) -> Message:
        """Names what looks like a sitemap but was not taken. Returns why a search may have found no other."""
        settings = self._settings
        error = Message("nothing-to-check", path=display_path(folder))
        for path in files:
            is_folder = path.endswith(_SITEMAP_AS_A_PAGE)
            if not (is_folder or search.has_sitemap_name(path, settings)) or settings.excludes(path):
                continue
            if is_folder:
                self.skipped[os.path.dirname(path)] = Message("skipped.folder")
                error = Message("only-folder", path=display_path(os.path.dirname(path)))
            elif search.is_refused_text(path, settings):
                engine = settings.for_file(path).engine.refusing("text")
                error = Message("only-text", path=display_path(path), engine=engine and engine.name)
            elif os.path.islink(path) and not os.path.isdir(path) and not self.disk.admit(path):
                self.skipped[path] = Message(
                    "skipped.refused" if os.path.exists(path) else "skipped.dangling"
                )
        return error
