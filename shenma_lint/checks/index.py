"""Rules about an index: its place in its tree, its children, and their dates."""

import os
from collections.abc import Iterator

from shenma_lint.checks import Context
from shenma_lint.checks.near_name import near_name
from shenma_lint.core import dates
from shenma_lint.core.columns import rows_with
from shenma_lint.core.faults import Faults, about_url, field_faults, file_fault
from shenma_lint.core.markup import Edit, element_end, has_attributes, set_text, tag_name
from shenma_lint.core.paths import display_path
from shenma_lint.core.sitemap import Sitemap
from shenma_lint.core.urls import is_same_site, query_of
from shenma_lint.indexes.forest import TreePlace
from shenma_lint.site.locate import HTML, url_path
from shenma_lint.text.language import Message

_STALE_AFTER = 2 * dates.DAY  # wide enough for any two time zones


def check(index: Sitemap, context: Context) -> Iterator[Faults]:
    if not (tree := context.tree):  # the file has only just been fixed, and is not yet followed
        return
    children = [tree.children.files.get(url) for url in index.urls.values]
    yield _too_deep(index, context, tree, children)
    yield from _dates(index, context, tree, children)

    def cycle(row: int) -> Message:
        key = "index-cycle.self" if children[row] == context.path else "index-cycle"
        return about_url(index, row, key, path=display_path(children[row] or ""))

    yield field_faults(index, "index-cycle", None, rows_with(children, tree.cycles), cycle)
    if not context.settings.site_url:
        yield _on_another_host(index, tree, children)

    pages = context.surroundings.pages.files if context.surroundings else {}
    web_pages = [row for row, file in pages.items() if not children[row] and _is_web_page(index, row, file)]

    def web_page(row: int) -> Message:
        return about_url(index, row, "element-misplaced.page", path=display_path(pages[row]))

    yield field_faults(index, "element-misplaced", None, web_pages, web_page)
    missing = set(rows_with(index.urls.values, tree.children.missing)).difference(web_pages)
    yield _missing(index, context, tree, sorted(missing))


def _is_web_page(index: Sitemap, row: int, file: str) -> bool:
    """A server may make a sitemap at `/?feed=sitemap`, and `sitemap.xml/index.html` is meant as one."""
    path = url_path(index.urls.tails[row]).lower()
    return file.lower().endswith(HTML) and not query_of(index.urls.tails[row]) and not path.endswith(".xml")


def _on_another_host(index: Sitemap, tree: TreePlace, children: list[str | None]) -> Faults:
    """Entries whose file lists only URLs of another host than the one that it is served from."""
    urls = index.urls
    others = {}
    for row, child in enumerate(children):
        hosts = tree.hosts.get(child or "")
        origin = urls.parsed.get(urls.origins[row])
        if (
            hosts
            and origin
            and origin.is_public
            and not any(is_same_site(origin.host, each) for each in hosts)
        ):
            others[row] = min(hosts)

    def message(row: int) -> Message:
        return about_url(index, row, "loc-mixed-sites.child", host=others[row])

    return field_faults(index, "loc-mixed-sites", "loc", list(others), message)


def _too_deep(index: Sitemap, context: Context, tree: TreePlace, children: list[str | None]) -> Faults:
    engine, layers = context.settings.engine.fewest_layers, tree.depth + 2
    if engine.layers == 1:
        return file_fault(
            "index-too-deep", index.root_offset, Message("index-too-deep.none", engine=engine.name)
        )

    def message(row: int) -> Message:
        chain = " → ".join(display_path(link) if link else "…" for link in [*tree.chain, children[row]])
        return Message("index-too-deep", chain=chain, count=layers, limit=engine.layers, engine=engine.name)

    too_deep = set(tree.indexes).difference(tree.cycles) if layers > engine.layers else ()
    return field_faults(index, "index-too-deep", None, rows_with(children, too_deep), message)


def _dates(index: Sitemap, context: Context, tree: TreePlace, children: list[str | None]) -> Iterator[Faults]:
    engines, lastmods = context.settings.engine, index.columns["lastmod"]
    newest = [None if child in tree.cycles else tree.newest.get(child or "") for child in children]

    def fix(row: int) -> Edit | None:
        date, entry = newest[row], index.offset(row, None)
        if not date or dates.invalid([date], bool(engines.w3c_only)) or has_attributes(index.data, entry):
            return None
        if lastmods[row]:
            return set_text(index.data, index.offset(row, "lastmod"), date)
        tag = tag_name(index.data, entry).removesuffix(b"sitemap") + b"lastmod"
        after_loc = element_end(index.data, index.offset(row, "loc"))
        return Edit(after_loc, after_loc, b"<%b>%b</%b>" % (tag, date.encode(), tag))

    if tree.is_top and (engine := engines.needs_top_lastmod):

        def undated(row: int) -> Message:
            key = "index-lastmod-missing" if fix(row) else "index-lastmod-missing.undated"
            return about_url(index, row, key, engine=engine.name)

        yield field_faults(index, "index-lastmod-missing", None, rows_with(lastmods, {None}), undated, fix)

    def stale(row: int) -> Message:
        return about_url(index, row, "index-lastmod-stale", date=lastmods[row], newest=newest[row])

    rows = [row for row, date in enumerate(newest) if date and _is_stale(lastmods[row], date)]
    yield field_faults(index, "index-lastmod-stale", "lastmod", rows, stale, fix)


def _is_stale(own: str | None, newest: str) -> bool:
    # `2024-03` stands for the whole month.
    if not own or newest.startswith(own) or dates.invalid([own]):
        return False
    return dates.instant(newest) - dates.instant(own) > _STALE_AFTER


def _missing(index: Sitemap, context: Context, tree: TreePlace, rows: list[int]) -> Faults:
    site, files, missing = tree.children
    taken = {context.path, *files.values()}

    def message(row: int) -> Message:
        url = index.urls.values[row]
        looked = display_path(os.path.join(site.folder, missing[url]))
        if query_of(index.urls.tails[row]) and context.disk.find(site.folder, missing[url]):
            return about_url(index, row, "index-child-missing.query", path=looked)
        near = near_name(context.disk, site.folder, missing[url], taken, len(rows))
        hint = Message("did-you-mean", name=near) if near else ""
        return about_url(index, row, "index-child-missing", path=looked, hint=hint)

    return field_faults(index, "index-child-missing", None, rows, message)
