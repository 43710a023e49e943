"""Tells a template from a built sitemap that merely has template syntax in its content."""

import re

from shenma_lint.core.markup import FRONT_MATTER, PERCENT_TAG
from shenma_lint.reading.sniff import has_sitemap_tags

_MAX_BYTES = 2**18  # a template is short, since a loop stands for its entries
_TEMPLATE_TAG = rb"""
      \{\{ | \{%                                                    # Hugo, Liquid, Jinja, Blade
    | <% | <\?(?:php|=|\s) | <\#\w                                  # EJS and JSP, PHP, FreeMarker
    | <(?:volist|foreach|c:forEach|th:block)\s                      # loops written as tags
    | [@\#]for(?:each)?[ ]?\(                                       # Razor, Blade, Velocity
"""
# Smarty, DedeCMS and ThinkPHP: {$a}, {/if}, {foreach $a}, {dede:arclist}, {:url()}. Not {main} or {"a": 1}.
_BRACED_TAG = rb"\{(?:[$/:*]|[A-Za-z_]\w{0,40}+[\s:])[^{}]{0,2000}+\}"
# What is not closed runs to the end of the file, so that the search stays linear.
_TOKEN = rb"""(?sx)
      (?P<template> %b ) | (?P<braced> %b | %b )
    | <!--.*?(?:-->|\Z) | <!\[CDATA\[.*?(?:]]>|\Z) | <\?.*?(?:\?>|\Z)
    | < (?P<closing>/?) (?P<name>[\w.:-]++) (?P<attributes>(?>[^<>"']++|"[^<"]*+"|'[^<']*+'){0,200})
""" % (_TEMPLATE_TAG, _BRACED_TAG, PERCENT_TAG.encode())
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
            if name in (b"urlset", b"sitemapindex"):
                return False
        elif re.search(rb"\sth:[\w-]+\s*=|\{[{%$]", re.sub(rb"\"[^\"]*\"|'[^']*'", b"", token["attributes"])):
            return True
        elif name not in (b"urlset", b"sitemapindex", b"url", b"sitemap") and not token[0].endswith(b"/"):
            # Whatever a field, an extension or an unknown tag holds is content.
            position = _end_of(token["name"], data, position)
    return False


def _end_of(name: bytes, data: bytes, position: int) -> int:
    while (position := data.find(b"</" + name, position)) >= 0:
        position += len(b"</" + name)
        if data[position : position + 1] in b"> \t\r\n":  # not </dataTime> for <data>
            return position
    return len(data)
