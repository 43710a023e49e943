"""robots.txt, read by RFC 9309. It is untrusted, so no rule of it ever becomes a pattern that backtracks."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import compress, count
from typing import NamedTuple

from shenma_lint.core.markup import BOM
from shenma_lint.core.sitemap import Sitemap
from shenma_lint.core.urls import JOINER, STRAY_PERCENT, unescaped
from shenma_lint.site.disk import Disk
from shenma_lint.text.language import Message, RunError

MAX_BYTES = 500 * 1024
# Each costs a pass over the URLs, while plain rules cost one pass together.
_MAX_WILDCARD_RULES = 1000
_MAX_PREFIXES = 100
_TEMPLATE = rb"\A(?:\xef\xbb\xbf)?(?:---|\+\+\+)\s*?[\r\n]|(?m:^[^#\r\n]*?(?:\{[{%]|<[%?]))"
_JOINER = JOINER.encode()


class Rule(NamedTuple):
    """The greatest rule that matches wins: the longest, and on a tie the one that allows."""

    length: int
    allows: bool
    line: int
    text: str  # as written
    pieces: Sequence[bytes]  # decoded, and cut at each `*`
    is_anchored: bool  # by a final `$`

    def matches(self, path: bytes) -> bool:
        first, *rest = self.pieces
        if not path.startswith(first):
            return False
        position = len(first)
        for piece in rest[:-1] if self.is_anchored else rest:
            if (position := path.find(piece, position)) < 0:
                return False
            position += len(piece)
        if not self.is_anchored:
            return True
        return path.endswith(rest[-1], position) if rest else position == len(path)


class Rules:
    """Those for one crawler."""

    def __init__(self, rules: Sequence[Rule]) -> None:
        plain = [rule for rule in rules if len(rule.pieces) == 1 and not rule.is_anchored]
        self._plain = {rule.pieces[0]: rule for rule in sorted(plain, key=_precedence)}
        self._lengths = sorted(set(map(len, self._plain)), reverse=True)
        self.wildcards = [rule for rule in rules if len(rule.pieces) > 1 or rule.is_anchored]
        # What a blocked path must start with, cut short where there are too many to try one by one.
        starts = {rule.pieces[0] for rule in self._plain.values() if not rule.allows}
        length = 64
        while len(starts := {start[:length] for start in starts}) > _MAX_PREFIXES:
            length //= 2
        self._suspect = (
            re.compile(rb"\0(?:%b)" % b"|".join(map(re.escape, sorted(starts)))) if starts else None
        )

    def blocking(self, joined_tails: str) -> dict[int, Rule]:
        """The rule that forbids each row that is forbidden. Each tail comes after a JOINER."""
        text = _comparable(joined_tails)
        wildcards = [rule for rule in self.wildcards if all(_holds(text, piece) for piece in rule.pieces)]
        if all(rule.allows for rule in wildcards) and not (self._suspect and self._suspect.search(text)):
            return {}
        paths = text.split(_JOINER)[1:]
        matching: dict[int, list[Rule]] = {}
        for rule in wildcards:
            has_piece = re.compile(re.escape(max(rule.pieces, key=len))).search
            for row in compress(count(), map(has_piece, paths)):
                if rule.matches(paths[row]):
                    matching[row] = [max([rule, *matching.get(row, ())], key=_precedence)]
        rows = set(matching)
        if self._suspect:
            rows.update(compress(count(), map(self._suspect.match, map(_JOINER.__add__, paths))))
        deciding = {row: self._deciding(paths[row], matching.get(row, [])) for row in sorted(rows)}
        return {row: rule for row, rule in deciding.items() if rule and not rule.allows}

    def _deciding(self, path: bytes, wildcards: list[Rule]) -> Rule | None:
        starts = (path[:length] for length in self._lengths if length <= len(path))
        plain = next(filter(None, map(self._plain.get, starts)), None)
        return max([plain, *wildcards] if plain else wildcards, key=_precedence, default=None)


def _precedence(rule: Rule) -> tuple[int, bool, int]:
    return rule.length, rule.allows, -rule.line


def _holds(text: bytes, piece: bytes) -> bool:
    # One byte is found many times faster than several.
    return all(map(text.__contains__, piece)) and piece in text


def _comparable(joined_tails: str) -> bytes:
    """Paths and queries, decoded."""
    text = re.compile(r"#[^\0]*+").sub("", joined_tails) if "#" in joined_tails else joined_tails
    if text.count(JOINER) != text.count(JOINER + "/"):  # a bare host is the home page
        text = re.compile(r"\0(?!/)").sub(JOINER + "/", text)
    return _decoded(text)


def _decoded(text: str) -> bytes:
    if "%" not in text:
        return text.encode(errors="surrogateescape")
    # An encoded `/` or `?` is part of a name, and must not match the sign itself. Nor may NUL be made.
    return unescaped(re.compile(r"%(2[Ff]|3[Ff]|00)").sub(lambda code: "%25" + code[1].upper(), text))


def read_robots(disk: Disk, path: str) -> bytes:
    """Whole lines up to the limit, and nothing of a template or of a file that cannot be read."""
    try:
        data = disk.read(path, MAX_BYTES + 1)
    except RunError:
        return b""
    if len(data) > MAX_BYTES:
        data = data[: max(data.rfind(b"\n"), data.rfind(b"\r"), 0)]
    return b"" if re.compile(_TEMPLATE).search(data) else data


def _records(data: bytes) -> Iterator[tuple[int, int, bytes, str]]:
    """The number, offset, lower-case key and value of each line. A blank one has no key."""
    offset = len(BOM) * data.startswith(BOM)
    for number, line in enumerate(data[offset:].splitlines(keepends=True), 1):
        key, colon, value = line.partition(b"#")[0].replace(b"\0", b"?").partition(b":")
        if colon or line.isspace():
            yield number, offset, key.strip().lower(), value.strip().decode(errors="surrogateescape")
        offset += len(line)


@lru_cache
def rules_for(disk: Disk, path: str, crawler: str) -> Rules:
    """The crawler's own groups, merged, or else those for `*`."""
    groups: dict[str, list[Rule]] = {}
    agents: set[str] = set()
    previous_key, is_group_over = b"", False
    for number, _, key, value in _records(read_robots(disk, path)):
        if key == b"user-agent":
            agents = set() if is_group_over else agents
            is_group_over = False
            if (name := value.partition("/")[0].lower()) in ("*", crawler.lower()):
                agents.add(name)
                groups.setdefault(name, [])
        elif key in (b"allow", b"disallow"):
            is_group_over = True
            for name in agents if value.startswith(("/", "*")) else ():
                groups[name].append(_rule(key == b"allow", number, value))
        elif not key and previous_key == b"crawl-delay":
            is_group_over = True  # plainly so for its writer, though the RFC would join it to the next
        previous_key = key
    return Rules(groups.get(crawler.lower(), groups.get("*", [])))


