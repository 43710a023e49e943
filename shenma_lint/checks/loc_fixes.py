"""The fix of `loc-invalid` and `loc-non-ascii`. It changes no page that a URL means, and hides no slip."""

import re
from unicodedata import category

from shenma_lint.core.markup import Edit, set_text
from shenma_lint.core.sitemap import Sitemap
from shenma_lint.core.templates import has_template_syntax
from shenma_lint.core.urls import NON_ASCII, has_placeholder, is_usable, percent_encode, split_origin
from shenma_lint.settings.resolved import FileSettings
from shenma_lint.text.language import Message, character

_SUFFIX = "s?html?|php|aspx?|jsp|xml|pdf"
# Encoding makes any text a valid URL, so it is done only to titles, as in `/my tea/茶，好.html?q=茶`.
_TITLES = rf"""(?aix)
    (?> /
        (?! [^/?\#]* \.(?:{_SUFFIX})\b [^/?\#]* [^!-~] )       # a title ends at its suffix,
        (?! [^/?\#]* (?:[ ]\.|\.[ ]) (?:{_SUFFIX})\b )         # which follows it at once,
        (?! [^/?\#]* [ ，、；] (?:https?:|www\.) )               # holds no other address,
        (?! [（【] [^/（【）】]*+ [）】] \Z )                      # is not just a note in brackets,
        (?: [^\s"<>/?\#]++ (?> [ ]++ [^\s"<>/?\#]++ )*+ )?      # and has spaces only inside
    )*+
    (?: [?\#] (?> [^\s"<>，。；（【] | (?<![!-~]) [，。；（【] )*+ )?  # `?q=茶，好`, not `?id=3，请看`
"""
# Characters that show as nothing, and full-width signs that stand where a URL has its own.
_SLIP = r"""(?x)
      [\u034f\u115f\u1160\u2800\u3164\ufe00-\ufe0f\uffa0\ufffc／]
    | ？ (?=[^/?]{0,50}[=＝]) | [。．] (?=html?\b) | \?[^?＆＝]*+ [＆＝]
"""
# What text looks like in each encoding, if it was once read as that by mistake: `锟斤拷`, `Ã©`, `ÂÌ²è`.
_GARBLED = {
    "gb18030": rb"(?:[\xe4-\xe9\xef][\x80-\xbf]{2}){2}",
    "cp1252": rb"[\xc2-\xdf][\x80-\xbf]|[\xc0-\xff][\x80-\xff]{2}",
}


def fix_url(sitemap: Sitemap, settings: FileSettings, row: int) -> Edit | None:
    urls = sitemap.urls
    engine = settings.engine.shortest_loc
    old = urls.values[row]
    if len(old) > engine.loc_length or has_template_syntax(old) or why_not_a_title(old):
        return None
    # An invalid URL is made valid first. Its Chinese is encoded in the next round, unless that is ignored.
    if row in urls.unusable:
        new = _made_usable(old, settings)
    else:
        new = percent_encode(old, NON_ASCII)
        if not new.isascii():  # in the host or the fragment
            return None
    if not new or engine.length_of(new) > engine.loc_length:
        return None
    final = percent_encode(new, NON_ASCII)
    if new in urls.distinct or final in urls.distinct:
        return None
    edit = set_text(sitemap.data, sitemap.offset(row, "loc"), new)
    return edit and edit._replace(rename=(old, final))


def _made_usable(url: str, settings: FileSettings) -> str | None:
    site = settings.site_url
    # A path outside the site's folder could be meant from that folder or from the host, so it stays.
    if site and re.match("/(?!/)", url) and site.covers(url) and site.origin.host.isascii():
        url = split_origin(site.text)[0] + url
    url = percent_encode(url, " ++")
    return url if is_usable(url) else None


def why_not_a_title(url: str) -> Message | None:
    """Why what needs encoding in a URL may be a slip, and no part of the page's name."""
    tail = split_origin(url)[1]
    if has_placeholder(tail):
        return Message("slip.placeholder")
    if "\ufffd" in url or any(
        re.search(sign, tail.encode(codec, "replace")) for codec, sign in _GARBLED.items()
    ):
        return Message("slip.garbled")
    if slip := _slip_in(url):
        return Message("slip.character", character=character(slip))
    if not re.fullmatch(_TITLES, tail):
        return Message("slip.text")
    return None


def _slip_in(url: str) -> str | None:
    """A character that pasting or an input method left. `？` is one in `/list？id=1`, but not in `/茶？/`."""
    if not url.isprintable():
        return next(char for char in url if not char.isprintable())
    if slip := re.search(_SLIP, url):
        return slip[0][-1]
    runs: list[str] = re.findall(NON_ASCII, url)
    for run in runs:
        signs = list(filter(_is_punctuation, run))
        if signs and not any(char.isalpha() and char not in signs for char in run):
            return signs[0]
    return None


def _is_punctuation(char: str) -> bool:
    """Or any of the full-width forms of ASCII."""
    return "！" <= char <= "～" or category(char).startswith("P")
