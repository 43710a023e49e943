"""The parts of one URL, and what makes it usable."""

import re
from collections.abc import Container
from contextlib import suppress
from functools import cache, lru_cache
from typing import NamedTuple

# XML cannot hold NUL, so it can join values into one text that is searched at C speed.
JOINER = "\0"
ORIGIN = r"([A-Za-z]++://[^/?#\0]*+|)"  # `https://m.example.com:8080`, or nothing
NON_ASCII = r"[^\0-\x7f]++"
WHITE_SPACE = r"[ \t\r\n]"
STRAY_PERCENT = r"%(?![0-9A-Fa-f][0-9A-Fa-f])"
# Patterns that make a URL unusable, each with the characters that give it away.
FLAWED_TAILS = {WHITE_SPACE + r"|\\": " \t\r\n\\", STRAY_PERCENT: "%"}
# The default hosts of generators, and whose setting replaces each.
SAMPLE_HOSTS = {
    "example.com": "generic",
    "example.org": "hugo",
    "yoursite.com": "hexo",
    "your-docusaurus-site.example.com": "docusaurus",
    "your-docusaurus-test-site.com": "docusaurus",
}
_PLACEHOLDER = r"""(?ax)
      \A[^?\#]*? / (?:                                          # a whole segment of the path:
          undefined | :[A-Za-z_][\w-]*+ | \{[A-Za-z_][\w-]*+}   # undefined, :id, {name}
        | \[\[? (?:\.\.\.)? [A-Za-z_][\w-]*+ ]]?                # [slug], [[...all]]
        | \{\{ [^/?\#]* }}                                      # {{ slug }}
      ) (?![^/?\#])
    | \$\{ [A-Za-z_][\w.]*+ }                                   # anywhere: ${slug}
    | \[object[ ]\w++] | Invalid[ ][Dd]ate | <no[ ]value>       # and what scripts print for a bad value
"""
# Every URL with a placeholder has one of these, whether or not it is percent-encoded.
PLACEHOLDER_CLUES = ("undefined", "Invalid", ":", "[", "{", "%3", "%5", "%7")
_MAX_RUNS_DECODED = 1000  # more than a URL that any engine takes can have
_DEFAULT_PORTS = {"http": 80, "https": 443}
# `user:secret@host:8080` or `[::1]`, giving the host and the port.
_AUTHORITY = r"(?:[\w.~%:!$&'()*+,;=-]*+@)?(\[[\w:.]{2,45}]|[^:]{1,1000}+)(?::([0-9]{1,5}))?"
# Labels with dots between, as in `my_blog-2.茶.cn`. The class is all but ASCII punctuation and white space.
_HOST_NAME = r"(?:[^\0-,./:-^`{-\x7f\s]{1,63}+(?:\.(?!\Z)|\Z))+"
_WIDE_PUNCTUATION = frozenset("。．，：／？")


class Origin(NamedTuple):
    scheme: str
    host: str  # in lower case
    port: int
    is_local: bool

    @property
    def is_public(self) -> bool:
        return not self.is_local and self.host not in SAMPLE_HOSTS


def split_origin(url: str) -> tuple[str, str]:
    """The scheme and authority as written (empty if there are none), and the tail after them."""
    _, origin, tail = re.compile(JOINER + ORIGIN).split(JOINER + url, 1)
    return origin, tail


@lru_cache
def parse_origin(text: str) -> Origin | None:
    scheme, _, rest = text.lower().partition("://")
    if scheme not in _DEFAULT_PORTS or not (authority := re.fullmatch(_AUTHORITY, rest)):
        return None
    host = decoded(authority[1]).lower().removesuffix(".")
    port = int(authority[2] or _DEFAULT_PORTS[scheme])
    if not 0 < port < 2**16:
        return None
    if host.startswith("[") or ("." in host and host.rpartition(".")[2].isdigit()):
        return _address_origin(scheme, host, port)
    if not re.fullmatch(_HOST_NAME, host) or not _WIDE_PUNCTUATION.isdisjoint(host):
        return None
    return Origin(scheme, host, port, "." not in host or host.endswith((".local", ".localhost")))


def _address_origin(scheme: str, host: str, port: int) -> Origin | None:
    from ipaddress import IPv4Address, IPv6Address

    try:
        address = IPv6Address(host[1:-1]) if host[0] + host[-1] == "[]" else IPv4Address(host)
    except ValueError:
        return None
    address = getattr(address, "ipv4_mapped", None) or address
    return Origin(scheme, str(address), port, any(address in network for network in _local_networks()))


@cache
def _local_networks() -> list[Container[object]]:
    """Unspecified, loopback, private and link-local. `is_private` would add those kept for documentation."""
    from ipaddress import ip_network

    networks = "0.0.0.0/8 10.0.0.0/8 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.168.0.0/16"
    return [ip_network(network) for network in f"{networks} ::/127 fc00::/7 fe80::/10".split()]


