"""Rules about how one URL is written."""

import re
from collections.abc import Callable, Iterator

from shenma_lint.core.columns import Urls
from shenma_lint.core.engines import Engine
from shenma_lint.core.markup import set_text
from shenma_lint.core.model import ENTRY_TAGS, Edit, Faults, Sitemap
from shenma_lint.core.urls import (
    NON_ASCII,
    STRAY_PERCENT,
    WHITE_SPACE,
    compiled,
    is_usable,
    percent_encode,
    repeats_origin,
)
from shenma_lint.settings.resolved import Site
from shenma_lint.text.language import Message

IN_PATH = r"\A[^?#]*?"
_SECOND_URL = r"(?i)[\s，、；](?:https?://|www\.)"

_PATTERN_RULES = (  # rule, pattern, and the clues of which a match holds one
    ("loc-double-encoded", IN_PATH + r"%25[C-Fc-f][0-9A-Fa-f]%25[89ABab][0-9A-Fa-f]", "%25"),
    ("loc-double-slash", IN_PATH + r"(?<!:)//", "//"),
    ("loc-fragment", "#", "#"),
)


def check(sitemap: Sitemap, site: Site) -> Iterator[Faults]:
    urls = sitemap.urls
    engine = site.engines.strictest(lambda engine: engine.loc_length)
    mender = _Mender(sitemap, site, engine)
    entry_tag = ENTRY_TAGS[str(sitemap.kind)]

    def missing(row: int) -> Message:
        return Message(
            "loc-missing" if sitemap.columns["loc"][row] is None else "loc-missing.empty", entry=entry_tag
        )

    yield sitemap.field_faults("loc-missing", "loc", urls.missing, missing)

    invalid = sorted(urls.unusable.difference(urls.missing))
    yield sitemap.field_faults(
        "loc-invalid", "loc", invalid, lambda row: _why_invalid(urls, row), mender.make_valid
    )

    too_long = _too_long_rows(urls, engine)
    yield sitemap.field_faults(
        "loc-too-long", "loc", too_long, lambda row: _too_long(urls.values[row], engine)
    )

    raw = (
        [] if urls.all_ascii else urls.usable(row for row, url in enumerate(urls.values) if not url.isascii())
    )
    yield sitemap.field_faults(
        "loc-non-ascii", "loc", raw, lambda row: _non_ascii(urls.values[row], engine), mender.make_ascii
    )

    for rule, pattern, clue in _PATTERN_RULES:
        yield sitemap.field_faults(rule, "loc", urls.matching(pattern, clue), _quoting(rule, urls))


def _quoting(rule: str, urls: Urls) -> Callable[[int], Message]:
    return lambda row: Message(rule, value=urls.values[row])


def _why_invalid(urls: Urls, row: int) -> Message:
    url, origin, tail = urls.values[row], urls.origins[row], urls.tails[row]
    if re.match(r"(?:None|undefined|null)(?:/|\Z)", url):
        cause = "unset"
    elif re.match(r"[^/]*?(?:\{[{%]|\$\{)", origin.partition("://")[2] or url):
        cause = "template"
    elif not re.match("(?i)https?://", url):
        cause = "scheme" if re.match(r"(?i)[a-z]++:|//|https?/", url) else "relative"
    elif repeats_origin(origin, tail) if origin in urls.parsed else re.search(r"(?i)https?:\Z", origin):
        cause = "twice"
    elif re.search(WHITE_SPACE, url):
        cause = "space"
    elif "\\" in url:
        cause = "backslash"
    elif origin in urls.parsed and re.search(STRAY_PERCENT, tail):
        cause = "percent"
    else:
        cause = "host"
    return Message(f"loc-invalid.{cause}", value=url)


def _length(url: str, engine: Engine) -> int:
    return len(url.encode()) if engine.loc_in_bytes else len(url)


def _too_long_rows(urls: Urls, engine: Engine) -> list[int]:
    lengths = urls.lengths if urls.all_ascii else [_length(url, engine) for url in urls.values]
    if max(lengths, default=0) <= engine.loc_length:
        return []
    return urls.usable(row for row, length in enumerate(lengths) if length > engine.loc_length)


def _over_limit(length: int, engine: Engine) -> Message:
    key = "length.bytes" if engine.loc_in_bytes else "length.characters"
    return Message(key, length=length, limit=engine.loc_length, engine=engine.name)


def _too_long(url: str, engine: Engine) -> Message:
    hint = Message("loc-too-long.chinese" if re.search("%[Ee][3-9]%", url) else "nothing")
    return Message("loc-too-long", value=url, over=_over_limit(_length(url, engine), engine), hint=hint)


def _non_ascii(url: str, engine: Engine) -> Message:
    ascii_bytes = len(url.encode("ascii", errors="ignore"))
    encoded_length = ascii_bytes + len("%00") * (len(url.encode()) - ascii_bytes)
    if encoded_length > engine.loc_length:
        return Message("loc-non-ascii.too-long", value=url, over=_over_limit(encoded_length, engine))
    return Message("loc-non-ascii", value=url)


class _Mender:
    """Rewrites a URL only into a usable one, within the limit, that no other in the file is or becomes."""

    def __init__(self, sitemap: Sitemap, site: Site, engine: Engine) -> None:
        self._sitemap = sitemap
        self._site_url = site.url
        self._engine = engine
        self._rewritten_from: dict[str, str] = {}

    def make_valid(self, row: int) -> Edit | None:
        return self._rewrite(row, self._valid)

    def make_ascii(self, row: int) -> Edit | None:
        return self._rewrite(row, _ascii)

    def _valid(self, url: str) -> str | None:
        # A path outside the site's folder could be meant from that folder or from the host, so it stays.
        if self._site_url and re.match("/(?!/)", url) and self._site_url.path_below(url) is not None:
            url = self._site_url.written_origin + url
        elif " " not in url:
            return None
        url = percent_encode(url, " ++")
        return url if is_usable(url) else None

    def _rewrite(self, row: int, rewritten: Callable[[str], str | None]) -> Edit | None:
        urls, limit = self._sitemap.urls, self._engine.loc_length
        old = urls.values[row]
        if len(old) > limit or compiled(_SECOND_URL).search(old) or not (new := rewritten(old)):
            return None
        if _length(new, self._engine) > limit:
            return None
        if new in urls.distinct or self._rewritten_from.setdefault(new, old) != old:
            return None
        return set_text(self._sitemap.data, self._sitemap.offset(row, "loc"), new)


def _ascii(url: str) -> str | None:
    url = percent_encode(url, NON_ASCII)
    return url if url.isascii() else None
