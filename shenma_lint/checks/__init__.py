"""A sitemap and its context to faults. Every module has `check(sitemap, context)`, and prints nothing."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import NamedTuple

from shenma_lint.core.faults import Faults, Unjudged
from shenma_lint.core.sitemap import Sitemap
from shenma_lint.files.disk import Disk
from shenma_lint.indexes.forest import TreePlace
from shenma_lint.settings.resolved import FileSettings
from shenma_lint.site.surroundings import Surroundings
from shenma_lint.text.language import Message


class Place(NamedTuple):
    path: str
    line: int
    column: int


class RobotsUse(NamedTuple):
    """What one sitemap knows of the site that a robots.txt belongs to."""

    path: str
    sitemap: str
    folder: str
    host: str
    is_built: bool
    skipped: Message | None = None  # why the sitemap's URLs were not held against it
    had_every_file: bool = False  # so that no rewrite can excuse a missing one


class Context(NamedTuple):
    """All that a check may know besides the sitemap itself."""

    path: str
    settings: FileSettings
    disk: Disk
    is_named: bool = False  # by the user, rather than found
    is_listed: bool = False  # by an index, so it must be a sitemap
    tree: TreePlace | None = None  # of an index
    earlier: Mapping[str, Place] = {}  # the URLs that an earlier file of its tree lists
    surroundings: Surroundings | None = None  # of a file of URLs
    robots_uses: Sequence[RobotsUse] = ()  # of a robots.txt


Check = Callable[[Sitemap, Context], Iterable[Faults | Unjudged]]


def _modules(sitemap: Sitemap, context: Context) -> Iterator[str]:
    """The checks that apply. The others are not even imported, since start-up is most of a small run."""
    beside = context.surroundings
    if sitemap.format == "robots":
        yield "robots"
    elif sitemap.format == "malformed":
        yield from ("file", "xml_syntax")
    elif not is_sitemap(sitemap, context):
        yield from ("file", "root")
    else:
        yield from ("file", "loc", "hosts", "duplicates")
        if sitemap.format != "text":
            yield from ("elements", "fields")
        if sitemap.format == "sitemapindex":
            yield "index"
        if sitemap.format == "urlset" and context.settings.engine.reads_extensions:
            yield "extensions"
        if beside and sitemap.format != "sitemapindex":
            yield from ("pages", "heads", "address")
        if beside and beside.robots:
            yield "robots"


@cache
def _check_of(module: str) -> Check:
    check: Check = import_module(f"{__name__}.{module}").check
    return check


def is_sitemap(sitemap: Sitemap, context: Context) -> bool:
    if sitemap.format == "text":
        return not context.settings.engine.refusing("text")
    return sitemap.format in ("urlset", "sitemapindex")


class Verdict(NamedTuple):
    faults: list[Faults]  # each with its severity
    unjudged: list[Unjudged]


def judge(sitemap: Sitemap, context: Context) -> Verdict:
    """By the rules that the settings leave on."""
    found, unjudged = [], []
    for module in _modules(sitemap, context):
        for each in _check_of(module)(sitemap, context):
            if isinstance(each, Faults):
                found.append(each)
            elif any(rule not in context.settings.ignore for rule in each.rules):
                unjudged.append(each)
    return Verdict(apply_settings(found, sitemap, context.settings), unjudged)


def all_faults(sitemap: Sitemap, context: Context) -> list[Faults]:
    return judge(sitemap, context).faults


def apply_settings(found: Iterable[Faults], sitemap: Sitemap, settings: FileSettings) -> list[Faults]:
    kept = []
    for faults in found:
        if not faults.places or faults.rule in settings.ignore:
            continue
        places = faults.places
        if settings.ignore_url:
            locs = faults.urls(sitemap)
            if ignored := settings.ignore_url.among({loc for loc in locs if loc is not None}):
                places = [place for place, loc in zip(places, locs, strict=True) if loc not in ignored]
        if places:
            kept.append(
                faults._replace(places=places, severity=severity(faults.rule, settings, faults.severity))
            )
    return kept


def severity(rule: str, settings: FileSettings, raised_to: str = "") -> str:
    from shenma_lint.text.rules import RULES

    if rule in settings.error:
        return "error"
    if rule in settings.warn:
        return "warning"
    return raised_to or RULES[rule].level
