"""robots.txt, read by RFC 9309. It is untrusted, so no rule of it ever becomes a pattern that backtracks."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import compress, count, repeat
from typing import NamedTuple

from shenma_lint.core.markup import BOM
from shenma_lint.core.sitemap import Sitemap
from shenma_lint.core.urls import JOINER, STRAY_PERCENT, unescaped
from shenma_lint.site.disk import Disk
from shenma_lint.site.surroundings import RobotsTooCostly
from shenma_lint.text.language import Message, RunError

_MAX_BYTES = 500 * 1024
# Each costs a pass over the URLs, while plain rules cost one pass together.
_MAX_WILDCARDS = 500
# At worst, each byte of a wildcard rule is held against each byte of the URLs. This many steps take seconds.
_MAX_STEPS = 5 * 10**9
_STEPS_PER_URL = 50  # what one call of a pattern costs, however short the URL
_MAX_STARTS = 100
# Front matter, or a template tag outside a comment.
_TEMPLATE = rb"\A(?:\xef\xbb\xbf)?(?:---|\+\+\+)\s*?[\r\n]|(?m:^[^#\r\n]*?(?:\{[{%]|<[%?]))"


class Rule(NamedTuple):
    """The greatest rule that matches wins: the longest, and on a tie the one that allows."""

    length: int
    allows: bool
    line: int
    text: str  # as written
    pieces: Sequence[bytes]  # decoded, and cut at each `*`
    is_anchored: bool  # by a final `$`

    @property
    def wildcards(self) -> int:
        return len(self.pieces) - 1 + self.is_anchored

    def pattern(self) -> re.Pattern[bytes]:
        """Each piece is taken where it first comes, and that is never undone."""
        first, *rest = map(re.escape, self.pieces)
        last = (b".*" + rest.pop() if rest else b"") + rb"\Z" if self.is_anchored else b""
        return re.compile(first + b"".join(b"(?>.*?%b)" % piece for piece in rest) + last, re.DOTALL)


class Rules:
    """Those for one crawler."""

    def __init__(self, rules: Sequence[Rule]) -> None:
        self._plain = {rule.pieces[0]: rule for rule in sorted(rules) if not rule.wildcards}
        self._lengths = sorted(set(map(len, self._plain)), reverse=True)
        self._wild = sorted(rule for rule in rules if rule.wildcards)
        self._wildcards = sum(rule.wildcards for rule in self._wild)
        # What a path that a plain rule forbids must start with, cut short if there are too many to try.
        starts = {start for start, rule in self._plain.items() if not rule.allows}
        length = 64
        while len(starts := {start[:length] for start in starts}) > _MAX_STARTS:
            length //= 2
        self._starts = tuple(starts)
        self._has_a_start = re.compile(
            rb"\0(?:%b)" % (b"|".join(map(re.escape, starts)) if starts else b"(?!)")
        ).search

    def blocking(self, joined_tails: str) -> dict[int, Rule]:
        """The rule that forbids each row that is forbidden. Each tail comes after a JOINER."""
        text = _comparable(joined_tails)
        wild = list(self._wild_that_could_match(text))
        if all(rule.allows for rule in wild) and not self._has_a_start(text):
            return {}
        paths = text.split(JOINER.encode())[1:]
        deciding: dict[int, Rule] = {}
        for rule in wild:  # the greatest comes last
            deciding |= dict.fromkeys(compress(count(), map(rule.pattern().match, paths)), rule)
        for row in {*deciding, *compress(count(), map(bytes.startswith, paths, repeat(self._starts)))}:
            starts = (paths[row][:length] for length in self._lengths if length <= len(paths[row]))
            if plain := next(filter(None, map(self._plain.get, starts)), None):
                deciding[row] = max(plain, deciding.get(row, plain))
        return {row: rule for row, rule in deciding.items() if not rule.allows}

    def _wild_that_could_match(self, text: bytes) -> Iterator[Rule]:
        """Those whose every piece is somewhere in the text. Raises RobotsTooCostly."""
        steps, steps_per_pass = 0, len(text) + _STEPS_PER_URL * text.count(0)
        for rule in self._wild:
            could_match = all(_holds(text, piece) for piece in rule.pieces)
            steps += steps_per_pass * (rule.length if could_match else rule.wildcards)
            if steps > _MAX_STEPS or self._wildcards > _MAX_WILDCARDS:
                raise RobotsTooCostly(Message("robots-too-costly"))
            if could_match:
                yield rule


def _holds(text: bytes, piece: bytes) -> bool:
    # One byte is found many times faster than several.
    return all(map(text.__contains__, piece[:10])) and piece in text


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


def _read(disk: Disk, path: str) -> bytes:
    """Whole lines up to the limit, and nothing of a template or of a file that cannot be read."""
    try:
        data = disk.read(path, _MAX_BYTES + 1)
    except RunError:
        return b""
    if len(data) > _MAX_BYTES:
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
    for number, _, key, value in _records(_read(disk, path)):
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
    data = _read(disk, path)
    lines = [(offset, value) for _, offset, key, value in _records(data) if key == b"sitemap"]
    locs = [value.encode(errors="replace").decode() for _, value in lines]
    return Sitemap("robots", data, columns={"loc": locs}, offset=lambda row, field: lines[row][0])
