"""Rules about tags: namespace, element-misplaced and element-unknown."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from shenma_lint.checks.context import Context
from shenma_lint.core.faults import Faults, file_fault
from shenma_lint.core.markup import Edit, start_tag, tag_name
from shenma_lint.core.sitemap import CHILDREN, NAMESPACE, TAGS, Sitemap, Stray
from shenma_lint.core.templates import has_template_syntax
from shenma_lint.text.language import Message, character, did_you_mean


def check(sitemap: Sitemap, context: Context) -> Iterator[Faults]:
    w3c_engine = context.settings.engine.w3c_only
    message = None
    if sitemap.namespace and sitemap.namespace != NAMESPACE:
        message = Message("namespace", value=sitemap.namespace, right=NAMESPACE)
    elif not sitemap.namespace and w3c_engine:
        message = Message("namespace.none", right=NAMESPACE, engine=w3c_engine.name)
    if message:
        fault = file_fault("namespace", sitemap.root_offset, message, lambda: _set_namespace(sitemap))
        yield fault._replace(severity="error") if w3c_engine else fault

    unknown = [stray for stray in sitemap.strays if stray.cause == "unknown"]
    misplaced = [stray for stray in sitemap.strays if stray.cause not in ("unknown", "extension")]
    yield _faults("element-unknown", unknown)
    yield _faults("element-misplaced", misplaced)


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
    allowed = ", ".join(f"<{child}>" for child in CHILDREN.get(parent, ()))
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
    data = sitemap.data
    root = sitemap.root_offset
    name = tag_name(data, root)
    if not sitemap.namespace and not re.search(rb"""\sxmlns\s*+=\s*+(?:""|'')""", data):
        after_name = root + len(b"<" + name)
        return Edit(after_name, after_name, b' xmlns="%b"' % NAMESPACE.encode())

    wrong = re.escape(sitemap.namespace.encode())
    declaration = rb"""\sxmlns(?::(?P<prefix>[^\s:=]++))?\s*+=\s*+["'](?P<value>%b)["']""" % wrong
    declarations = list(islice(re.finditer(declaration, data), 2))
    # Tags that declare the wrong namespace again would keep it, and so drop out of the sitemap.
    if len(declarations) != 1 or has_template_syntax(sitemap.namespace):
        return None
    (declared,) = declarations
    is_in_root = root < declared.start() < root + len(start_tag(data, root))
    if is_in_root and (declared["prefix"] or b"") == name.rpartition(b":")[0]:
        return Edit(*declared.span("value"), NAMESPACE.encode())
    return None
