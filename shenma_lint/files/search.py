"""Which files a run starts from: those that are named, and those that a search finds."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, repeat

from shenma_lint.core.paths import (
    STDIN,
    absolute,
    display_path,
    here,
    home_of,
    is_work_tree,
    real_path,
    work_tree,
)
from shenma_lint.core.sitemap import ENTRY_TAGS, Sitemap
from shenma_lint.files.disk import Disk, is_link
from shenma_lint.reading.sniff import root_name
from shenma_lint.reading.unpack import bytes_to_read
from shenma_lint.settings.resolved import Settings
from shenma_lint.text.language import Message, RunError, cannot_read

SUFFIXES = (".xml", ".xml.gz", ".txt", ".txt.gz")
# What Eleventy writes for a template named `sitemap.xml.njk`.
_SITEMAP_AS_A_PAGE = os.path.join("sitemap.xml", "index.html")
SITE_FILES = ("robots.txt", "CNAME")
_PASSED_OVER = (".git", "node_modules", ".venv", "venv")
_ENVIRONMENT_MARKS = ("pyvenv.cfg", "conda-meta")


class Workspace:
    """The settings, the disk, and the files to start from. It is filled before a run, and then only read."""

    def __init__(self, settings: Settings, disk: Disk | None = None) -> None:
        self.settings = settings
        self.disk = disk or Disk()
        for site in (settings.general, *settings.sites):
            if site.site_root:
                self.disk.add_root(site.site_root)
        self.starts: dict[str, bool] = {}  # and whether each was named, rather than found
        self.searches: dict[str, list[str]] = {}  # what each searched folder gave
        self.refused_text: list[str] = []  # text sitemaps that a search saw, but an engine does not take
        self.skipped: dict[str, Message] = {}
        self.errors: list[Message] = []
        self.notes: list[Message] = []
        self.all_sitemaps: dict[str, list[str]] = {}  # by root, where already known

    def add_arguments(self, names: Sequence[str]) -> "Workspace":
        for name in names:
            self._add_named(name)
        if not names:
            self._add_search(here(), ask_git=True)
        return self

    def max_bytes(self, path: str) -> int:
        return self.settings.for_file(path).engine.smallest_file.file_bytes

    def load(self, path: str) -> Sitemap:
        return self.disk.load(path, self.max_bytes(path))

    def excludes(self, *paths: str) -> bool:
        return any(map(self.settings.general.exclude.match, paths))

    def _add_named(self, name: str) -> None:
        if name == STDIN:
            limit = bytes_to_read(self.max_bytes(STDIN))
            self.disk.contents.setdefault(STDIN, sys.stdin.buffer.read(limit) if sys.stdin else b"")
            self.starts[STDIN] = True
        elif name.lower().startswith(("http://", "https://")):
            self.errors.append(Message("path.address", url=_for_a_shell(name)))
        elif not self.excludes(path := absolute(name)):
            self._add_path(name, path)

    def _add_path(self, name: str, path: str) -> None:
        try:
            os.stat(name)
        except OSError as error:
            if os.path.islink(path):
                self.skipped[path] = Message("skipped.dangling")
            self.errors.append(cannot_read(name, error))
            return
        if os.path.isdir(path):
            self._add_search(os.path.realpath(path), ask_git=False)
            return
        self.disk.add_root(home_of(name))
        if not (real := self.disk.admit(path)):
            self.errors.append(
                Message("path.leads-out" if os.path.isfile(path) else "path.not-regular", path=name)
            )
        elif os.path.basename(path) in SITE_FILES:
            self._record_search(os.path.dirname(path), self.sitemaps_beside(os.path.dirname(path)))
        elif not self.excludes(real):
            self.starts[real] = True

    def _add_search(self, folder: str, ask_git: bool) -> None:
        root = home_of(os.path.join(folder, "sitemap.xml"))
        self.disk.add_root(root)
        files = _git_files(folder, self.notes) if ask_git else None
        found = self.sitemaps_among(_walk(folder, self.errors) if files is None else files, note=True)
        self._record_search(folder, found)
        if folder == root:
            self.all_sitemaps[root] = found

    def _record_search(self, folder: str, found: list[str]) -> None:
        self.searches[folder] = found
        for path in found:
            self.starts.setdefault(path, False)

    def sitemaps_among(self, files: Iterable[str], note: bool = False) -> list[str]:
        """Those with a sitemap's name, and those beside them with its root tag, as `siteindex.xml` may have.

        With `note`, one that must be passed over is recorded.
        """
        found, others = set(), []
        for path in files:
            if note and path.endswith(_SITEMAP_AS_A_PAGE) and not self.excludes(path):
                self.skipped[os.path.dirname(path)] = Message("skipped.folder")
            if not (name := path.lower()).endswith(SUFFIXES) or self.excludes(path):
                continue
            settings, is_text = self.settings.for_file(path), name.removesuffix(".gz").endswith(".txt")
            in_a_site = settings is not self.settings.general and not is_text
            if not (in_a_site or _has_sitemap_name(path, is_text)):
                others.append(path)
            elif is_text and settings.engine.refusing("text"):
                self.refused_text += [path] * note
            elif self.disk.admit(path):
                found.add(path)
            elif note and os.path.islink(path) and not os.path.isdir(path):
                self.skipped[path] = Message(
                    "skipped.refused" if os.path.exists(path) else "skipped.dangling"
                )
        folders = set(map(os.path.dirname, found))
        found.update(path for path in others if os.path.dirname(path) in folders and self.has_root_tag(path))
        return sorted(real for real in set(map(real_path, found)) if not self.excludes(real))

    def has_root_tag(self, path: str) -> bool:
        is_xml = path.lower().endswith((".xml", ".xml.gz"))
        real = self.disk.admit(path) if is_xml else None
        return bool(real and root_name(self.disk.head(real)) in ENTRY_TAGS)

    def sitemaps_beside(self, folder: str) -> list[str]:
        """Those in a folder, and in its `sitemap` or `sitemaps` folder."""
        listings = [self.disk.listing(folder, below) for below in ("", "sitemap", "sitemaps")]
        return self.sitemaps_among(path for listing in listings for path in listing.values())

    def sitemaps_around(self, paths: Iterable[str]) -> set[str]:
        """Where to look for the indexes above these files."""
        found: set[str] = set()
        above = {folder for own in set(map(os.path.dirname, paths)) for folder in self.disk.folders_from(own)}
        # git does not know of ignored build output, and outside git a search of all could take minutes.
        near = set()
        for folder in above:
            if folder in self.all_sitemaps:
                found.update(self.all_sitemaps[folder])
            elif is_work_tree(folder):
                found.update(self.sitemaps_among(_git_files(folder, []) or ()))
            listing = self.disk.listing(folder)
            near.add(folder)
            near.update(
                listing[name] for name in listing if name.endswith("/") and name[:-1] not in _PASSED_OVER
            )
        files = [path for folder in near for path in self.disk.listing(folder).values()]
        return found.union(self.sitemaps_among(files))


def _has_sitemap_name(path: str, is_text: bool) -> bool:
    """`post-sitemap.xml.gz` or `sitemaps/1.xml`, but not the `feed.xml` of a repository named `sitemap`."""
    folder, name = os.path.split(path)
    if "sitemap" in name.lower():
        return True
    return (
        not is_text
        and os.path.basename(folder).lower() in ("sitemap", "sitemaps")
        and not is_work_tree(folder)
    )


def _git_files(folder: str, notes: list[Message]) -> list[str] | None:
    """What git tracks or would track, or None if git cannot say."""
    if not (tree := work_tree(folder)):
        return None
    from shenma_lint.files.git import git_names

    options = ("--literal-pathspecs", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    try:
        names = git_names(tree, *options, "--", os.path.relpath(folder, tree), in_hook=False)
    except RunError as error:
        notes.append(Message("note.no-git", failure=error.message))
        return None
    return paths_in(tree, names)


def paths_in(tree: str, names: Sequence[bytes]) -> list[str]:
    """Of the names that git gave, those that a sitemap could have."""
    # A repository can have a million, so there is no Python call for each.
    is_wanted = map(
        bytes.endswith, map(bytes.lower, names), repeat((b".xml", b".txt", b".gz", b".xml/index.html"))
    )
    return [os.path.join(tree, os.fsdecode(name).replace("/", os.sep)) for name in compress(names, is_wanted)]


def _for_a_shell(url: str) -> str:
    from shlex import quote

    return quote(url[:150])


def _walk(top: str, errors: list[Message]) -> Iterator[str]:
    # Not os.walk, which before Python 3.12 overflows the stack in deeply nested folders.
    folders = [top]
    while folders:
        folder = folders.pop()
        try:
            entries = list(os.scandir(folder))
        except OSError as error:
            errors.append(cannot_read(display_path(folder), error))
            continue
        if folder != top and any(entry.name in _ENVIRONMENT_MARKS for entry in entries):
            continue
        for entry in entries:
            if is_link(entry) or not entry.is_dir():
                yield entry.path
            elif entry.name not in _PASSED_OVER:
                folders.append(entry.path)
