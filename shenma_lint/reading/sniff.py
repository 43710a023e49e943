"""What a file is, as far as its text shows without parsing: templates and web pages are rarely XML."""

import re

from shenma_lint.core.markup import BOM
from shenma_lint.core.model import FIELDS

# Bounded, because the engine keeps a record of each repeat.
_PROLOG = rb"(?:\xef\xbb\xbf)?\s*+(?:(?><!--.*?-->|<\?.*?\?>)\s*+){0,100}"
_PREFIX = rb"(?:[\w.-]++:)?"


def first_tag(data: bytes) -> tuple[int, str]:
    """The offset and lower-case name of the first tag, if only a prolog comes before it."""
    match = re.match(_PROLOG + rb"(<(!\w++\s++\w++|[\w.:-]++)[^\w.:-])?", data, re.DOTALL)
    if not match or not match[1]:
        return 0, ""
    return match.start(1), " ".join(match[2].decode().lower().split())


def may_be_index(head: bytes) -> bool:
    name = first_tag(head)[1]
    return not name or name.endswith("sitemapindex")


def is_html(tag: str) -> bool:
    return tag in ("!doctype html", "html", "head", "body")


def is_feed(tag: str, data: bytes) -> bool:
    return tag in ("rss", "feed", "atom:feed") or (tag == "rdf:rdf" and b"purl.org/rss/" in data)


def is_blank(data: bytes) -> bool:
    return not data.removeprefix(BOM).strip()


def has_sitemap_tags(data: bytes) -> bool:
    return bool(re.search(rb"(?i)<%b(?:urlset|sitemapindex|loc)[\s/>]" % _PREFIX, data))


def has_front_matter(data: bytes) -> bool:
    return bool(re.match(rb"(?:\xef\xbb\xbf)?(?:---|\+\+\+)[ \t]*+[\r\n]", data))


def has_template_tag(data: bytes) -> bool:
    """Whether `{{` or `{%` stands outside every comment, field and extension, where it would be a leak."""
    if b"{" not in data or (b"}}" not in data and b"%}" not in data):
        return False
    fields = "|".join(FIELDS["urlset"]).encode()
    holds_text = rb"(?:%b|data|[\w.-]++:(?!(?:urlset|sitemapindex|url|sitemap)\b)[\w.-]++)" % fields
    # Each alternative runs to the end of the file if it is not closed, so the search stays linear.
    tokens = re.finditer(
        rb"<!--.*?(?:-->|\Z)|<(%b)(?=[\s/>])[^>]*+(?:(?<=/)|.*?(?:</\1|\Z))|\{[{%%]" % holds_text,
        data,
        re.DOTALL,
    )
    return any(token[0] in (b"{{", b"{%") for token in tokens)
