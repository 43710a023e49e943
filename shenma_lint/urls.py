"""What makes a URL usable, and a whole column of them taken apart at once."""

import re
from collections import Counter
from collections.abc import Collection, Container, Iterable, Sequence
from functools import cache, cached_property, lru_cache
from itertools import compress, count, filterfalse, repeat

Origin = tuple[str, str, int]  # scheme, host and port, normalised

# XML cannot hold NUL, so it can join values into one text that is searched at C speed.
JOINER = "\0"
ORIGIN = r"([A-Za-z]++://[^/?#\0]*+|)"
WHITE_SPACE = r"[ \t\r\n]"
STRAY_PERCENT = r"%(?![0-9A-Fa-f][0-9A-Fa-f])"
_DEFAULT_PORTS = {"http": 80, "https": 443}
_LOCAL_NETWORKS = (
    *("0.0.0.0/8", "10.0.0.0/8", "127.0.0.0/8", "169.254.0.0/16", "172.16.0.0/12", "192.168.0.0/16"),
    *("::/127", "fc00::/7", "fe80::/10"),
)


def split_origin(url: str) -> tuple[str, str]:
    """The scheme and authority as written (empty if there are none), and the tail after them."""
    _, origin, tail = re.split(JOINER + ORIGIN, JOINER + url, maxsplit=1)
    return origin, tail


@lru_cache
def parse_origin(text: str) -> Origin | None:
    match = re.fullmatch(r"(\w+)://(?:[\w.~%:!$&'()*+,;=-]*+@)?(\[[\w:.]*+]|[^:]++)(?::([0-9]{1,5}))?", text)
    if not match or (scheme := match[1].lower()) not in _DEFAULT_PORTS:
        return None
    host, port = _parse_host(match[2].lower()), int(match[3] or _DEFAULT_PORTS[scheme])
    return (scheme, host, port) if host and 0 < port < 2**16 else None


def _parse_host(host: str) -> str | None:
    if len(host) > 1000:
        return None
    host = decoded(host).removesuffix(".")
    try:
        if _is_address(host):
            from ipaddress import IPv4Address, IPv6Address

            return str(IPv6Address(host[1:-1]) if host[0] == "[" else IPv4Address(host))
        if not host.isascii():
            # The codec would mend a full stop typed as 。, which crawlers may not.
            host = "" if "。" in host or "．" in host else host.encode("idna").decode()
    except ValueError:
        return None
    return host if re.fullmatch(r"(?:[a-z0-9_-]{1,63}+\.)*[a-z0-9_-]{1,63}", host) else None


def _is_address(host: str) -> bool:
    return host.startswith("[") or ":" in host or ("." in host and host.rpartition(".")[2].isdigit())


def is_local(host: str) -> bool:
    if not _is_address(host):
        return "." not in host or host.endswith((".local", ".localhost"))
    from ipaddress import ip_address

    address = ip_address(host)
    address = getattr(address, "ipv4_mapped", None) or address
    return any(address in network for network in _local_networks())


@cache
def _local_networks() -> list[Container[object]]:
    from ipaddress import ip_network

    return [ip_network(network) for network in _LOCAL_NETWORKS]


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
    encoded = re.sub(characters, lambda run: "%" + run[0].encode().hex("%").upper(), path_and_query)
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
            self.unusable.update(self.matching(WHITE_SPACE + r"|\\", *" \t\r\n\\"))
            self.unusable.update(self.matching(STRAY_PERCENT, "%"))
            self.unusable.update(filter(self.repeats_origin, self.matching(r"\A/++(?i:https?)://", ":")))

    @cached_property
    def tails(self) -> list[str]:
        return self._joined_tails.split(JOINER)[1:]

    @cached_property
    def distinct(self) -> Collection[str]:
        """The usable ones. Unlike a set, a dict keeps them in the order of memory, which is faster to read."""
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

    def repeats_origin(self, row: int) -> bool:
        outer, inner = (
            self.parsed[self.origins[row]],
            parse_origin(split_origin(self.tails[row].lstrip("/"))[0]),
        )
        return inner is not None and inner[1] == outer[1]


def is_usable(url: str) -> bool:
    return not Urls([url]).unusable


class SiteUrl:
    """The address of a site or of a folder on it."""

    def __init__(self, text: str) -> None:
        urls = Urls([text])
        if urls.unusable or any(char in text for char in "?#" + JOINER):
            raise ValueError(text)
        self.text = text
        self.written_origin = urls.origins[0]
        self.origin = urls.parsed[self.written_origin]
        self.path = path_of(urls.tails[0]).rstrip("/")

    def path_below(self, tail: str) -> str | None:
        path = path_of(tail)
        return path[len(self.path) :] if (path + "/").startswith(self.path + "/") else None
