"""What a file is, as far as its text shows without parsing: web pages and lists are not XML."""

import re

from shenma_lint.core.markup import BOM

# Comments and instructions, then a tag's name or `!DOCTYPE name`. Bounded, since each repeat takes memory.
_FIRST_TAG = rb"""(?sx) (?:\xef\xbb\xbf)? \s*+ (?: (?> <!--.*?--> | <\?.*?\?> ) \s*+ ){0,100}
    (< ( !\w++\s++[\w.:-]++ | [\w.:-]++ ) [^\w.:-] )?"""
_PAGE_TAGS = ("!doctype html", "html", "head", "body")
# Those that start pieces of pages and are unlikely roots of other XML.
_FRAGMENT_TAGS = r"h[1-6r]|b|br|p|pre|div|span|center|font|ul|title|meta|script|style|iframe"


def first_tag(data: bytes) -> tuple[int, str]:
    """The offset and lower-case name of the first tag, if only a prolog comes before it."""
    match = re.match(_FIRST_TAG, data)
    if not match or not match[1]:
        return 0, ""
    return match.start(1), " ".join(match[2].decode().lower().split())


def root_name(head: bytes) -> str:
    """That of the first tag, without its prefix."""
    return first_tag(head)[1].rpartition(":")[2]


def format_by_tag(tag: str, data: bytes) -> str | None:
    if tag in _PAGE_TAGS:
        return "html"
    if tag in ("rss", "feed", "atom:feed") or (tag == "rdf:rdf" and b"purl.org/rss/" in data):
        return "feed"
    if tag in ("error", "errors", "errorresponse"):
        return "error-page"
    return "html" if re.fullmatch(_FRAGMENT_TAGS, tag) and not has_sitemap_tags(data) else None


def format_without_tag(data: bytes) -> str | None:
    if not data.removeprefix(BOM).strip():
        return "empty"
    if data.startswith(b"version https://git-lfs"):
        return "lfs-pointer"
    return "url-list" if starts_with_url(data) and not has_sitemap_tags(data) else None


def starts_with_url(data: bytes) -> bool:
    return bool(re.match(rb"(?i)(?:\xef\xbb\xbf)?\s*+https?://", data))


def has_sitemap_tags(data: bytes) -> bool:
    return bool(re.search(rb"(?i)<(?:[\w.-]++:)?(?:urlset|sitemapindex|loc)[\s/>]", data))
