"""The parts of one URL, and what makes it usable."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache
from sys import intern

Origin = tuple[str, str, int]  # scheme, host and port, normalised

# XML cannot hold NUL, so it can join values into one text that is searched at C speed.
JOINER = "\0"
ORIGIN = r"([A-Za-z]++://[^/?#\0]*+|)"
NON_ASCII = r"[^\0-\x7f]++"
WHITE_SPACE = r"[ \t\r\n]"
STRAY_PERCENT = r"%(?![0-9A-Fa-f][0-9A-Fa-f])"
# Patterns that make a URL unusable, each with the characters that give it away.
FLAWED_TAILS = {WHITE_SPACE + r"|\\": " \t\r\n\\", STRAY_PERCENT: "%"}
EMBEDDED_URL = r"\A/++(?i:https?)://"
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
    if not compiled(EMBEDDED_URL).match(tail):
        return False
    outer, inner = parse_origin(origin), parse_origin(split_origin(tail.lstrip("/"))[0])
    return outer is not None and inner is not None and inner[1] == outer[1]


def is_usable(url: str) -> bool:
    """For one URL what `Urls.unusable` says of a column."""
    origin, tail = split_origin(url)
    flawed = compiled("|".join(FLAWED_TAILS)).search(tail)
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


class SiteUrl:
    """The address of a site or of a folder on it."""

    def __init__(self, text: str) -> None:
        self.written_origin, tail = split_origin(text)
        origin = parse_origin(self.written_origin)
        if not (origin and is_usable(text) and text.isprintable()) or "?" in text or "#" in text:
            raise ValueError(text)
        self.text = text
        scheme, host, port = origin
        self.hosts = {host}
        # A Chinese domain is one site in either spelling.
        if not host.isascii() or "xn--" in host:
            with suppress(UnicodeError):
                self.hosts |= {host.encode("idna").decode(), host.encode("idna").decode("idna")}
        self.origins = {(scheme, spelling, port) for spelling in self.hosts}
        self.path = path_of(tail).rstrip("/")

    def path_below(self, tail: str) -> str | None:
        path = path_of(tail)
        return path[len(self.path) :] if (path + "/").startswith(self.path + "/") else None
