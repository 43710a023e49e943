"""What makes a URL usable, and a whole column of them taken apart at once."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Container, Iterable, Sequence
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from itertools import compress, count, filterfalse, repeat
from sys import intern

Origin = tuple[str, str, int]  # scheme, host and port, normalised

# XML cannot hold NUL, so it can join values into one text that is searched at C speed.
JOINER = "\0"
ORIGIN = r"([A-Za-z]++://[^/?#\0]*+|)"
NON_ASCII = r"[^\0-\x7f]++"
WHITE_SPACE = r"[ \t\r\n]"
STRAY_PERCENT = r"%(?![0-9A-Fa-f][0-9A-Fa-f])"
_FLAWED_TAILS = {
    WHITE_SPACE + r"|\\": " \t\r\n\\",
    STRAY_PERCENT: "%",
}  # with the characters that give each away
_EMBEDDED_URL = r"\A/++(?i:https?)://"
_DEFAULT_PORTS = {"http": 80, "https": 443}
_AUTHORITY = re.compile(r"(?:[\w.~%:!$&'()*+,;=-]*+@)?(\[[\w:.]{2,45}]|[^:]{1,1000}+)(?::([0-9]{1,5}))?")
# Beyond ASCII, all is let through but white space and the punctuation of a Chinese keyboard.
_HOST_NAME = re.compile(r"(?:[^\0-,./:-^`{-\x7f\s]{1,63}+(?:\.(?!\Z)|\Z))+")
_WIDE_PUNCTUATION = frozenset("。．，：／？")
_IPV4 = r"(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])(?:\.(?!\Z)|\Z)){4}"
# Unspecified, loopback, private and link-local, in the spelling that _parse_host gives.
_LOCAL_ADDRESS = (
    r"(?:0|10|127|169\.254|172\.(?:1[6-9]|2[0-9]|3[01])|192\.168)\.|::1?\Z|f[cd]\w\w:|fe[89ab]\w:"
)

# Patterns are compiled on first use, to keep start-up short. This is quicker than the cache of `re`.
compiled: Callable[[str], re.Pattern[str]] = cache(re.compile)


def split_origin(url: str) -> tuple[str, str]:
    """The scheme and authority as written (empty if there are none), and the tail after them."""
    _, origin, tail = compiled(JOINER + ORIGIN).split(JOINER + url, 1)
    return origin, tail


@lru_cache
def parse_origin(text: str) -> Origin | None:
    scheme, _, rest = text.lower().partition("://")
    if scheme not in _DEFAULT_PORTS or not (authority := _AUTHORITY.fullmatch(rest)):
        return None
    host, port = _parse_host(authority[1]), int(authority[2] or _DEFAULT_PORTS[scheme])
    return (intern(scheme), host, port) if host and 0 < port < 2**16 else None


def _parse_host(text: str) -> str | None:
    if text.startswith("[") and text.endswith("]"):
        from ipaddress import IPv6Address

        try:
            address = IPv6Address(text[1:-1])
        except ValueError:
            return None
        return str(address.ipv4_mapped or address)
    host = decoded(text).lower().removesuffix(".")
    is_valid = re.fullmatch(_IPV4, host) if _is_ipv4(host) else _HOST_NAME.fullmatch(host)
    return host if is_valid and (host.isascii() or _WIDE_PUNCTUATION.isdisjoint(host)) else None


def _is_ipv4(host: str) -> bool:
    return "." in host and host.rpartition(".")[2].isdigit()


def is_local(host: str) -> bool:
    if ":" in host or _is_ipv4(host):
        return bool(re.match(_LOCAL_ADDRESS, host))
    return "." not in host or host.endswith((".local", ".localhost"))


def repeats_origin(origin: str, tail: str) -> bool:
    if not compiled(_EMBEDDED_URL).match(tail):
        return False
    outer, inner = parse_origin(origin), parse_origin(split_origin(tail.lstrip("/"))[0])
    return outer is not None and inner is not None and inner[1] == outer[1]


def is_usable(url: str) -> bool:
    """For one URL what `Urls.unusable` says of a column."""
    origin, tail = split_origin(url)
    flawed = compiled("|".join(_FLAWED_TAILS)).search(tail)
    return not flawed and parse_origin(origin) is not None and not repeats_origin(origin, tail)


def decoded(text: str) -> str:
    if "%" not in text:
        return text
    from urllib.parse import unquote

    return unquote(text, errors="surrogateescape")


def path_of(tail: str) -> str:
    return decoded(tail.partition("#")[0].partition("?")[0]) or "/"


def percent_encode(url: str, characters: str) -> str:
    """Encode what the pattern `characters` matches, in the path and query only."""
    origin, tail = split_origin(url)
    path_and_query, mark, fragment = tail.partition("#")
    encoded = compiled(characters).sub(lambda run: "%" + run[0].encode().hex("%").upper(), path_and_query)
    return origin + encoded + mark + fragment


def rows_with(column: Iterable[object], wanted: Container[object]) -> list[int]:
    return list(compress(count(), map(wanted.__contains__, column))) if wanted else []


class Urls:
    """A column of URLs, each split into origin and tail. A file has few origins, each judged once."""

    def __init__(self, column: Sequence[str | None]) -> None:
        self.missing = [] if all(column) else rows_with(column, {None, ""})
        self.values: Sequence[str] = [url or "" for url in column] if self.missing else column  # type: ignore[assignment]
        self.lengths = list(map(len, self.values))
        # Nearly always all start as the first does, and then no pattern is needed to take them apart.
        first = split_origin(self.values[0])[0] if column else ""
        rests = map(str.removeprefix, self.values, repeat(first + "/"))
        self._joined_tails = (JOINER + "/").join(["", *rests])
        if first and len(self._joined_tails) == sum(self.lengths) - (len(first) - 1) * len(column):
            self.origins = [first] * len(column)
            spellings = {first}
        else:
            pieces = re.split(JOINER + ORIGIN, JOINER.join(["", *self.values]))
            self.origins = pieces[1::2]
            self._joined_tails = JOINER.join(pieces[::2])
            spellings = set(self.origins)
        self.all_ascii = self._joined_tails.isascii() and all(map(str.isascii, spellings))
        self.parsed = {text: origin for text in spellings if (origin := parse_origin(text))}
        self.unusable = set(rows_with(self.origins, spellings - self.parsed.keys()))
        if self.parsed:
            for pattern, clues in _FLAWED_TAILS.items():
                self.unusable.update(self.matching(pattern, *clues))
            suspects = self.matching(_EMBEDDED_URL, ":")
            self.unusable.update(
                row for row in suspects if repeats_origin(self.origins[row], self.tails[row])
            )

    @cached_property
    def tails(self) -> list[str]:
        return self._joined_tails.split(JOINER)[1:]

    @cached_property
    def distinct(self) -> Collection[str]:
        """The usable ones. Unlike a set, a dict keeps them in memory order, which is faster to read."""
        rows = self.usable(range(len(self.values))) if self.unusable else None
        return dict.fromkeys(self.values if rows is None else map(self.values.__getitem__, rows))

    def usable(self, rows: Iterable[int]) -> list[int]:
        return list(filterfalse(self.unusable.__contains__, rows))

    def matching(self, pattern: str, *clues: str) -> list[int]:
        """Usable rows whose tail holds `pattern`. Every match holds a clue, which is quick to seek."""
        if not any(clue[0] in self._joined_tails and clue in self._joined_tails for clue in clues):
            return []
        return self.usable(compress(count(), map(re.compile(pattern).search, self.tails)))

    def on(self, spellings: Container[str]) -> list[int]:
        """Usable rows whose origin is written in one of these ways."""
        return self.usable(rows_with(self.origins, spellings))

    def origin_counts(self) -> Counter[str]:
        """How many usable rows have each origin, in order of first use."""
        return Counter(map(self.origins.__getitem__, self.usable(range(len(self.origins)))))


class SiteUrl:
    """The address of a site or of a folder on it."""

    def __init__(self, text: str) -> None:
        if not text.isprintable() or "?" in text or "#" in text or not is_usable(text):
            raise ValueError(text)
        urls = Urls([text])
        self.text = text
        self.written_origin = urls.origins[0]
        scheme, host, port = urls.parsed[self.written_origin]
        self.hosts = {host}
        # A Chinese domain is one site in either spelling.
        if not host.isascii() or "xn--" in host:
            with suppress(UnicodeError):
                self.hosts |= {host.encode("idna").decode(), host.encode("idna").decode("idna")}
        self.origins = {(scheme, spelling, port) for spelling in self.hosts}
        self.path = path_of(urls.tails[0]).rstrip("/")

    def path_below(self, tail: str) -> str | None:
        path = path_of(tail)
        return path[len(self.path) :] if (path + "/").startswith(self.path + "/") else None
