"""Reads robots.txt: the rules for one crawler, and the `Sitemap:` lines."""

import re
from functools import lru_cache
from typing import NamedTuple

from shenma_lint.core.markup import content_start
from shenma_lint.core.sitemap import Sitemap
from shenma_lint.core.templates import FRONT_MATTER, has_template_syntax
from shenma_lint.files.disk import Disk
from shenma_lint.site.robots_rules import Directive, Directives
from shenma_lint.text.language import Message, RunError

_MAX_BYTES = 500 * 1024  # crawlers need read no more, by RFC 9309
# `yisouspider` in `yisouspider/5.0`, or `*` alone.
_CRAWLER_NAME = r"\*(?!\S)|[a-z_-]*+"


class _Line(NamedTuple):
    number: int
    offset: int
    key: str  # in lower case, and empty for a blank line
    value: str


@lru_cache
def directives_for(disk: Disk, path: str, crawler: str) -> Directives:
    """The crawler's own groups, merged, or else those for `*`. Raises RunError."""
    groups: dict[str, list[Directive]] = {}
    agents: set[str] = set()  # of the group that is being read
    is_group_over = False
    previous_key = ""
    for number, _, key, value in _lines(_read(disk, path)):
        if key == "user-agent":
            if is_group_over:
                agents.clear()
                is_group_over = False
            name = re.findall(_CRAWLER_NAME, value.lower())[0]
            if name in ("*", crawler.lower()):
                agents.add(name)
                groups.setdefault(name, [])
        elif key in ("allow", "disallow"):
            is_group_over = True
            if value.startswith(("/", "*")):
                for name in agents:
                    groups[name].append(Directive.parse(key == "allow", number, value))
        elif not key and previous_key == "crawl-delay":
            is_group_over = True  # plainly so for its writer, though the RFC would join it to the next
        previous_key = key
    return Directives(groups.get(crawler.lower(), groups.get("*", [])))


def sitemap_lines(disk: Disk, path: str) -> Sitemap:
    """As the entries of a file, so that they are checked and reported like any. Raises RunError."""
    data = _read(disk, path)
    lines = [line for line in _lines(data) if line.key == "sitemap"]
    locs = [line.value.encode(errors="replace").decode() for line in lines]
    return Sitemap("robots", data, columns={"loc": locs}, offset=lambda row, field: lines[row].offset)


def _read(disk: Disk, path: str) -> bytes:
    data = disk.read_ascii_based(path, _MAX_BYTES + 1)
    if len(data) > _MAX_BYTES:  # half of `Disallow: /admin/` would forbid too much
        return b"".join(data.splitlines(keepends=True)[:-1])
    return data


def _lines(data: bytes) -> list[_Line]:
    """Those after any front matter. Raises RunError if a template decides what the rules are."""
    front_matter = re.match(FRONT_MATTER, data)
    lines = []
    offset = content_start(data)
    for number, raw in enumerate(data[offset:].splitlines(keepends=True), 1):
        text = raw.partition(b"#")[0].replace(b"\0", b"?").decode(errors="surrogateescape")
        key, colon, value = text.partition(":")
        line = _Line(number, offset, key.strip().lower(), value.strip())
        offset += len(raw)
        if front_matter and line.offset < front_matter.end():
            continue
        if line.key != "sitemap" and has_template_syntax(text):
            raise RunError(Message("skipped.robots-template", line=number))
        if colon or raw.isspace():
            lines.append(line)
    return lines
