"""Which files a run starts from, and which it may open at all."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence

from shenma_lint.core.paths import home_of, is_within, relative, shown, upwards, work_tree
from shenma_lint.settings.resolved import Settings
from shenma_lint.text.language import Message, cannot_read

SITEMAP_NAME = r"(?i)(^|/)([^/]*sitemap[^/]*|sitemaps?/[^/]+)\.xml(\.gz)?$"
_PASSED_OVER = (".git", "node_modules", ".venv", "venv")
_ENVIRONMENT_MARKS = ("pyvenv.cfg", "conda-meta")


class Workspace:
    """Files are known by their real paths, so that each is checked once however it is reached."""

    def __init__(self, paths: Sequence[str], settings: Settings) -> None:
        self.settings = settings
        self.problems: list[Message] = []
        self.starts: dict[str, None] = {}  # an ordered set
        self.searches: dict[str, list[str]] = {}  # what each searched folder gave
        self._roots = set(settings.site_roots)
        for path in paths:
            self._add_named(path)
        if not paths:
            self._add_search(os.getcwd(), ask_git=True)

    def admit(self, path: str) -> str | None:
        """The real path of a regular file inside the tree."""
        real = os.path.realpath(path)
        return real if self.root_of(real) and os.path.isfile(real) else None

    def excludes(self, *paths: str) -> bool:
        return any(map(self.settings.exclude.match, paths))

    def root_of(self, real: str) -> str | None:
        """The outermost folder around a path that may be read, unless the way there leads through .git."""
        roots = [root for root in self._roots if is_within(real, root)]
        if not roots or ".git" in real[len(max(roots, key=len)) :].lower().split(os.sep):
            return None
        return min(roots, key=len)

    def sitemaps_around(self, indexes: Iterable[str]) -> set[str]:
        """The files in which to look for the indexes above these."""
        found: set[str] = set()
        # Nearby folders are listed on disk as well, since git does not know of ignored build output.
        nearby = {folder for index in indexes for folder in upwards(os.path.dirname(index))}
        for folder in filter(self.root_of, nearby):
            root = self.root_of(folder) or folder
            if folder == root and root not in self.searches:
                found.update(self._wanted(_git_files(root) or _walk(root, []), root))
            found.update(self._wanted([os.path.join(folder, name) for name in listing(folder)], root))
        return found

    def _add_named(self, name: str) -> None:
        path = os.path.abspath(name)
        if self.excludes(path):
            return
        try:
            os.stat(name)
        except OSError as error:
            self.problems.append(cannot_read(name, error))
            return
        if os.path.isdir(name):
            self._add_search(os.path.realpath(name), ask_git=False)
            return
        self._roots.add(home_of(path))
        if not (real := self.admit(name)):
            key = "path.leads-out" if os.path.isfile(name) else "path.not-regular"
            self.problems.append(Message(key, path=name))
        elif not self.excludes(real):
            self.starts[real] = None

    def _add_search(self, folder: str, ask_git: bool) -> None:
        root = work_tree(folder) or folder
        self._roots.add(root)
        files = _git_files(folder) if ask_git else None
        found = sorted(self._wanted(_walk(folder, self.problems) if files is None else files, root))
        self.searches[folder] = found
        self.starts.update(dict.fromkeys(found))

    def _wanted(self, files: Iterable[str], root: str) -> Iterator[str]:
        # Names are matched as the hook matches them. Outside git, the folder may itself be `sitemaps`.
        base = root if work_tree(root) else os.path.dirname(root)
        for path in files:
            if not path.lower().endswith((".xml", ".xml.gz")):
                continue
            named_so = re.search(SITEMAP_NAME, relative(path, base)) or self.settings.in_a_site(path)
            if named_so and (real := self.admit(path)) and not self.excludes(path, real):
                yield real


def listing(folder: str) -> list[str]:
    try:
        return os.listdir(folder)
    except OSError:
        return []


def _git_files(folder: str) -> list[str] | None:
    """What git tracks or would track, or None if git cannot say."""
    if not work_tree(folder):
        return None
    import subprocess

    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    # A hook's GIT_DIR would make git take `folder` for the top of the work tree.
    environment = {
        name: value for name, value in os.environ.items() if name not in ("GIT_DIR", "GIT_WORK_TREE")
    }
    try:
        names = subprocess.run(command, cwd=folder, env=environment, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return None
    return [os.path.join(folder, name) for name in os.fsdecode(names).split("\0")]


def _walk(top: str, problems: list[Message]) -> Iterator[str]:
    # Not os.walk, which before Python 3.12 overflows the stack in deeply nested folders.
    folders = [top]
    while folders:
        folder = folders.pop()
        try:
            entries = list(os.scandir(folder))
        except OSError as error:
            problems.append(cannot_read(shown(folder), error))
            continue
        if folder != top and any(entry.name in _ENVIRONMENT_MARKS for entry in entries):
            continue
        for entry in entries:
            if not entry.is_dir(follow_symlinks=False):
                yield entry.path
            elif entry.name not in _PASSED_OVER:
                folders.append(entry.path)
