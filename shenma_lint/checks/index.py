"""Rules about an index: its layer, its children, and their dates."""

import os
from collections.abc import Iterator

from shenma_lint.checks.context import Child, Context, Tree
from shenma_lint.checks.near_name import near_name
from shenma_lint.core import dates
from shenma_lint.core.columns import rows_with
from shenma_lint.core.faults import Faults, about_url, field_faults, file_fault
from shenma_lint.core.markup import Edit, element_end, has_attributes, set_text, tag_name
from shenma_lint.core.paths import display_path
from shenma_lint.core.sitemap import Sitemap
from shenma_lint.core.urls import Origin, is_same_site, query_of, url_path
from shenma_lint.site.locate import is_html
from shenma_lint.text.language import Message

_STALE_AFTER = 2 * dates.DAY  # wide enough for any two time zones
_LAYERS_BELOW = 2  # under an index that lists an index: that one, and its files of URLs


def check(index: Sitemap, context: Context, tree: Tree) -> Iterator[Faults]:
    yield _too_deep(index, context, tree)
    yield _cycles(index, context, tree)
    yield from _dates(index, context, tree)
    if not context.settings.site_url:
        yield _on_another_host(index, tree)
    web_pages = _web_pages(index, context, tree)
    yield web_pages
    missing = set(rows_with(index.urls.values, tree.children.missing)).difference(web_pages.places)
    yield _missing(index, context, tree, sorted(missing))


def _too_deep(index: Sitemap, context: Context, tree: Tree) -> Faults:
    engine = context.settings.engine.fewest_layers
    if engine.layers == 1:
        return file_fault(
            "index-too-deep", index.root_offset, Message("index-too-deep.none", engine=engine.name)
        )
    layers = tree.depth + _LAYERS_BELOW
    rows = []
    if layers > engine.layers:
        rows = [row for row, child in tree.child_at.items() if child.is_index and not child.leads_back_up]

    def message(row: int) -> Message:
        paths = [*tree.chain, tree.child_at[row].path]
        chain = " → ".join(display_path(path) if path else "…" for path in paths)
        return Message("index-too-deep", chain=chain, count=layers, limit=engine.layers, engine=engine.name)

    return field_faults(index, "index-too-deep", None, rows, message)


def _cycles(index: Sitemap, context: Context, tree: Tree) -> Faults:
    def message(row: int) -> Message:
        path = tree.child_at[row].path
        if path == context.path:
            return about_url(index, row, "index-cycle.self")
        return about_url(index, row, "index-cycle", path=display_path(path))

    rows = [row for row, child in tree.child_at.items() if child.leads_back_up]
    return field_faults(index, "index-cycle", None, rows, message)


def _dates(index: Sitemap, context: Context, tree: Tree) -> Iterator[Faults]:
    engines = context.settings.engine
    lastmods = index.columns["lastmod"]
    newest = {
        row: child.newest for row, child in tree.child_at.items() if child.newest and not child.leads_back_up
    }

    def fix(row: int) -> Edit | None:
        entry = index.offset(row, None)
        date = newest.get(row)
        if not date or dates.invalid([date], bool(engines.w3c_only)) or has_attributes(index.data, entry):
            return None
        if lastmods[row]:
            return set_text(index.data, index.offset(row, "lastmod"), date)
        tag = tag_name(index.data, entry).removesuffix(b"sitemap") + b"lastmod"  # with the entry's prefix
        after_loc = element_end(index.data, index.offset(row, "loc"))
        return Edit(after_loc, after_loc, b"<%b>%b</%b>" % (tag, date.encode(), tag))

    def undated(row: int) -> Message:
        engine = engines.needs_top_lastmod
        key = "index-lastmod-missing" if fix(row) else "index-lastmod-missing.undated"
        return about_url(index, row, key, engine=engine and engine.name)

    def stale(row: int) -> Message:
        return about_url(index, row, "index-lastmod-stale", date=lastmods[row], newest=newest[row])

    if tree.is_top and engines.needs_top_lastmod:
        yield field_faults(index, "index-lastmod-missing", None, rows_with(lastmods, {None}), undated, fix)
    rows = [row for row in newest if _is_stale(lastmods[row], newest[row])]
    yield field_faults(index, "index-lastmod-stale", "lastmod", rows, stale, fix)


def _is_stale(own: str | None, newest: str) -> bool:
    # `2024-03` stands for the whole month.
    if not own or newest.startswith(own) or dates.invalid([own]):
        return False
    return dates.instant(newest) - dates.instant(own) > _STALE_AFTER


def _on_another_host(index: Sitemap, tree: Tree) -> Faults:
    """Entries whose file lists only URLs of another host than the one that it is served from."""
    other_hosts = {}  # by child, since any number of entries may list one
    for row, child in tree.child_at.items():
        if child.path not in other_hosts:
            other_hosts[child.path] = _other_host(child, index.urls.origin(row))
    rows = [row for row, child in tree.child_at.items() if other_hosts[child.path]]

    def message(row: int) -> Message:
        return about_url(index, row, "loc-mixed-sites.child", host=other_hosts[tree.child_at[row].path])

    return field_faults(index, "loc-mixed-sites", "loc", rows, message)


def _other_host(child: Child, origin: Origin) -> str | None:
    if not origin.is_public or any(is_same_site(origin.host, host) for host in child.hosts):
        return None
    return min(child.hosts, default=None)


def _web_pages(index: Sitemap, context: Context, tree: Tree) -> Faults:
    rows = []
    for row, file in context.pages.items():
        tail = index.urls.tails[row]
        # A server may make a sitemap at `/?feed=sitemap`, and `sitemap.xml/index.html` is meant as one.
        is_meant_as_a_sitemap = row in tree.child_at or query_of(tail) or url_path(tail).endswith(".xml")
        if is_html(file) and not is_meant_as_a_sitemap:
            rows.append(row)

    def message(row: int) -> Message:
        return about_url(index, row, "element-misplaced.page", path=display_path(context.pages[row]))

    return field_faults(index, "element-misplaced", None, rows, message)


def _missing(index: Sitemap, context: Context, tree: Tree, rows: list[int]) -> Faults:
    folder = tree.children.home.site.folder
    taken = {context.path, *tree.children.files.values()}

    def message(row: int) -> Message:
        below = tree.children.missing[index.urls.values[row]] or "index.html"
        looked_for = display_path(os.path.join(folder, below))
        if query_of(index.urls.tails[row]) and context.disk.find(folder, below):
            return about_url(index, row, "index-child-missing.query", path=looked_for)
        near = near_name(context.disk, folder, below, taken, len(rows))
        hint = Message("did-you-mean", name=near) if near else ""
        return about_url(index, row, "index-child-missing", path=looked_for, hint=hint)

    return field_faults(index, "index-child-missing", None, rows, message)
