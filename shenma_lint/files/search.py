"""Which of some files are sitemaps, and where to look for such files."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import compress, repeat

from shenma_lint.core.paths import display_path, is_work_tree
from shenma_lint.files.disk import Disk, is_link
from shenma_lint.settings.resolved import Settings
from shenma_lint.text.language import Message, RunError, cannot_read

XML = (".xml", ".xml.gz")
TEXT = (".txt", ".txt.gz")
_SITEMAP_FOLDERS = ("sitemap", "sitemaps")
_PASSED_OVER = (".git", "node_modules", ".venv", "venv")
_ENVIRONMENT_MARKS = ("pyvenv.cfg", "conda-meta")


def has_sitemap_name(path: str, settings: Settings) -> bool:
    """As `post-sitemap.xml.gz`, `sitemap.txt`, `sitemaps/1.xml` and any XML in a [[site]]'s paths have."""
    folder, name = os.path.split(path)
    if not name.lower().endswith(XML):
        return name.lower().endswith(TEXT) and "sitemap" in name.lower()
    if "sitemap" in name.lower() or settings.for_file(path) is not settings.general:
        return True
    # But a repository may be named `sitemap` and have a `feed.xml`.
    return os.path.basename(folder).lower() in _SITEMAP_FOLDERS and not is_work_tree(folder)


def is_refused_text(path: str, settings: Settings) -> bool:
    return path.lower().endswith(TEXT) and bool(settings.for_file(path).engine.refusing("text"))


def sitemaps_among(files: Iterable[str], disk: Disk, settings: Settings) -> list[str]:
    """Those with a sitemap's name, and those beside them with its root tag, as `siteindex.xml` may have."""
    real_paths = {}
    unnamed = []
    for path in files:
        if (
            not path.lower().endswith(XML + TEXT)
            or settings.excludes(path)
            or is_refused_text(path, settings)
        ):
            continue
        if not has_sitemap_name(path, settings):
            unnamed.append(path)
        elif real := disk.admit(path):
            real_paths[path] = real
    folders = set(map(os.path.dirname, real_paths))
    neighbours = [path for path in unnamed if os.path.dirname(path) in folders]
    found = {*real_paths.values(), *with_root_tag(neighbours, disk)}
    return sorted(path for path in found if not settings.excludes(path))


def with_root_tag(files: Iterable[str], disk: Disk) -> Iterator[str]:
    """The XML files that start as a sitemap does."""
    for path in files:
        real = path.lower().endswith(XML) and disk.admit(path)
        if real and disk.has_root_tag(real):
            yield real


def sitemaps_beside(folder: str, disk: Disk, settings: Settings) -> list[str]:
    """Those in a folder, and in its `sitemap` or `sitemaps` folder."""
    files = [path for below in ("", *_SITEMAP_FOLDERS) for path in disk.listing(folder, below).values()]
    return sitemaps_among(files, disk, settings)


def sitemaps_around(
    paths: Iterable[str], searched: Mapping[str, Sequence[str]], disk: Disk, settings: Settings
) -> set[str]:
    """Those that may be indexes above these files. `searched` has what searches of folders have found."""
    above = {folder for own in set(map(os.path.dirname, paths)) for folder in disk.folders_from(own)}
    found: set[str] = set()
    files: set[str] = set()
    for folder in above:
        if folder in searched:
            found.update(searched[folder])
        elif is_work_tree(folder):
            with suppress(RunError):
                files.update(git_files(folder, folder))
        # git does not know of ignored build output, and outside git a search of everything could take
        # minutes. So the disk is asked only about these folders and those right in them, such as `maps`.
        for name, path in disk.listing(folder).items():
            if not name.endswith("/"):
                files.add(path)
            elif name.removesuffix("/") not in _PASSED_OVER:
                files.update(disk.listing(path).values())
    return found.union(sitemaps_among(files - found, disk, settings))


def git_files(work_tree: str, folder: str) -> list[str]:
    """What git tracks or would track in a folder, of the files that could be sitemaps. Raises RunError."""
    from shenma_lint.files.git import git_names  # subprocess is slow to import

    options = ("--literal-pathspecs", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    names = git_names(work_tree, *options, "--", os.path.relpath(folder, work_tree), in_hook=False)
    return possible_sitemaps(work_tree, names)


def possible_sitemaps(work_tree: str, names: Sequence[bytes]) -> list[str]:
    """The paths of those of git's names that end as a sitemap's could."""
    # A repository can have a million, so there is no Python call for each.
    endings = (b".xml", b".txt", b".gz", b".xml/index.html")
    is_wanted = map(bytes.endswith, map(bytes.lower, names), repeat(endings))
    return [path_in(work_tree, name) for name in compress(names, is_wanted)]


def path_in(work_tree: str, name: bytes) -> str:
    return os.path.join(work_tree, os.fsdecode(name).replace("/", os.sep))


def disk_files(top: str, errors: list[Message]) -> Iterator[str]:
    """All below a folder, but for packages and virtual environments."""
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
