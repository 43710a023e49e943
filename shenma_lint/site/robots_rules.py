"""Holds URLs against the rules of robots.txt, by RFC 9309. No rule becomes a pattern that backtracks."""

import re
from collections.abc import Iterator, Sequence
from itertools import compress, count, repeat
from typing import NamedTuple

from shenma_lint.core.urls import JOINER, STRAY_PERCENT, unescaped
from shenma_lint.text.language import Message, RunError

# Each costs a pass over the URLs, while plain rules cost one pass together.
_MAX_WILDCARDS = 500
# At worst, each byte of a wildcard rule is held against each byte of the URLs. This many steps take seconds.
_MAX_STEPS = 5 * 10**9
_STEPS_PER_URL = 50  # what one call of a pattern costs, however short the URL
_MAX_STARTS = 100
_MAX_START_BYTES = 64


class Directive(NamedTuple):
    """An `Allow` or `Disallow` line. The greatest that matches wins: the longest, and on a tie `Allow`."""

    length: int
    allows: bool
    line: int
    text: str  # as written
    pieces: Sequence[bytes]  # decoded, and cut at each `*`
    is_anchored: bool  # by a final `$`

    @classmethod
    def parse(cls, allows: bool, line: int, text: str) -> "Directive":
        escaped = re.sub(STRAY_PERCENT, "%25", text)
        # The RFC measures a rule in its percent-encoded form, in which `茶` takes nine bytes.
        length = len(re.sub(rb"[^!-~]", b"%00", _decoded(escaped)))
        is_anchored = text.endswith("$")
        # `/a*` means no more than `/a`.
        pattern = escaped.removesuffix("$") if is_anchored else escaped.rstrip("*")
        pieces = [_decoded(piece) for piece in re.split(r"\*++", pattern)]
        return cls(length, allows, line, text, pieces, is_anchored)

    @property
    def wildcards(self) -> int:
        stars = len(self.pieces) - 1
        return stars + 1 if self.is_anchored else stars

    def pattern(self) -> re.Pattern[bytes]:
        """Each piece is taken where it first comes, and that is never undone."""
        first, *rest = map(re.escape, self.pieces)
        end = b""
        if self.is_anchored and rest:
            end = rb".*%b\Z" % rest.pop()
        elif self.is_anchored:
            end = rb"\Z"
        return re.compile(first + b"".join(b"(?>.*?%b)" % piece for piece in rest) + end, re.DOTALL)


class Directives:
    """Those for one crawler."""

    def __init__(self, directives: Sequence[Directive]) -> None:
        self._wild = sorted(each for each in directives if each.wildcards)
        self._plain = {each.pieces[0]: each for each in sorted(directives) if not each.wildcards}
        self._lengths = sorted(set(map(len, self._plain)), reverse=True)
        # What a path must start with for a plain rule to forbid it, cut short if there are too many to try.
        length = _MAX_START_BYTES
        starts = {start[:length] for start, each in self._plain.items() if not each.allows}
        while len(starts) > _MAX_STARTS:
            length //= 2
            starts = {start[:length] for start in starts}
        self._starts = tuple(starts)
        self._any_start = re.compile(rb"\0(?:%b)" % b"|".join(map(re.escape, starts)))

    def forbidding(self, joined_tails: str) -> dict[int, Directive]:
        """By the number of each forbidden tail, the line that forbids it. Raises RunError past a limit."""
        text = _comparable(joined_tails)
        wild = list(self._wild_that_could_match(text))
        # Most sitemaps list nothing that is forbidden, and one search of all the paths shows that.
        if all(each.allows for each in wild) and not (self._starts and self._any_start.search(text)):
            return {}
        paths = text.split(JOINER.encode())[1:]
        deciding: dict[int, Directive] = {}
        for each in wild:  # the greatest comes last
            deciding |= dict.fromkeys(compress(count(), map(each.pattern().match, paths)), each)
        with_a_start = compress(count(), map(bytes.startswith, paths, repeat(self._starts)))
        for number in {*deciding, *with_a_start}:
            if plain := self._longest_plain(paths[number]):
                deciding[number] = max(plain, deciding.get(number, plain))
        return {number: each for number, each in deciding.items() if not each.allows}

    def _longest_plain(self, path: bytes) -> Directive | None:
        for length in self._lengths:
            if length <= len(path) and path[:length] in self._plain:
                return self._plain[path[:length]]
        return None

    def _wild_that_could_match(self, text: bytes) -> Iterator[Directive]:
        """Those whose every piece is somewhere in the text."""
        if sum(each.wildcards for each in self._wild) > _MAX_WILDCARDS:
            raise RunError(Message("robots-too-costly"))
        steps_per_pass = len(text) + _STEPS_PER_URL * text.count(0)
        steps = 0
        for each in self._wild:
            # One byte is found many times faster than several, so each is first looked for alone.
            has_each_byte = all(byte in text for byte in set(b"".join(each.pieces)))
            could_match = has_each_byte and all(piece in text for piece in each.pieces)
            steps += steps_per_pass * (each.length if could_match else each.wildcards)
            if steps > _MAX_STEPS:
                raise RunError(Message("robots-too-costly"))
            if could_match:
                yield each


def _comparable(joined_tails: str) -> bytes:
    """Paths and queries, decoded."""
    text = joined_tails
    if "#" in text:
        text = re.sub(r"#[^\0]*+", "", text)
    text = re.sub(r"\0(?!/)", JOINER + "/", text)  # a bare host is the home page
    return _decoded(text)


def _decoded(text: str) -> bytes:
    if "%" not in text:
        return text.encode(errors="surrogateescape")
    # An encoded `/` or `?` is part of a name, and must not match the sign itself. Nor may NUL be made.
    return unescaped(re.sub(r"%(2[Ff]|3[Ff]|00)", lambda code: "%25" + code[1].upper(), text))
