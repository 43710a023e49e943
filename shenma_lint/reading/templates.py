"""Tells a template from a built sitemap that merely has template syntax in its content."""

import re

from shenma_lint.core.templates import BRACE_OPENER, FRONT_MATTER, PERCENT_TAG, TAG_OPENER
from shenma_lint.reading.sniff import has_sitemap_tags

_MAX_BYTES = 2**18  # a template is short, since a loop stands for its entries
# What is not closed runs to the end of the file, so that the search stays linear.
_TOKEN = rb"""(?sx)
      (?P<template> %b ) | (?P<braced> %b [^{}]{0,2000}+} | %b )
    | <!--.*?(?:-->|\Z) | <!\[CDATA\[.*?(?:]]>|\Z) | <\?.*?(?:\?>|\Z)
    | < (?P<closing>/?) (?P<name>[\w.:-]++) (?P<attributes>(?>[^<>"']++|"[^<"]*+"|'[^<']*+')*+)
""" % (TAG_OPENER.encode(), BRACE_OPENER.encode(), PERCENT_TAG.encode())
_ROOTS = (b"urlset", b"sitemapindex")
_CLOSERS = {b"{{": b"}}", b"{%": b"%}", b"<%": b"%>"}


def is_template(data: bytes) -> bool:
    """By front matter, or a template tag before the root, directly in it, or directly in an entry."""
    data = data[:_MAX_BYTES]
    if re.match(FRONT_MATTER, data):
        return True
    tokens = re.compile(_TOKEN)
    position = 0
    while token := tokens.search(data, position):
        position = token.end()
        if token["template"]:
            return data.find(_CLOSERS.get(token[0], b""), position) >= 0
        if token["braced"]:
            return has_sitemap_tags(data)
        if not token["name"]:
            continue
        name = token["name"].rpartition(b":")[2]
        if token["closing"]:
            if name in _ROOTS:
                return False
        elif _has_template_attribute(token["attributes"]):
            return True
        elif name not in (*_ROOTS, b"url", b"sitemap") and not token[0].endswith(b"/"):
            # Whatever a field, an extension or an unknown tag holds is content.
            position = _end_of(token["name"], data, position)
    return False


def _has_template_attribute(attributes: bytes) -> bool:
    """Thymeleaf's `th:each="…"`, or a template tag among the attributes. Their values are content."""
    outside_quotes = re.sub(rb"\"[^\"]*\"|'[^']*'", b"", attributes)
    return bool(re.search(rb"\sth:[\w-]+\s*=|\{[{%$]", outside_quotes))


def _end_of(name: bytes, data: bytes, position: int) -> int:
    while (position := data.find(b"</" + name, position)) >= 0:
        position += len(b"</" + name)
        if data[position : position + 1] in b"> \t\r\n":  # not </dataTime> for <data>
            return position
    return len(data)
