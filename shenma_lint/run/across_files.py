"""The rule `loc-duplicate` across the files under one top index: a pass of its own, after all are checked."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from shenma_lint.checks import severity
from shenma_lint.core.columns import rows_with
from shenma_lint.core.markup import positions
from shenma_lint.core.paths import display_path
from shenma_lint.core.report import FileReport, Finding
from shenma_lint.core.sitemap import MAX_ITEMS
from shenma_lint.core.urls import readable
from shenma_lint.run.findings import within_repeats
from shenma_lint.run.task import Result
from shenma_lint.run.workers import Workers
from shenma_lint.settings.resolved import Settings
from shenma_lint.site.forest import Forest
from shenma_lint.site.layers import reachable
from shenma_lint.site.search import Workspace
from shenma_lint.text.language import Message

_RULE = "loc-duplicate"
_Positions = Mapping[str, tuple[int, int]]  # the line and column of each URL
_Repeat = tuple[str, str]  # a URL, and the earlier file that has it


def with_duplicates(forest: Forest, results: Mapping[str, Result], workers: Workers) -> Iterator[FileReport]:
    """The reports of the files that repeat an earlier file's URLs, with those findings added."""
    groups = list(_groups(forest, results))
    suspects: dict[str, list[int]] = {}
    for group in groups:
        suspects |= _shared_hashes({path: results[path].hashes for path in group})
    if not suspects:
        return
    found = dict(zip(suspects, workers.map(_positions_of_suspects, list(suspects.items())), strict=True))
    tops = _tops(forest)
    for group in groups:
        for path, repeats in _repeats([path for path in group if path in found], found, tops).items():
            yield _with_findings(results[path].report, repeats, found, forest.workspace.settings)


def _groups(forest: Forest, checked: Collection[str]) -> Iterator[list[str]]:
    """The files of trees that touch, in the order listed. Trees apart may well have the same URLs."""

    def neighbours(path: str) -> list[str]:
        return [*forest.edges.get(path, ()), *forest.layers.listers.get(path, ())]

    order = {path: number for number, path in enumerate(forest.below(forest.layers.roots))}
    seen: set[str] = set()
    for root in forest.layers.roots:
        if root not in seen:
            joined = reachable([root], neighbours)
            seen.update(joined)
            if len(files := [path for path in joined if path in order and path in checked]) > 1:
                yield sorted(files, key=order.__getitem__)


def _shared_hashes(hashes: Mapping[str, Sequence[bytes]]) -> dict[str, list[int]]:
    """For each file, those that another has too. A hash only says where to look."""
    shared: dict[str, list[int]] = defaultdict(list)
    hashes = {path: buckets for path, buckets in hashes.items() if buckets}
    for bucket in zip(*hashes.values(), strict=True):
        codes = array("q", b"".join(bucket))
        if len(set(codes)) == len(codes):
            continue
        counts = Counter(codes)
        for path, packed in zip(hashes, bucket, strict=True):
            if repeated := [code for code in array("q", packed) if counts[code] > 1]:
                shared[path] += repeated
    return shared


def _tops(forest: Forest) -> dict[str, int]:
    """For each file, a bit for each top index above it."""
    tops = defaultdict(int, {root: 1 << number for number, root in enumerate(forest.layers.roots)})
    for index in reversed(forest.layers.children_first):
        for child in forest.edges[index]:
            tops[child] |= tops[index]
    return tops


def _positions_of_suspects(workspace: Workspace, suspect: tuple[str, list[int]]) -> _Positions:
    """Where each URL with one of these hashes first stands, in file order."""
    sitemap = workspace.load(suspect[0])
    first_rows: dict[str, int] = {}
    for row in rows_with(map(hash, sitemap.urls.values), set(suspect[1])):
        first_rows.setdefault(sitemap.urls.values[row], row)
    offsets = (sitemap.offset(row, "loc") for row in first_rows.values())
    return dict(zip(first_rows, positions(sitemap.data, offsets), strict=True))


def _repeats(
    files: Sequence[str], found: Mapping[str, _Positions], tops: Mapping[str, int]
) -> dict[str, list[_Repeat]]:
    repeats = defaultdict(list)
    earlier: dict[str, list[str]] = defaultdict(list)
    for path in files:
        for url in found[path]:
            first = next((other for other in earlier[url] if tops[other] & tops[path]), None)
            if first:
                repeats[path].append((url, first))
            if not first or tops[path] & ~tops[first]:
                earlier[url].append(path)
    return repeats


def _with_findings(
    report: FileReport, repeats: list[_Repeat], found: Mapping[str, _Positions], settings: Settings
) -> FileReport:
    own = settings.for_file(report.path)
    if own.ignore_url:
        ignored = own.ignore_url.among([url for url, _ in repeats])
        repeats = [(url, first) for url, first in repeats if url not in ignored]
    if not repeats or _RULE in own.ignore:
        return report
    level = severity(_RULE, own)
    findings = list(report.findings)
    for url, first in repeats[: settings.max_repeats or MAX_ITEMS]:
        line, column = found[first][url]
        earlier = {"path": display_path(first), "line": line, "column": column}
        message = Message("loc-duplicate.elsewhere", url=readable(url), **earlier)
        cause, remedy = message.cause_and_remedy(settings.lang)
        findings.append(Finding(*found[report.path][url], _RULE, level, cause, remedy, False, url))
    findings.sort(key=lambda finding: finding[:3])
    totals = Counter(report.totals) + Counter({(_RULE, level): len(repeats)})
    return report._replace(findings=within_repeats(findings, settings.max_repeats), totals=totals)
