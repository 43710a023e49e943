"""A task for each file of a run, with what that file cannot know by itself."""

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from shenma_lint.checks.context import Position, RobotsUse, Tree
from shenma_lint.core import dates
from shenma_lint.indexes.forest import Forest
from shenma_lint.settings.resolved import Settings
from shenma_lint.site.locate import Home

# Hashes of URLs are compared a bucket at a time, so that only a small set of them ever exists.
_BYTES_PER_BUCKET = 4_000_000
_MAX_BUCKETS = 64


class Task(NamedTuple):
    """Plain data, so that it can cross to another process. `Context` explains the fields that it shares."""

    path: str
    home: Home
    is_named: bool = False
    is_listed: bool = False
    dated_since: str | None = None  # an index wants the newest lastmod, if it is on this day or later
    buckets: int = 0  # for the hashes of its URLs, or 0 if no other file could repeat them
    earlier: Mapping[str, Position] = {}
    tree: Tree | None = None
    robots_uses: Sequence[RobotsUse] = ()


def plan(forest: Forest, named: Container[str], settings: Settings, total_bytes: int) -> dict[str, Task]:
    dated_since = _dated_since(forest, settings)
    # A power of two, so that the last bits of a hash choose its bucket.
    buckets = min(_MAX_BUCKETS, 2 ** (total_bytes // _BYTES_PER_BUCKET).bit_length())
    # A file is as good as listed if its gzip twin is.
    listed = {forest.stand_in(path): home for path, home in forest.listed.items()}
    tasks = {}
    for path in forest.distinct_files:
        task = Task(path, forest.home_of(path), path in named, path in listed, dated_since.get(path))
        if path in forest.indexes:
            task = task._replace(home=forest.children[path].home)
        elif path in listed:
            task = task._replace(home=listed[path], buckets=buckets if len(listed) > 1 else 0)
        tasks[path] = task
    return tasks


def _dated_since(forest: Forest, settings: Settings) -> dict[str, str]:
    """For each child, the first day on which a lastmod could make an index's entry stale.

    An empty day stands for any, as for an entry that has no date and needs one.
    """
    since: dict[str, str] = {}
    for path in forest.indexes.keys() & forest.distinct_files:
        index = forest.indexes[path]
        files = forest.children[path].files
        needs_dates = settings.for_file(path).engine.needs_top_lastmod
        for url, lastmod in zip(index.urls.values, index.columns["lastmod"], strict=True):
            if url in files and (lastmod or needs_dates):
                child = forest.stand_in(files[url])
                day = dates.day_after(lastmod or "")
                since[child] = min(day, since.get(child, day))
    return since