def origin_of(url: str) -> Origin | None:
    return parse_origin(split_origin(url)[0])


def spellings(host: str) -> set[str]:
    """A Chinese domain is one host in Unicode and in Punycode."""
    with suppress(UnicodeError):
        if not host.isascii() or "xn--" in host:
            return {host, host.encode("idna").decode(), host.encode("idna").decode("idna")}
    return {host}


def is_same_site(one: str, other: str) -> bool:
    """Whether two hosts are the same, `www.` aside."""
    return one.removeprefix("www.") in spellings(other.removeprefix("www."))


def is_mobile_of(mobile: str, desktop: str) -> bool:
    """As `m.a.cn` is of `www.a.cn`."""
    prefix, _, rest = mobile.partition(".")
    return prefix in ("m", "wap", "3g", "mobile") and is_same_site(rest, desktop)


def has_second_url(origin: str, tail: str) -> bool:
    """As in `/a.htmlhttps://b.cn/`. An archive's `/web/https://b.cn/` and `?to=https://b.cn/` are fine."""
    own = parse_origin(origin)
    path_length = len(tail.partition("?")[0].partition("#")[0])
    for match in re.compile(r"(?i)https?://[\w.-]{1,253}").finditer(tail):
        inner, before = parse_origin(match[0]), tail[match.start() - 1]
        if not own or not inner:
            continue
        if match.start() > path_length:
            if before.isalnum() and inner.host == own.host:
                return True
        elif before not in "=:" and (inner.host == own.host or (before != "/" and "." in inner.host)):
            return True
    return False


def has_placeholder(tail: str) -> bool:
    return bool(re.search(_PLACEHOLDER, decoded(tail)))


def is_usable(url: str) -> bool:
    """For one URL what `Urls.unusable` says of a column."""
    origin, tail = split_origin(url)
    flawed = re.compile("|".join(FLAWED_TAILS)).search(tail)
    return not flawed and parse_origin(origin) is not None and not has_second_url(origin, tail)


def unescaped(text: str) -> bytes:
    """The bytes that percent-encoded text stands for. It must have no stray %."""
    from binascii import a2b_qp

    # Quoted-printable is the same code with another sign, and its decoder is in C, unlike urllib's.
    return a2b_qp(text.encode(errors="surrogateescape").replace(b"=", b"=3D").replace(b"%", b"="))


def decoded(text: str) -> str:
    if "%" not in text:
        return text
    return unescaped(re.compile(STRAY_PERCENT).sub("%25", text)).decode(errors="surrogateescape")


def readable(url: str) -> str:
    """With encoded Chinese and the like decoded, for a person to read. `%20` and `%2F` stay."""

    def visible(run: re.Match[str]) -> str:
        text = unescaped(run[0]).decode(errors="surrogateescape")
        return text if text.isprintable() else run[0]

    return re.sub(r"(?>%[89A-Fa-f][0-9A-Fa-f])++", visible, url, count=_MAX_RUNS_DECODED)


def decoded_paths(tails: str) -> str:
    """Without their queries. It takes one tail, or many with JOINERs between them."""
    paths = tails
    if "?" in paths or "#" in paths:
        paths = re.sub(r"[?#][^\0]*+", "", paths)
    if "%" in paths:
        return decoded(paths.replace("%00", "%2500"))  # which would become a JOINER
    return paths


def url_path(tail: str) -> str:
    """Decoded and without its query, and with `//` and `/./` read as a server reads them."""
    path = decoded_paths(tail)
    if "//" in path or "/./" in path:
        return re.sub(r"/(?>\.?/)++", "/", path)
    return path


def query_of(tail: str) -> str:
    return tail.partition("#")[0].partition("?")[2]


def percent_encode(url: str, characters: str) -> str:
    """Encode what the pattern `characters` matches, in the path and query only."""
    origin, tail = split_origin(url)
    path_and_query, mark, fragment = tail.partition("#")
    encoded = re.compile(characters).sub(lambda run: "%" + run[0].encode().hex("%").upper(), path_and_query)
    return origin + encoded + mark + fragment


class SiteUrl(NamedTuple):
    """The address of a site or of a folder on it."""

    text: str
    origin: Origin
    base: str  # its decoded path, with a slash at each end

    @classmethod
    def parse(cls, text: str) -> "SiteUrl | None":
        origin = origin_of(text)
        if not (origin and is_usable(text) and text.isprintable()) or "?" in text or "#" in text:
            return None
        return cls(text, origin, url_path(split_origin(text)[1]).rstrip("/") + "/")

    def covers(self, tail: str) -> bool:
        return (url_path(tail) + "/").startswith(self.base)