def too_many_rules(disk: Disk, path: str, crawlers: Sequence[str]) -> Message | None:
    """Why no URL is held against this file, if so."""
    if any(len(rules_for(disk, path, crawler).wildcards) > _MAX_WILDCARD_RULES for crawler in crawlers):
        return Message("skipped.wildcards", limit=_MAX_WILDCARD_RULES)
    return None


def _rule(allows: bool, line: int, text: str) -> Rule:
    written = re.compile(r"\*++").split(re.compile(STRAY_PERCENT).sub("%25", text.removesuffix("$")))
    pieces = list(map(_decoded, written))
    is_anchored = text.endswith("$")
    length = len(b"*".join(pieces)) + is_anchored
    if not is_anchored and len(pieces) > 1 and not pieces[-1]:  # `/a*` is `/a`
        pieces.pop()
    return Rule(length, allows, line, text, pieces, is_anchored)


def sitemap_lines(disk: Disk, path: str) -> Sitemap:
    """The `Sitemap:` lines as the entries of a file, so that they are checked and reported like any."""
    data = read_robots(disk, path)
    lines = [(offset, value) for _, offset, key, value in _records(data) if key == b"sitemap"]
    locs = [value.encode(errors="replace").decode() for _, value in lines]
    return Sitemap("robots", data, columns={"loc": locs}, offset=lambda row, field: lines[row][0])
