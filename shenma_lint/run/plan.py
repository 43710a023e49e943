"""A task for each file of a run, with what that file cannot know by itself."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from shenma_lint.checks import Place, RobotsUse
from shenma_lint.core import dates
from shenma_lint.files.search import Workspace
from shenma_lint.files.twins import plain_twin
from shenma_lint.indexes.forest import Forest, TreePlace
from shenma_lint.site.locate import Listed

# Hashes of URLs are compared a bucket at a time, so that only a small set of them ever exists.
_BYTES_PER_BUCKET = 4_000_000
_MAX_BUCKETS = 64


class Task(NamedTuple):
    path: str
    listed: Listed | None = None
    fix_as: str | None = None  # a gzip twin whose settings decide the fixes of both
    dated_since: str | None = None  # an index wants the newest lastmod, if it is on this day or later
    buckets: int = 0  # for the hashes of its URLs, or 0 if no other file could repeat them
    tree: TreePlace | None = None
    earlier: Mapping[str, Place] = {}  # the URLs that an earlier file of its tree lists
    robots_uses: Sequence[RobotsUse] = ()  # of a robots.txt


def plan(forest: Forest, total_bytes: int) -> dict[str, Task]:
    since = _dated_since(forest)
    buckets = min(_MAX_BUCKETS, 2 ** (total_bytes // _BYTES_PER_BUCKET).bit_length())
    # A file is as good as listed if its gzip twin is.
    listed = {forest.twins.get(path, path): how for path, how in forest.listed.items()}
    tasks = {}
    for path in forest.distinct_files:
        has_company = path in listed and len(listed) > 1
        fix_as = _fix_as(path, forest.workspace)
        tasks[path] = Task(path, listed.get(path), fix_as, since.get(path), buckets if has_company else 0)
    return tasks


def _fix_as(path: str, workspace: Workspace) -> str | None:
    """Gzip twins get one content, so one must decide: the plain one, which the other is made from."""
    settings = workspace.settings
    plain = plain_twin(path, workspace) if settings.sites else None
    return plain if plain and settings.for_file(plain) is not settings.for_file(path) else None


def _dated_since(forest: Forest) -> dict[str, str]:
    """For each child, the first day on which a lastmod could matter to an index that lists it."""
    since: dict[str, str] = {}
    for path in filter(forest.indexes.__contains__, forest.distinct_files):
        index, files = forest.indexes[path], forest.children[path].files
        written = set(filter(None, index.columns["lastmod"]))
        days = {date: dates.day_after(date) for date in written - dates.invalid(written)}
        wants_dates = forest.workspace.settings.for_file(path).engine.needs_top_lastmod
        for url, date in zip(index.urls.values, index.columns["lastmod"], strict=True):
            if url in files and (date or wants_dates):
                child, day = forest.twins.get(files[url], files[url]), days.get(date or "", "")
                since[child] = min(day, since.get(child, day))
    return since
