"""Rules about how one URL is written."""

import re
from collections.abc import Iterator
from functools import partial

from shenma_lint.checks.context import Context
from shenma_lint.core.columns import Urls
from shenma_lint.core.engines import Engine
from shenma_lint.core.faults import Faults, about_url, field_faults, url_faults
from shenma_lint.core.markup import Edit
from shenma_lint.core.sitemap import ENTRY_TAGS, Sitemap
from shenma_lint.core.templates import has_template_syntax
from shenma_lint.core.urls import (
    PLACEHOLDER_CLUES,
    STRAY_PERCENT,
    WHITE_SPACE,
    has_placeholder,
    has_second_url,
    percent_encode,
    readable,
)
from shenma_lint.text.language import Message, character

_IN_PATH = r"\A[^?#]*?"
_MAX_EXPLAINED = 10_000  # characters of a URL, far more than any engine takes
_ENCODED_TWICE = _IN_PATH + r"%25[C-Fc-f][0-9A-Fa-f]%25[89ABab][0-9A-Fa-f]"  # %25E8%258C
_ESCAPED_TWICE = r"&(?:amp|#0*+38);"
_ENCODED_CHINESE = "%[Ee][3-9]%"


def check(sitemap: Sitemap, context: Context) -> Iterator[Faults]:
    urls = sitemap.urls
    engine = context.settings.engine.shortest_loc
    fix = partial(_fix, sitemap, context)
    yield field_faults(sitemap, "loc-missing", "loc", urls.missing, partial(_why_missing, sitemap))
    rows = sorted(urls.unusable.difference(urls.missing))
    yield field_faults(sitemap, "loc-invalid", "loc", rows, partial(_why_invalid, urls), fix)
    rows = _too_long_rows(urls, engine)
    yield field_faults(sitemap, "loc-too-long", "loc", rows, partial(_too_long, sitemap, engine))
    if not urls.is_ascii:
        rows = urls.usable(row for row, url in enumerate(urls.values) if not url.isascii())
        yield field_faults(sitemap, "loc-non-ascii", "loc", rows, partial(_non_ascii, urls, engine), fix)
    rows = urls.matching(f"{_ENCODED_TWICE}|{_ESCAPED_TWICE}", clues=["%25", ";"])
    yield field_faults(sitemap, "loc-double-encoded", "loc", rows, partial(_double_encoded, urls))
    yield url_faults(sitemap, "loc-fragment", urls.matching("#", clues=["#"]))

    rows = urls.matching(_IN_PATH + "(?<!:)//", clues=["//"])
    is_from_a_setting = 2 * len(rows) > sitemap.entries
    yield url_faults(sitemap, "loc-double-slash.most" if is_from_a_setting else "loc-double-slash", rows)

    rows = urls.matching("|".join(map(re.escape, PLACEHOLDER_CLUES)), PLACEHOLDER_CLUES)
    rows = [row for row in rows if row not in context.pages and has_placeholder(urls.tails[row])]
    yield url_faults(sitemap, "loc-placeholder", rows)


def _fix(sitemap: Sitemap, context: Context, row: int) -> Edit | None:
    from shenma_lint.checks.loc_fixes import fix_url

    return fix_url(sitemap, context.settings, row)


def _why_missing(sitemap: Sitemap, row: int) -> Message:
    key = "loc-missing" if sitemap.columns["loc"][row] is None else "loc-missing.empty"
    return Message(key, entry=ENTRY_TAGS[sitemap.format])


def _why_invalid(urls: Urls, row: int) -> Message:
    url = urls.values[row]
    has_host = urls.origins[row] in urls.parsed
    if cause := _cause_in_text(url):
        return Message(f"loc-invalid.{cause}", url=readable(url))
    # In `https：//`, `https://a。cn` or an invisible first character: anything odd before the path.
    odd = re.match(r"(?>[\w.:-]|//)*+([^\0-\x7f])", url)
    if odd and not has_host:
        return Message("loc-invalid.character", url=url, character=character(odd[1]))
    cause = _cause_in_parts(urls.origins[row], urls.tails[row], has_host)
    if cause == "space" and (doubt := _doubt("loc-invalid.slip", url)):
        return doubt
    return Message(f"loc-invalid.{cause}", url=url if cause == "percent" else readable(url))


def _cause_in_text(url: str) -> str | None:
    """Why a text is not even meant as one URL."""
    if re.match(r"(?:None|undefined|null)(?:/|\Z)", url):
        return "unset"
    if has_template_syntax(url):
        return "template"
    if url[0].isprintable() and re.match(r"(?i)(?!https?://|/)[^?]*?https?://", url):
        return "text-before"
    return None


def _cause_in_parts(origin: str, tail: str, has_host: bool) -> str:
    url = origin + tail
    if not re.match("(?i)https?://", url):
        # `ftp://a.cn/`, `//a.cn/`, `https/a.cn/` and `a.cn/` all have a host.
        return "scheme" if re.match(r"(?i)[a-z]++:|//|https?/|[\w-]++\.[\w.-]++/", url) else "relative"
    # `https://a.cnhttps://a.cn/` or `https://a.cn/https://a.cn/`
    if re.search(r"(?i)https?:\Z", origin) or re.match(r"(?i)/++https?://", tail):
        return "twice"
    if has_second_url(origin, tail):
        return "two-urls"
    if re.search(WHITE_SPACE, tail):
        return "space"
    if "\\" in url:
        return "backslash"
    if has_host and re.search(STRAY_PERCENT, tail):
        return "percent"
    return "host"


def _double_encoded(urls: Urls, row: int) -> Message:
    url = urls.values[row]
    key = "loc-double-encoded.ampersand" if re.search(_ESCAPED_TWICE, url) else "loc-double-encoded"
    return Message(key, url=url)


def _too_long_rows(urls: Urls, engine: Engine) -> list[int]:
    lengths = urls.lengths if urls.is_ascii else list(map(engine.length_of, urls.values))
    if max(lengths, default=0) <= engine.loc_length:
        return []
    return urls.usable(row for row, length in enumerate(lengths) if length > engine.loc_length)


def _over_limit(length: int, engine: Engine) -> Message:
    key = "length.bytes" if engine.loc_in_bytes else "length.characters"
    return Message(key, length=length, limit=engine.loc_length, engine=engine.name)


def _too_long(sitemap: Sitemap, engine: Engine, row: int) -> Message:
    url = sitemap.urls.values[row]
    hint = Message("loc-too-long.chinese") if re.search(_ENCODED_CHINESE, url) else ""
    return about_url(sitemap, row, "loc-too-long", over=_over_limit(engine.length_of(url), engine), hint=hint)


def _doubt(key: str, url: str) -> Message | None:
    """Where --fix would not encode a URL, its owner must not simply be told to."""
    from shenma_lint.checks.loc_fixes import why_not_a_title

    reason = why_not_a_title(url[:_MAX_EXPLAINED])
    if not reason:
        return None
    return Message(
        key, url=readable(url), reason=reason, encoded=percent_encode(url[:_MAX_EXPLAINED], "[^!-~]++")
    )


def _non_ascii(urls: Urls, engine: Engine, row: int) -> Message:
    url = urls.values[row]
    if doubt := _doubt("loc-non-ascii.slip", url):
        return doubt
    ascii_bytes = len(url.encode("ascii", errors="ignore"))
    encoded_length = ascii_bytes + len("%00") * (len(url.encode()) - ascii_bytes)
    if encoded_length > engine.loc_length:
        return Message("loc-non-ascii.too-long", url=url, over=_over_limit(encoded_length, engine))
    return Message("loc-non-ascii", url=url)
