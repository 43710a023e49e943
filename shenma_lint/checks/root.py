"""Rules about the file as a whole: its namespace and how many entries it has."""

import re
from collections.abc import Iterator
from itertools import islice

from shenma_lint.core.markup import start_tag, tag_name
from shenma_lint.core.model import ENTRY_TAGS, NAMESPACE, Edit, Faults, Sitemap, file_fault
from shenma_lint.settings.resolved import Site
from shenma_lint.text.language import Message


def check(sitemap: Sitemap, site: Site) -> Iterator[Faults]:
    strict_engine = site.engines.w3c_only
    if sitemap.namespace != NAMESPACE and (sitemap.namespace or strict_engine):
        key = "namespace" if sitemap.namespace else "namespace.none"
        message = Message(
            key, value=sitemap.namespace, right=NAMESPACE, engine=strict_engine and strict_engine.name
        )
        yield file_fault("namespace", sitemap.root_offset, message, lambda: _set_namespace(sitemap))

    if not sitemap.entries and not sitemap.read_in_part:
        key = "empty.unqualified" if re.search(rb"""xmlns=(?:""|'')""", sitemap.data) else "empty"
        message = Message(key, root=sitemap.kind, entry=ENTRY_TAGS[str(sitemap.kind)])
        yield file_fault("empty", sitemap.root_offset, message)

    if sitemap.kind == "urlset":
        engine = site.engines.strictest(lambda engine: engine.urls)
        key, limit = "too-many-entries.urls", engine.urls
    else:
        engine = site.engines.strictest(lambda engine: engine.index_entries)
        key, limit = "too-many-entries.index", engine.index_entries
    if sitemap.entries > limit:
        message = Message(key, count=sitemap.entries, limit=limit, engine=engine.name)
        yield file_fault("too-many-entries", sitemap.offset(limit, None), message)


def _set_namespace(sitemap: Sitemap) -> Edit | None:
    data, root, right = sitemap.data, sitemap.root_offset, NAMESPACE.encode()
    name = tag_name(data, root)
    attribute = b"xmlns:" + name.partition(b":")[0] if b":" in name else b"xmlns"
    declaration = rb"""\s(xmlns(?::[^\s:=]++)?)\s*+=\s*+(["'])(%b)\2""" % re.escape(
        sitemap.namespace.encode()
    )
    declared = list(islice(re.finditer(declaration, data), 2))
    if not declared and not sitemap.namespace:
        after_name = root + 1 + len(name)
        return after_name, after_name, b' xmlns="%b"' % right
    # Tags that declare the wrong namespace again would keep it, and so drop out of the sitemap.
    if len(declared) != 1 or declared[0][1] != attribute:
        return None
    return (
        (*declared[0].span(3), right)
        if root < declared[0].start() < root + len(start_tag(data, root))
        else None
    )
