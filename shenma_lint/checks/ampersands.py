"""The fix of a bare `&`."""

import re

from shenma_lint.core.markup import Edit
from shenma_lint.core.sitemap import ENTRY_TAGS, MAX_ITEMS
from shenma_lint.core.templates import has_template_syntax
from shenma_lint.reading.entries import read_entries

_MAX_AMPERSANDS = 1_000_000  # each costs a Python call
NAME_CHARACTER = rb"[\w.:\x80-\xff-]"
_BARE_AMPERSAND = rb"&(?!#[0-9]++;|#x[0-9A-Fa-f]++;|[A-Za-z_:]%b*+;)" % NAME_CHARACTER
# Each runs to the end of the file if it is not closed, so that a search stays linear.
_LITERAL = rb"<!--.*?(?:-->|\Z)|<!\[CDATA\[.*?(?:]]>|\Z)|<\?.*?(?:\?>|\Z)"


def escape_ampersands(data: bytes) -> Edit | None:
    """Only if the file then is a sitemap, and no `&` could be code or a reference that lacks its `;`."""
    if data.count(b"&") > _MAX_AMPERSANDS:
        return None
    is_in_doubt = False

    def escaped(match: re.Match[bytes]) -> bytes:
        nonlocal is_in_doubt
        if not match[1]:
            return match[0]
        text, count = re.subn(_BARE_AMPERSAND, b"&amp;", match[1])
        if count and (re.search(rb"&(?:amp|#\d++)(?!;)", match[1]) or has_template_syntax(match[1].decode())):
            is_in_doubt = True
        return text

    # The second alternative is a whole text, or the inside of a tag, that has an `&`.
    new = re.sub(_LITERAL + rb"|(?<=[<>])([^<>&]*+&[^<>]*+)", escaped, data, flags=re.DOTALL)
    result, _ = read_entries(new, MAX_ITEMS)
    if is_in_doubt or result.format not in ENTRY_TAGS or result.has_loose_text:
        return None
    return Edit(0, len(data), new)
