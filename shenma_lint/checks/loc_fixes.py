"""The fix of `loc-invalid` and `loc-non-ascii`. It never changes which page a URL means."""

import re
from contextlib import suppress
from unicodedata import category

from shenma_lint.core.markup import Edit, has_template_syntax, set_text
from shenma_lint.core.sitemap import Sitemap
from shenma_lint.core.urls import NON_ASCII, is_usable, percent_encode, split_origin
from shenma_lint.settings.resolved import FileSettings

# Where a space or a Chinese comma is likelier to end the URL than to be part of a name.
_MORE_THAN_A_URL = r"""(?ix)
      [\s，、；] (?:https?://|www\.)                  # a.html，https://…
    | \.(?:s?html?|php|aspx?|jsp|xml|pdf) [ ]         # a.html My title
    | [ ][/?\#] | /[ ]                                # /a /b
"""
# Letters, marks and symbols that show as nothing, and the sign for a character that was lost.
_BLANK = "[\u034f\u115f\u1160\u2800\u3164\ufe00-\ufe0f\uffa0\ufffc\ufffd]"


def fix_url(sitemap: Sitemap, settings: FileSettings, row: int) -> Edit | None:
    urls, engine = sitemap.urls, settings.engine.shortest_loc
    old = urls.values[row]
    if len(old) > engine.loc_length or has_template_syntax(old) or re.compile(_MORE_THAN_A_URL).search(old):
        return None
    if not old.isascii() and (slip_in(old) or _is_garbled(old)):
        return None
    new = _made_usable(old, settings) if row in urls.unusable else percent_encode(old, NON_ASCII)
    if not new or engine.length_of(new) > engine.loc_length or not (row in urls.unusable or new.isascii()):
        return None
    final = percent_encode(new, NON_ASCII)
    if new in urls.distinct or final in urls.distinct:
        return None
    edit = set_text(sitemap.data, sitemap.offset(row, "loc"), new)
    return edit and Edit(*edit[:3], rename=(old, final))


def _made_usable(url: str, settings: FileSettings) -> str | None:
    site = settings.site_url
    # A path outside the site's folder could be meant from that folder or from the host, so it stays.
    if site and re.match("/(?!/)", url) and site.covers(url) and site.origin.host.isascii():
        url = split_origin(site.text)[0] + url
    url = percent_encode(url, " ++")
    return url if is_usable(url) else None


def slip_in(url: str) -> str | None:
    """A character that pasting or an input method left. `？` is one in `/list？id=1`, but not in `/茶？/`."""
    if not url.isprintable():
        return next(char for char in url if not char.isprintable())
    if blank := re.compile(_BLANK + r"|？(?=[^/?]{0,50}[=＝])").search(url):
        return blank[0]
    for run in re.compile(NON_ASCII).findall(url):
        has_letter = any(char.isalpha() and not _is_punctuation(char) for char in run)
        if not has_letter and (slip := next(filter(_is_punctuation, run), None)):
            return str(slip)
    return None


def _is_punctuation(char: str) -> bool:
    """Or any of the full-width forms of ASCII."""
    return "！" <= char <= "～" or category(char).startswith("P")


def _is_garbled(url: str) -> bool:
    """As `Ã©` is for `é`: UTF-8 that was once read as a Western encoding."""
    with suppress(UnicodeError):
        return url.encode("cp1252").decode() != url
    return False
