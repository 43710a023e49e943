"""Rules about an index's place in its tree."""

from collections.abc import Container, Iterator, Mapping

from shenma_lint.core import dates
from shenma_lint.core.columns import rows_with
from shenma_lint.core.markup import element_end, tag_name
from shenma_lint.core.model import Edit, Faults, file_fault
from shenma_lint.core.paths import shown
from shenma_lint.settings.resolved import Site
from shenma_lint.site.forest import Forest
from shenma_lint.text.language import Message


def check(path: str, forest: Forest, site: Site, newest: Mapping[str, str | None]) -> Iterator[Faults]:
    """`newest` has the newest lastmod of each file in `undated_children`."""
    index, links = forest.indexes[path], forest.links[path]
    urls = index.urls
    yield _lastmod_missing(path, forest, site, newest)
    yield too_deep(path, forest, site, forest.indexes)

    cycles = [row for row in forest.children[path] if (path, row) in forest.layers.cycles]

    def cycle(row: int) -> Message:
        child = forest.children[path][row]
        key = "index-cycle.self" if child == path else "index-cycle"
        return Message(key, value=urls.values[row], path=shown(child))

    yield index.field_faults("index-cycle", None, cycles, cycle)

    def missing(row: int) -> Message:
        return forest.locator.describe_missing(path, links, row, urls.values[row], exact=bool(site.root))

    yield index.field_faults("index-child-missing", None, list(links.missing), missing)


def too_deep(path: str, forest: Forest, site: Site, indexes: Container[str]) -> Faults:
    """The entries that list one of `indexes` where only a standard file may stand."""
    index, layers, children = forest.indexes[path], forest.layers, forest.children[path]
    engine = site.engines.strictest(lambda engine: engine.layers)
    if engine.layers == 1:
        return file_fault(
            "index-too-deep", index.root_offset, Message("index-too-deep.none", engine=engine.name)
        )
    rows = []
    if layers.depth[path] + 2 > engine.layers:
        rows = [
            row for row, child in children.items() if child in indexes and (path, row) not in layers.cycles
        ]

    def message(row: int) -> Message:
        chain = " → ".join(shown(link) if link else "…" for link in [*layers.chain(path), children[row]])
        count = layers.depth[path] + 2
        return Message("index-too-deep", chain=chain, count=count, limit=engine.layers, engine=engine.name)

    return index.field_faults("index-too-deep", None, rows, message)


def undated_children(forest: Forest) -> set[str]:
    """The files whose newest lastmod a repair may need: an index lists them with none, or an empty one."""
    return {
        child
        for path, children in forest.children.items()
        for row, child in children.items()
        if not forest.indexes[path].columns["lastmod"][row]
    }


def _lastmod_missing(path: str, forest: Forest, site: Site, newest: Mapping[str, str | None]) -> Faults:
    index = forest.indexes[path]
    engine = site.engines.first(lambda engine: engine.needs_top_lastmod)
    rows = rows_with(index.columns["lastmod"], {None}) if engine and path not in forest.layers.listers else []

    def message(row: int) -> Message:
        return Message("index-lastmod-missing", value=index.urls.values[row], engine=engine and engine.name)

    def repair(row: int) -> Edit | None:
        date = newest.get(forest.children[path].get(row, ""))
        if not date or dates.invalid([date], zone_required=bool(site.engines.w3c_only)):
            return None
        tag = tag_name(index.data, index.offset(row, None)).removesuffix(b"sitemap") + b"lastmod"
        after_loc = element_end(index.data, index.offset(row, "loc"))
        return after_loc, after_loc, b"<%b>%b</%b>" % (tag, date.encode(), tag)

    return index.field_faults("index-lastmod-missing", None, rows, message, repair)
