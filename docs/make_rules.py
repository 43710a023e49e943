"""Writes docs/rules.md from the catalogue: `python -m docs.make_rules`."""

from pathlib import Path

from shenma_lint.core.engines import ENGINES
from shenma_lint.report.explain import explain
from shenma_lint.text.rules import RULES

INTRODUCTION = """\
<!-- Made from shenma_lint/rules.py by `python -m docs.make_rules`. -->

# Rules

An error is something that an engine forbids or that no crawler can use. Everything else is a warning.
`shenma-lint --explain RULE` prints a section of this page, and `--lang zh` prints it in Chinese.

- Values are judged after XML unescaping, without the spaces, tabs and line breaks around them.
- A finding stands at the start tag at fault, a syntax error at its character. Columns count characters.
- A missing or invalid `loc` gets no other `loc-` finding and is not followed.
- `gzip`, `file-size`, `doctype`, `root`, `xml-syntax` and bytes that cannot be decoded end a file's checking,
  even if that rule is ignored.

Shenma's rules are from copies of its [webmaster help](https://zhanzhang.sm.cn/open/helpsitemap). It states no
file size, index size or gzip rule, so there those of sitemaps.org apply. A file in the style of Shenma's own
examples (no `xmlns`, line breaks around `loc`, times such as `2013-12-18 12:59:12`) gets no finding.

With several `--engine` options, the strictest value of each column holds. Layers count the files of URLs.
"W3C only" makes a time without a zone, and a missing or wrong namespace, errors. Bing follows Google's row.

| Engine | URLs | Unpacked bytes | loc | Layers | Top lastmod | W3C only | Also takes |
|---|--:|--:|---|--:|---|---|---|
"""


def page():
    engines = [
        f"| `{name}` | {engine.urls:,} | {engine.file_bytes:,} "
        f"| {engine.loc_length:,} {'bytes' if engine.loc_in_bytes else 'characters'} | {engine.layers} "
        f"| {'required' if engine.needs_top_lastmod else 'no'} | {'yes' if engine.w3c_only else 'no'} "
        f"| {', '.join(engine.also_takes)} |"
        for name, engine in ENGINES.items()
    ]
    contents = ["| Rule | Level | Checks that |", "|---|---|---|"]
    contents += [f"| [`{name}`](#{name}) | {rule.level} | {rule.checks[0]} |" for name, rule in RULES.items()]
    return INTRODUCTION + "\n".join([*engines, "", *contents, "", *explain(list(RULES), "en"), ""])


if __name__ == "__main__":
    Path(__file__).with_name("rules.md").write_bytes(page().encode())
