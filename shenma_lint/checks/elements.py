"""Rules about tags: namespace, element-misplaced and element-unknown."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from shenma_lint.checks.context import Context
from shenma_lint.core.faults import Faults, file_fault
from shenma_lint.core.markup import Edit, has_template_syntax, start_tag, tag_name
from shenma_lint.core.sitemap import ENTRY_TAGS, FIELDS, NAMESPACE, TAGS, Sitemap, Stray
from shenma_lint.text.language import Message, character, did_you_mean


def check(sitemap: Sitemap, context: Context) -> Iterator[Faults]:
    strict = context.settings.engine.w3c_only
    if sitemap.namespace != NAMESPACE and (sitemap.namespace or strict):
        key = "namespace" if sitemap.namespace else "namespace.none"
        message = Message(key, value=sitemap.namespace, right=NAMESPACE, engine=strict and strict.name)
        fault = file_fault("namespace", sitemap.root_offset, message, lambda: _set_namespace(sitemap))
        yield fault._replace(severity="error") if strict else fault
    if strays := sitemap.strays:
        yield _faults("element-unknown", [stray for stray in strays if stray.cause == "unknown"])
        yield _faults(
            "element-misplaced", [stray for stray in strays if stray.cause not in ("unknown", "extension")]
        )


def _faults(rule: str, strays: Sequence[Stray]) -> Faults:
    return Faults(
        rule,
        range(len(strays)),
        lambda place: strays[place].offset,
        lambda place: _describe(strays[place]),
        row=lambda place: strays[place].row,
    )


def _describe(stray: Stray) -> Message:
    _, _, cause, found, parent = stray
    fields = [FIELDS[root] for root, entry in ENTRY_TAGS.items() if entry == parent]
    allowed = ", ".join(f"<{child}>" for child in (fields[0] if fields else [ENTRY_TAGS.get(parent)]))
    if cause == "unknown":
        return Message(
            "element-unknown", found=found, parent=parent, allowed=allowed, hint=did_you_mean(found, TAGS)
        )
    if cause == "text" and not found[0].isprintable():
        return Message("element-misplaced.invisible", character=character(found[0]), parent=parent)
    if cause == "parent" and found == parent:
        cause = "nested"
    return Message(f"element-misplaced.{cause}", found=found, parent=parent, allowed=allowed)


def _set_namespace(sitemap: Sitemap) -> Edit | None:
    data, root, right = sitemap.data, sitemap.root_offset, NAMESPACE.encode()
    name = tag_name(data, root)
    attribute = b"xmlns:" + name.partition(b":")[0] if b":" in name else b"xmlns"
    # `xmlns="wrong"` or `xmlns:s="wrong"`, giving the attribute, the quote and the value.
    declaration = rb"""\s(xmlns(?::[^\s:=]++)?)\s*+=\s*+(["'])(%b)\2""" % re.escape(
        sitemap.namespace.encode()
    )
    declared = list(islice(re.finditer(declaration, data), 2))
    if not declared and not sitemap.namespace:
        after_name = root + 1 + len(name)
        return Edit(after_name, after_name, b' xmlns="%b"' % right)
    # Tags that declare the wrong namespace again would keep it, and so drop out of the sitemap.
    if len(declared) != 1 or declared[0][1] != attribute or has_template_syntax(sitemap.namespace):
        return None
    is_in_root = root < declared[0].start() < root + len(start_tag(data, root))
    return Edit(*declared[0].span(3), right) if is_in_root else None
