"""The hook's view of one file's faults: which are old, and which files the commit left out."""

from collections import Counter
from collections.abc import Iterator, Mapping

from shenma_lint.checks.context import Context
from shenma_lint.core.faults import Faults, Marks, about_url
from shenma_lint.core.paths import display_path
from shenma_lint.core.sitemap import Sitemap
from shenma_lint.core.urls import url_path
from shenma_lint.files.disk import Disk
from shenma_lint.hook.commit import Commit
from shenma_lint.indexes.children import find_children
from shenma_lint.site.locate import page_file
from shenma_lint.text.language import Message

# A server may make a missing child on request, but not one that is a file outside the commit.
_SEVERITY_IF_LEFT_OUT = {"index-child-missing": "error", "page-missing": ""}


class HookReview:
    def __init__(self, commit: Commit | None = None, old: Mapping[str, Marks] = {}) -> None:
        """`old` has, for each file, the faults to leave out."""
        self.commit = commit
        self.old = old

    def __call__(self, sitemap: Sitemap, context: Context, found: list[Faults]) -> list[Faults]:
        old = {kind: Counter(urls) for kind, urls in self.old.get(context.path, {}).items()}
        reviewed: list[Faults] = []
        for faults in found:
            if old:
                faults = _without(old, faults, sitemap)
            if faults.rule in _SEVERITY_IF_LEFT_OUT and self.commit:
                reviewed += _left_out_apart(faults, sitemap, context, self.commit)
            else:
                reviewed.append(faults)
        return context.in_force(reviewed, sitemap)


def _without(old: Mapping[tuple[str, str], Counter[str | None]], faults: Faults, sitemap: Sitemap) -> Faults:
    """Each old fault cancels one. A warning is old too if it was an error."""
    unmatched = old.get((faults.rule, faults.severity)) or old.get((faults.rule, "error")) or Counter()
    new = []
    for place, url in zip(faults.places, faults.urls(sitemap), strict=True):
        if unmatched[url]:
            unmatched[url] -= 1
        else:
            new.append(place)
    return faults._replace(places=new)


def _left_out_apart(faults: Faults, sitemap: Sitemap, context: Context, commit: Commit) -> Iterator[Faults]:
    """A missing file that the commit deletes, or that was never added, needs other advice."""
    files = {}
    if commit.with_left_out:
        files = _files(sitemap, context, faults, commit.with_left_out)
    left_out = {row: file for row, file in files.items() if file and not commit.after.is_file(file)}

    def message(row: int) -> Message:
        cause = "deleted" if left_out[row] in commit.deleted else "unstaged"
        return about_url(sitemap, row, f"{faults.rule}.{cause}", path=display_path(left_out[row]))

    yield faults._replace(places=[row for row in faults.places if row not in left_out])
    yield faults._replace(places=list(left_out), message=message, severity=_SEVERITY_IF_LEFT_OUT[faults.rule])


def _files(sitemap: Sitemap, context: Context, faults: Faults, disk: Disk) -> dict[int, str | None]:
    """The file that each of these entries would have on another disk."""
    urls = sitemap.urls
    if context.tree:
        children = find_children(
            context.path, sitemap, context.tree.children.home.top_folder, disk, context.settings
        )
        return {row: children.files.get(urls.values[row]) for row in faults.places}
    assert context.surroundings
    site = context.surroundings.pages.site
    return {row: page_file(disk, site, url_path(urls.tails[row])) for row in faults.places}
