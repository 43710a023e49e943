"""robots.txt, read by RFC 9309. It is untrusted, so no rule of it ever becomes a pattern that backtracks."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import compress, count, repeat
from typing import NamedTuple

from shenma_lint.core.markup import BOM, FRONT_MATTER, has_template_syntax
from shenma_lint.core.sitemap import Sitemap
from shenma_lint.core.urls import JOINER, STRAY_PERCENT, unescaped
from shenma_lint.files.disk import Disk
from shenma_lint.text.language import Message, RunError

_MAX_BYTES = 500 * 1024
# Each costs a pass over the URLs, while plain rules cost one pass together.
_MAX_WILDCARDS = 500
# At worst, each byte of a wildcard rule is held against each byte of the URLs. This many steps take seconds.
_MAX_STEPS = 5 * 10**9
_STEPS_PER_URL = 50  # what one call of a pattern costs, however short the URL
_MAX_STARTS = 100
# `Yisouspider` in `Yisouspider/5.0`, or `*` alone.
_CRAWLER_NAME = r"\*(?!\S)|[a-z_-]*+"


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
        """Those whose every piece is somewhere in the text. Raises RunError."""
        steps, steps_per_pass = 0, len(text) + _STEPS_PER_URL * text.count(0)
        for rule in self._wild:
            could_match = all(_holds(text, piece) for piece in rule.pieces)
            steps += steps_per_pass * (rule.length if could_match else rule.wildcards)
            if steps > _MAX_STEPS or self._wildcards > _MAX_WILDCARDS:
                raise RunError(Message("robots-too-costly"))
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


class _Line(NamedTuple):
    number: int
    offset: int
    key: str  # in lower case, and empty for a blank line
    value: str


def _read(disk: Disk, path: str) -> tuple[bytes, list[_Line]]:
    """The lines that a crawler reads. Raises RunError, also if a template decides what the rules are."""
    data = disk.read(path, _MAX_BYTES + 1)
    if len(data) > _MAX_BYTES:
        data = data[: max(data.rfind(b"\n"), data.rfind(b"\r"), 0)]
    front_matter = re.match(FRONT_MATTER, data)
    start = front_matter.end() if front_matter else 0
    lines = []
    offset = len(data) - len(data.removeprefix(BOM))
    for number, raw in enumerate(data[offset:].splitlines(keepends=True), 1):
        text = raw.partition(b"#")[0].replace(b"\0", b"?").decode(errors="surrogateescape")
        key, colon, value = text.partition(":")
        line = _Line(number, offset, key.strip().lower(), value.strip())
        offset += len(raw)
        if line.offset < start:
            continue
        if line.key != "sitemap" and has_template_syntax(text):
            raise RunError(Message("skipped.robots-template", line=number))
        if colon or raw.isspace():
            lines.append(line)
    return data, lines


@lru_cache
def rules_for(disk: Disk, path: str, crawler: str) -> Rules:
    """The crawler's own groups, merged, or else those for `*`."""
    groups: dict[str, list[Rule]] = {}
    agents: set[str] = set()
    previous_key, is_group_over = "", False
    for number, _, key, value in _read(disk, path)[1]:
        if key == "user-agent":
            if is_group_over:
                agents, is_group_over = set(), False
            name = re.findall(_CRAWLER_NAME, value.lower())[0]
            if name in ("*", crawler.lower()):
                agents.add(name)
                groups.setdefault(name, [])
        elif key in ("allow", "disallow"):
            is_group_over = True
            if value.startswith(("/", "*")):
                for name in agents:
                    groups[name].append(_rule(key == "allow", number, value))
        elif not key and previous_key == "crawl-delay":
            is_group_over = True  # plainly so for its writer, though the RFC would join it to the next
        previous_key = key
    return Rules(groups.get(crawler.lower(), groups.get("*", [])))


def _rule(allows: bool, line: int, text: str) -> Rule:
    written = re.compile(r"\*++").split(re.compile(STRAY_PERCENT).sub("%25", text.removesuffix("$")))
    pieces = list(map(_decoded, written))
    is_anchored = text.endswith("$")
    # The RFC measures a rule in its percent-encoded form, in which `茶` takes nine bytes.
    length = len(re.sub(rb"[^!-~]", b"%00", _decoded(re.sub(STRAY_PERCENT, "%25", text))))
    if not is_anchored and len(pieces) > 1 and not pieces[-1]:  # `/a*` is `/a`
        pieces.pop()
    return Rule(length, allows, line, text, pieces, is_anchored)


def sitemap_lines(disk: Disk, path: str) -> Sitemap:
    """The `Sitemap:` lines as the entries of a file, so that they are checked and reported like any."""
    data, all_lines = _read(disk, path)
    lines = [line for line in all_lines if line.key == "sitemap"]
    locs = [line.value.encode(errors="replace").decode() for line in lines]
    return Sitemap("robots", data, columns={"loc": locs}, offset=lambda row, field: lines[row].offset)
