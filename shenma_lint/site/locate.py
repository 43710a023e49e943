"""From the URLs in an index to files on disk. Nothing is ever requested."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, takewhile

from shenma_lint.core.model import Sitemap
from shenma_lint.core.paths import as_utf8, shown, upwards
from shenma_lint.core.urls import path_of
from shenma_lint.settings.resolved import Site
from shenma_lint.site.search import Workspace, listing
from shenma_lint.text.language import Message

Segments = tuple[str, ...]
_Guess = tuple[str, Segments, int]  # a folder, a path below it, and how many segments that path dropped

_MAX_SEGMENTS = 32
# Comparing names is slow, and a near match is only a hint.
_NEAR_MATCH_BUDGET = 20_000


class Links:
    """Where the entries of one index lead. An entry in neither map is invalid, foreign or excluded."""

    def __init__(self) -> None:
        self.children: dict[int, str] = {}  # by row
        self.url_paths: dict[int, Segments] = {}
        self.missing: dict[int, tuple[str, Segments]] = {}  # the folder and path that were tried first


class Locator:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._names = cache(self._list)
        self._admit = cache(workspace.admit)
        self._comparisons_left = _NEAR_MATCH_BUDGET

    def links(self, path: str, index: Sitemap, site: Site, own_url: Segments | None) -> Links:
        """`own_url` is the URL path by which this index was itself reached."""
        links, urls = Links(), index.urls
        folders = list(takewhile(self._workspace.root_of, upwards(os.path.dirname(path))))
        claims: dict[int, tuple[str, int]] = {}
        for row in _rows_on_own_host(index, site):
            tail = urls.tails[row]
            links.url_paths[row] = segments = _segments(path_of(tail))
            if site.root:
                if (below := site.url.path_below(tail) if site.url else path_of(tail)) is None:
                    continue
                guesses = iter([(site.root, _segments(below), 0)])
            else:
                guesses = _guesses(folders, segments, own_url)
            first = next(guesses)
            links.missing[row] = first[:2]
            if ".." in segments or len(segments) > _MAX_SEGMENTS:
                continue
            for folder, names, dropped in chain([first], guesses):
                child = self._find(folder, names)
                if child and not (child == path and (dropped or "?" in tail)):
                    claims[row] = child, dropped
                    break
        self._settle(claims, links)
        return links

    def _settle(self, claims: dict[int, tuple[str, int]], links: Links) -> None:
        """Of two paths that claim one file, the less shortened has it."""
        owners: dict[str, Segments] = {}
        for row in sorted(claims, key=lambda row: claims[row][1]):
            owners.setdefault(claims[row][0], links.url_paths[row])
        for row, (child, _) in claims.items():
            if owners[child] == links.url_paths[row]:
                del links.missing[row]
                if not self._workspace.excludes(child):
                    links.children[row] = child

    def _find(self, folder: str, segments: Segments) -> str | None:
        # Listings, unlike the file system, are always exact about letter case, as web servers are.
        path = folder
        for segment in segments:
            if not (name := self._names(path).get(segment)):
                return None
            path = os.path.join(path, name)
        return self._admit(path)

    def _list(self, folder: str) -> dict[str, str]:
        names = listing(folder) if self._workspace.root_of(os.path.realpath(folder)) else []
        return {as_utf8(name): name for name in sorted(names)}

    def describe_missing(self, path: str, links: Links, row: int, url: str, exact: bool) -> Message:
        folder, segments = links.missing[row]
        looked = "/".join([shown(folder), *segments]).removeprefix("./")
        near = self._near_match(path, links, folder, segments)
        hint = Message("did-you-mean", name=shown(near)) if near else Message("index-child-missing.remedy")
        key = "index-child-missing" if exact or len(segments) < 2 else "index-child-missing.guessed"
        return Message(key, value=url, path=looked, hint=hint)

    def _near_match(self, index: str, links: Links, folder: str, segments: Segments) -> str | None:
        from difflib import get_close_matches

        for segment in segments[:-1][:_MAX_SEGMENTS]:
            if name := self._names(folder).get(segment):
                folder = os.path.join(folder, name)
        self._comparisons_left -= len(self._names(folder)) + len(links.children)
        if self._comparisons_left < 0 or not segments:
            return None
        taken = {index, *links.children.values()}
        files = [
            os.path.join(folder, name) for name in self._names(folder).values() if ".xml" in name.lower()
        ]
        stems = {
            _stem(os.path.basename(file)): file for file in files if file not in taken and self._admit(file)
        }
        matches = get_close_matches(_stem(segments[-1][:255]), list(stems), 1, 0.85)
        return stems[matches[0]] if matches else None


def _stem(name: str) -> str:
    return name.lower().removesuffix(".gz").removesuffix(".xml")


def _segments(url_path: str) -> Segments:
    return tuple(segment for segment in url_path.split("/", 1000) if segment not in ("", "."))


def _rows_on_own_host(index: Sitemap, site: Site) -> list[int]:
    urls = index.urls
    hosts: Counter[str] = Counter()
    for text, count in urls.origin_counts().items():
        hosts[urls.parsed[text][1]] += count
    own = site.url.hosts if site.url else {host for host, _ in hosts.most_common(1)}
    return urls.on({text for text, (_, host, _) in urls.parsed.items() if host in own})


def _guesses(folders: Sequence[str], segments: Segments, own_url: Segments | None) -> Iterator[_Guess]:
    """Where a file may be, likeliest first. `folders` runs from the index's own up to the root."""
    if own_url:
        common = len(list(takewhile(bool, map(str.__eq__, own_url[:-1], segments[:-1]))))
        if (levels_up := len(own_url) - 1 - common) < len(folders):
            yield folders[levels_up], segments[common:], 0
    for folder in folders:
        # Above the index's own folder, a bare name is too little to go by.
        shortest = 1 if folder == folders[0] else 2
        for dropped in range(max(1, len(segments) - shortest + 1)):
            yield folder, segments[dropped:], dropped
